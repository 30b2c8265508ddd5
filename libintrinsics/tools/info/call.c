/* An input is an object: its "type", "default" and "number", and whether it is "given" or "read".
 */
#include "tools/info/call.h"

#include <stdlib.h>
#include <string.h>

#include "base/suggest.h"
#include "tools/info/value.h"

/* Takes over `key`. */
static void add_input(struct call *call, json_t *key, const char *type, json_int_t number)
{
    json_t *input = json_pack("{sssIsI}", "type", type, "default", number, "number", number);
    json_object_set_new(call->inputs, text_of(key), input);
    json_decref(key);
}

static void add_declared(struct call *call, json_t *key, json_t *declaration)
{
    struct type type = type_named(call->database, text_at(declaration, "type"));
    json_t *spelt = json_object_get(declaration, "default");
    add_input(call, key, type.name, value_number(call->database, type, spelt));
}

static json_t *operands_of(struct call *call, const char *side)
{
    return json_object_get(call->entry, strcmp(side, "src") == 0 ? "srcs" : "dests");
}

static json_t *operand_key(const char *side, json_t *operand, const char *property)
{
    const char *name = text_at(operand, "name");
    if (strcmp(side, "dest") == 0 && strcmp(name, "dest") == 0)
        return json_sprintf("dest.%s", property);
    return json_sprintf("%s.%s.%s", side, name, property);
}

static json_int_t usual_bit_size(json_t *operand)
{
    json_t *sizes = json_object_get(operand, "bit_sizes"), *size;
    size_t position;
    json_array_foreach (sizes, position, size)
        if (json_integer_value(size) == 32)
            return 32;
    return json_array_size(sizes) ? json_integer_value(json_array_get(sizes, 0)) : 32;
}

static void add_operands(struct call *call, const char *side)
{
    size_t position;
    const char *name;
    json_t *operand, *context;
    json_array_foreach (operands_of(call, side), position, operand) {
        json_int_t components = number_at(operand, "components");
        add_input(call, operand_key(side, operand, "components"), "uint16",
                  components ? components : 1);
        add_input(call, operand_key(side, operand, "bit_size"), "uint16", usual_bit_size(operand));
        if (json_object_get(operand, "optional") || json_object_get(operand, "count"))
            add_input(call, operand_key(side, operand, "present"), "bool", true);
        json_object_foreach (database_section(call->database, "context"), name, context)
            if (json_is_true(json_object_get(context, "of_source")))
                add_declared(call, operand_key(side, operand, name), context);
    }
}

struct call call_start(struct database *database, json_t *entry)
{
    struct call call = {database, entry, json_object()};
    size_t position;
    const char *name;
    json_t *item;
    json_array_foreach (json_object_get(entry, "indices"), position, item)
        add_declared(&call, json_sprintf("index.%s", text_of(item)),
                     database_describe(database, "indices", text_of(item)));
    json_object_foreach (database_section(database, "context"), name, item)
        if (!json_is_true(json_object_get(item, "of_source")))
            add_declared(&call, json_sprintf("context.%s", name), item);
    add_operands(&call, "src");
    add_operands(&call, "dest");
    return call;
}

void call_free(struct call *call)
{
    json_decref(call->inputs);
}

static struct type type_of(struct call *call, json_t *input)
{
    return type_named(call->database, text_at(input, "type"));
}

/* A new object, from all that may be given to the input and, for a part of it, the field. */
static json_t *assignable(struct call *call)
{
    json_t *targets = json_object(), *input, *field;
    const char *key;
    size_t position;
    json_object_foreach (call->inputs, key, input) {
        json_object_set_new(targets, key, json_pack("[O]", input));
        json_array_foreach (type_of(call, input).fields, position, field) {
            json_t *name = json_sprintf("%s.%s", key, text_at(field, "name"));
            json_object_set_new(targets, text_of(name), json_pack("[OO]", input, field));
            json_decref(name);
        }
    }
    return targets;
}

static void refuse_input(struct call *call, json_t *targets, const char *name)
{
    struct suggestions near = suggestions_for(name, strlen(name));
    const char *key;
    json_t *unused;
    json_object_foreach (targets, key, unused)
        suggestions_offer(&near, key);
    tool_error("a call of %s has no '%s'%s", text_at(call->entry, "name"), name,
               near.count ? suggestions_phrase(&near)
                          : "; write index.NAME, context.NAME or src.NAME.PROPERTY, as rules do");
}

static bool assign(struct call *call, json_t *target, const char *name, const char *text)
{
    json_t *input = json_array_get(target, 0), *field = json_array_get(target, 1);
    struct type type = field ? type_of_field(call->database, field) : type_of(call, input);
    int64_t number;
    if (!value_parse(type, name, text, &number))
        return false;
    if (field)
        number = field_set(call->database, field, number_at(input, "number"), number);
    json_object_set_new(input, "number", json_integer(number));
    json_object_set_new(input, "given", json_true());
    return true;
}

bool call_give(struct call *call, const char *assignment)
{
    size_t length = strcspn(assignment, "= ");
    char *name = memcpy(xcalloc(length + 1, 1), assignment, length);
    const char *text = assignment + length + strspn(assignment + length, "= ");
    json_t *targets = assignable(call), *target = json_object_get(targets, name);
    if (!target)
        refuse_input(call, targets, name);
    bool is_valid = target && assign(call, target, name, text);
    json_decref(targets);
    free(name);
    return is_valid;
}

/* Takes over `key`. */
static json_t *find_input(struct call *call, json_t *key)
{
    json_t *input = json_object_get(call->inputs, text_of(key));
    json_decref(key);
    return input;
}

static int64_t read_input(json_t *input)
{
    json_object_set_new(input, "read", json_true());
    return number_at(input, "number");
}

int64_t call_read(struct call *call, const char *group, const char *name)
{
    return read_input(find_input(call, json_sprintf("%s.%s", group, name)));
}

static bool is_present(struct call *call, const char *side, json_t *operand)
{
    json_t *present = find_input(call, operand_key(side, operand, "present"));
    return (!present || read_input(present)) &&
           number_at(find_input(call, operand_key(side, operand, "components")), "number");
}

int64_t call_read_operand(struct call *call, const char *side, size_t position, const char *name)
{
    json_t *operand = json_array_get(operands_of(call, side), position);
    bool is_there = is_present(call, side, operand);
    if (strcmp(name, "present") == 0)
        return is_there;
    json_t *input = find_input(call, operand_key(side, operand, name));
    if (is_there)
        return read_input(input);
    return database_describe(call->database, "context", name) ? number_at(input, "default") : 0;
}

size_t call_count_operands(struct call *call, const char *side)
{
    size_t count = json_array_size(operands_of(call, side));
    json_t *last = json_array_get(operands_of(call, side), count - 1);
    return json_object_get(last, "count") && !is_present(call, side, last) ? count - 1 : count;
}

json_t *call_inputs(struct call *call, bool given)
{
    json_t *values = json_object(), *input;
    const char *key;
    json_object_foreach (call->inputs, key, input)
        if (json_object_get(input, "given") ? given : !given && json_object_get(input, "read"))
            json_object_set_new(
                values, key,
                value_spelling(call->database, type_of(call, input), number_at(input, "number")));
    return values;
}
