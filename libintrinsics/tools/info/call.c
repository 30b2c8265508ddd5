/*
 * An input is an object: its "type", its "default" and "number" or a set's "members", and whether
 * it is "given" or "read". An element names its "array". A "part" of an operand's type names its
 * "operand", and has a "tie" in common with the parts that a type variable makes equal to it.
 */
#include "tools/info/call.h"

#include <string.h>

#include "tools/info/value.h"

/* Takes over `key`. */
static json_t *add_input(struct call *call, json_t *key, const char *type, json_int_t number)
{
    json_t *input = json_pack("{sssIsI}", "type", type, "default", number, "number", number);
    json_object_set_new(call->inputs, text_of(key), input);
    json_decref(key);
    return input;
}

static json_t *add_declared(struct call *call, json_t *key, json_t *declaration, json_t *spelt)
{
    struct type type = type_named(call->database, text_at(declaration, "type"));
    json_t *input = add_input(call, key, type.name, value_number(call->database, type, spelt));
    if (type.element)
        json_object_set(input, "members", spelt);
    return input;
}

static void add_index(struct call *call, const char *name)
{
    json_t *index = database_describe(call->database, "indices", name), *element;
    json_t *spelt = database_default(call->database, call->entry, name);
    size_t position;
    if (!json_object_get(index, "count")) {
        add_declared(call, json_sprintf("index.%s", name), index, spelt);
        return;
    }
    json_array_foreach (spelt, position, element) {
        json_t *key = json_sprintf("index.%s[%zu]", name, position);
        json_object_set_new(add_declared(call, key, index, element), "array",
                            json_sprintf("index.%s", name));
    }
}

static json_t *operands_of(struct call *call, const char *side)
{
    return json_object_get(call->entry, strcmp(side, "src") == 0 ? "srcs" : "dests");
}

