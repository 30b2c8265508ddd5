/* Arithmetic is the language's: signed, in 64 bits, and with no undefined case. */
#include "tools/info/evaluate.h"

#include <string.h>

#include "tools/info/value.h"

/* Far above what the generator writes. They stop a damaged export's loops and endless sharing. */
enum {
    DEEPEST_TREE = 2000,
    MOST_STEPS = 1000000,
};

/* The variable of an enclosing `any` or `all`. */
struct variable {
    const struct variable *outer;
    const char *name;
    size_t position;
};

struct evaluation {
    struct call *call;
    json_t *nodes;
    const struct variable *variables;
    size_t depth, steps;
    bool has_failed;
};

static int64_t evaluate(struct evaluation *run, json_t *node);

static bool is(json_t *node, const char *op)
{
    return strcmp(text_at(node, "op"), op) == 0;
}

static json_t *node_at(struct evaluation *run, json_t *position)
{
    if (!json_is_integer(position))
        return NULL;
    return json_array_get(run->nodes, (size_t)json_integer_value(position));
}

static size_t count_operands(json_t *node)
{
    return json_array_size(json_object_get(node, "operands"));
}

static json_t *operand_of(struct evaluation *run, json_t *node, size_t n)
{
    return node_at(run, json_array_get(json_object_get(node, "operands"), n));
}

static int64_t operand_value(struct evaluation *run, json_t *node, size_t n)
{
    return evaluate(run, operand_of(run, node, n));
}

static int64_t floor_divide(int64_t a, int64_t b)
{
    if (b == 0 || b == -1)
        return (int64_t)((uint64_t)a * (uint64_t)b);
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static int64_t binary(struct evaluation *run, json_t *node)
{
    int64_t a = operand_value(run, node, 0), b = operand_value(run, node, 1);
    uint64_t x = (uint64_t)a, y = (uint64_t)b;
    const struct {
        const char *op;
        uint64_t value;
    } results[] = {
        {"==", a == b},
        {"!=", a != b},
        {"<", a < b},
        {"<=", a <= b},
        {">", a > b},
        {">=", a >= b},
        {"+", x + y},
        {"-", x - y},
        {"*", x * y},
        {"//", (uint64_t)floor_divide(a, b)},
        {"%", b ? x - (uint64_t)floor_divide(a, b) * y : 0},
        {"&", x & y},
        {"|", x | y},
        {"^", x ^ y},
        {"<<", y < 64 ? x << y : 0},
        {">>", y < 64 ? (a < 0 ? ~(~x >> y) : x >> y) : 0},
        {"has_bits", (x & y) == y},
    };
    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        if (is(node, results[i].op))
            return (int64_t)results[i].value;
    run->has_failed = true;
    return 0;
}

/* Whether some operand from `first` on has this value. It stops there, as the language does. */
static bool some_operand_is(struct evaluation *run, json_t *node, size_t first, int64_t value)
{
    for (size_t i = first; i < count_operands(node) && !run->has_failed; i++)
        if (operand_value(run, node, i) == value)
            return true;
    return false;
}

static bool quantify(struct evaluation *run, json_t *node, bool deciding)
{
    json_t *declared = operand_of(run, node, 0);
    size_t count = call_count_operands(run->call, text_at(declared, "side"));
    struct variable own = {run->variables, text_at(declared, "name"),
                           (size_t)number_at(node, "start")};
    run->variables = &own;
    while (own.position < count && (operand_value(run, node, 1) != 0) != deciding)
        own.position++;
    run->variables = own.outer;
    return own.position < count ? deciding : !deciding;
}

static int64_t position_of(struct evaluation *run, json_t *operand)
{
    if (json_is_null(json_object_get(operand, "position")))
        for (const struct variable *each = run->variables; each; each = each->outer)
            if (strcmp(each->name, text_at(operand, "name")) == 0)
                return (int64_t)each->position;
    return number_at(operand, "position");
}

static int64_t read_field(struct evaluation *run, json_t *node)
{
    struct database *database = run->call->database;
    struct type packed = type_named(database, text_at(operand_of(run, node, 0), "type"));
    json_t *field = find_named(packed.fields, text_at(node, "name"));
    return field_get(database, field, operand_value(run, node, 0));
}

static int64_t operate(struct evaluation *run, json_t *node)
{
    if (is(node, "const"))
        return number_at(node, "number");
    if (is(node, "index") || is(node, "context"))
        return call_read(run->call, text_at(node, "op"), text_at(node, "name"),
                         json_object_get(node, "element"));
    if (is(node, "in_set"))
        return call_set_has(run->call, text_at(node, "name"), operand_value(run, node, 0));
    if (is(node, "len"))
        return call_read_length(run->call, text_at(node, "side"));
    if (is(node, "field"))
        return read_field(run, node);
    if (is(node, "operand"))
        return position_of(run, node);
    if (is(node, "property"))
        return call_read_operand(run->call, text_at(operand_of(run, node, 0), "side"),
                                 (size_t)operand_value(run, node, 0), text_at(node, "name"));
    if (is(node, "not"))
        return !operand_value(run, node, 0);
    if (is(node, "neg") || is(node, "~"))
        return (int64_t)(~(uint64_t)operand_value(run, node, 0) + is(node, "neg"));
    if (is(node, "and"))
        return !some_operand_is(run, node, 0, false);
    if (is(node, "or"))
        return some_operand_is(run, node, 0, true);
    if (is(node, "one_of"))
        return some_operand_is(run, node, 1, operand_value(run, node, 0));
    if (is(node, "if"))
        return operand_value(run, node, operand_value(run, node, 0) ? 1 : 2);
    if (is(node, "any") || is(node, "all"))
        return quantify(run, node, is(node, "any"));
    return binary(run, node);
}

static int64_t evaluate(struct evaluation *run, json_t *node)
{
    run->has_failed |= !node || run->depth == DEEPEST_TREE || ++run->steps > MOST_STEPS;
    if (run->has_failed)
        return 0;
    run->depth++;
    int64_t value = operate(run, node);
    run->depth--;
    return value;
}

static json_t *spell_answer(struct call *call, const char *table, int64_t number)
{
    struct database *database = call->database;
    const char *type = text_at(database_describe(database, "tables", table), "type");
    json_t *named = NULL;
    if (strcmp(type, "source") == 0)
        named = json_array_get(json_object_get(call->entry, "srcs"), (size_t)number);
    for (size_t i = 0; !named && strcmp(type, "intrinsic") == 0 && i < database->count; i++)
        if (number_at(database_entry(database, i), "id") == number)
            named = database_entry(database, i);
    if (named)
        return json_incref(json_object_get(named, "name"));
    return value_spelling(database, type_named(database, type), number);
}

json_t *evaluate_tables(struct call *call)
{
    struct evaluation run = {.call = call, .nodes = database_section(call->database, "nodes")};
    json_t *answers = json_object(), *cell;
    const char *table;
    json_object_foreach (json_object_get(call->entry, "tables"), table, cell) {
        if (!json_object_get(cell, "depends")) {
            json_object_set(answers, table, cell);
            continue;
        }
        json_t *root = json_object_get(json_object_get(call->entry, "trees"), table);
        int64_t number = evaluate(&run, node_at(&run, root));
        if (run.has_failed) {
            tool_error("this export has no tree that can be followed for table '%s'; write it "
                       "again with 'intrinsic-gen generate --target json'",
                       table);
            json_decref(answers);
            return NULL;
        }
        json_object_set_new(answers, table, spell_answer(call, table, number));
    }
    return answers;
}