/* A new string. `property` is NULL for the operand as a whole. */
static json_t *operand_key(const char *side, json_t *operand, const char *property)
{
    const char *name = text_at(operand, "name"), *dot = property ? "." : "";
    if (strcmp(side, "dest") == 0 && strcmp(name, "dest") == 0)
        return json_sprintf("dest%s%s", dot, property ? property : "");
    return json_sprintf("%s.%s%s%s", side, name, dot, property ? property : "");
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

/* The part is that of the first type that the operand allows, or `usual` where that is open. */
static void add_part(struct call *call, const char *side, json_t *operand, const char *part,
                     json_int_t usual)
{
    json_t *typing = json_object_get(operand, "type"), *shared;
    json_t *stated = json_object_get(json_array_get(json_object_get(typing, "patterns"), 0), part);
    struct type type = type_named(call->database, strcmp(part, "class") == 0 ? part : "uint16");
    json_t *input = add_input(call, operand_key(side, operand, part), type.name,
                              stated ? value_number(call->database, type, stated) : usual);
    json_object_set_new(input, "operand", operand_key(side, operand, NULL));
    json_object_set_new(input, "part", json_string(part));
    size_t position;
    json_array_foreach (json_object_get(typing, "shares"), position, shared)
        if (strcmp(text_of(shared), part) == 0)
            json_object_set_new(input, "tie",
                                json_sprintf("%s.%s", text_at(typing, "variable"), part));
}

static void add_operands(struct call *call, const char *side)
{
    size_t position;
    const char *name;
    json_t *operands = operands_of(call, side), *operand, *context;
    json_array_foreach (operands, position, operand) {
        json_int_t components = number_at(operand, "components");
        if (database_section(call->database, "classes"))
            add_part(call, side, operand, "class", 0);
        add_part(call, side, operand, "components", components ? components : 1);
        add_part(call, side, operand, "bit_size", usual_bit_size(operand));
        if (json_object_get(operand, "optional") || json_object_get(operand, "count"))
            add_input(call, operand_key(side, operand, "present"), "bool", true);
        json_object_foreach (database_section(call->database, "context"), name, context)
            if (json_is_true(json_object_get(context, "of_source")))
                add_declared(call, operand_key(side, operand, name), context,
                             json_object_get(context, "default"));
    }
    add_input(call, json_sprintf("len(%ss)", side), "uint16",
              (json_int_t)json_array_size(operands));
}

struct call call_start(struct database *database, json_t *entry)
{
    struct call call = {database, entry, json_object()};
    size_t position;
    const char *name;
    json_t *item;
    json_array_foreach (json_object_get(entry, "indices"), position, item)
        add_index(&call, text_of(item));
    json_object_foreach (database_section(database, "context"), name, item)
        if (!json_is_true(json_object_get(item, "of_source")))
            add_declared(&call, json_sprintf("context.%s", name), item,
                         json_object_get(item, "default"));
    add_operands(&call, "src");
    add_operands(&call, "dest");
    return call;
}

void call_free(struct call *call)
{
    json_decref(call->inputs);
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

int64_t call_read(struct call *call, const char *group, const char *name, json_t *element)
{
    json_t *key = element ? json_sprintf("%s.%s[%" JSON_INTEGER_FORMAT "]", group, name,
                                         json_integer_value(element))
                          : json_sprintf("%s.%s", group, name);
    return read_input(find_input(call, key));
}

bool call_set_has(struct call *call, const char *name, int64_t number)
{
    json_t *input = find_input(call, json_sprintf("context.%s", name)), *member;
    const char *element = type_named(call->database, text_at(input, "type")).element;
    struct type type = type_named(call->database, element ? element : "");
    size_t position;
    read_input(input);
    json_array_foreach (json_object_get(input, "members"), position, member)
        if (value_number(call->database, type, member) == number)
            return true;
    return false;
}

static json_t *length_input(struct call *call, const char *side)
{
    return find_input(call, json_sprintf("len(%ss)", side));
}

/* An operand with a class has one component at least. */
static int64_t components_of(struct call *call, const char *side, json_t *operand)
{
    json_t *class = find_input(call, operand_key(side, operand, "class"));
    json_int_t count =
        number_at(find_input(call, operand_key(side, operand, "components")), "number");
    return count ? count : json_object_get(class, "part") && number_at(class, "number");
}

static bool is_present(struct call *call, const char *side, json_t *operand)
{
    json_t *present = find_input(call, operand_key(side, operand, "present"));
    return (!present || read_input(present)) && components_of(call, side, operand);
}

/* Every position from that of a repeated operand on is like it. */
static json_t *operand_at(struct call *call, const char *side, size_t position)
{
    json_t *operands = operands_of(call, side);
    size_t count = json_array_size(operands);
    json_t *last = json_array_get(operands, count - 1);
    return position >= count && json_object_get(last, "count") ? last
                                                               : json_array_get(operands, position);
}

int64_t call_read_operand(struct call *call, const char *side, size_t position, const char *name)
{
    json_t *operand = operand_at(call, side, position);
    bool is_there = position < (size_t)number_at(length_input(call, side), "number") &&
                    is_present(call, side, operand);
    if (strcmp(name, "present") == 0)
        return is_there;
    json_t *input = find_input(call, operand_key(side, operand, name));
    if (!is_there)
        return json_object_get(input, "part") ? 0 : number_at(input, "default");
    int64_t number = read_input(input);
    return strcmp(name, "components") == 0 ? components_of(call, side, operand) : number;
}

size_t call_count_operands(struct call *call, const char *side)
{
    json_t *length = length_input(call, side);
    if (json_object_get(length, "given"))
        return (size_t)number_at(length, "number");
    size_t count = json_array_size(operands_of(call, side));
    json_t *last = json_array_get(operands_of(call, side), count - 1);
    return json_object_get(last, "count") && !is_present(call, side, last) ? count - 1 : count;
}

int64_t call_read_length(struct call *call, const char *side)
{
    json_int_t count = (json_int_t)call_count_operands(call, side);
    json_object_set_new(length_input(call, side), "number", json_integer(count));
    return read_input(length_input(call, side));
}

json_t *call_inputs(struct call *call, bool given)
{
    json_t *values = json_object(), *input;
    const char *key;
    json_object_foreach (call->inputs, key, input) {
        if (json_object_get(input, "given") ? !given : given || !json_object_get(input, "read"))
            continue;
        struct type type = type_named(call->database, text_at(input, "type"));
        json_t *spelt = type.element
                            ? json_incref(json_object_get(input, "members"))
                            : value_spelling(call->database, type, number_at(input, "number"));
        json_object_set_new(values, key, spelt);
    }
    return values;
}
