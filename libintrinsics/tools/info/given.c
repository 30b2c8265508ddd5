/* Besides one input, an assignment may be to a field of it, a whole array, or a whole operand. */
#include "tools/info/given.h"

#include <stdlib.h>
#include <string.h>

#include "base/suggest.h"
#include "tools/info/terms.h"
#include "tools/info/value.h"

static struct type type_of(struct call *call, json_t *input)
{
    return type_named(call->database, text_at(input, "type"));
}

/* The parts that a type variable ties to this one follow it, unless they are given too. */
static void set_input(struct call *call, json_t *input, int64_t number)
{
    const char *key;
    json_t *other, *tie = json_object_get(input, "tie");
    json_object_foreach (call->inputs, key, other)
        if (json_equal(tie, json_object_get(other, "tie")) && !json_object_get(other, "given"))
            json_object_set_new(other, "number", json_integer(number));
    json_object_set_new(input, "number", json_integer(number));
    json_object_set_new(input, "given", json_true());
}

static json_t *target_named(json_t *targets, const char *name)
{
    if (!json_object_get(targets, name))
        json_object_set_new(targets, name, json_pack("{s[]s{}}", "elements", "parts"));
    return json_object_get(targets, name);
}

/* A new object. A target has an "input" and perhaps a "field", or else "elements" or "parts". */
static json_t *assignable(struct call *call)
{
    json_t *targets = json_object(), *input, *field;
    const char *key;
    size_t position;
    json_object_foreach (call->inputs, key, input) {
        json_object_set(target_named(targets, key), "input", input);
        json_array_foreach (type_of(call, input).fields, position, field) {
            json_t *name = json_sprintf("%s.%s", key, text_at(field, "name"));
            json_object_set(target_named(targets, text_of(name)), "input", input);
            json_object_set(target_named(targets, text_of(name)), "field", field);
            json_decref(name);
        }
        if (json_object_get(input, "array"))
            json_array_append(
                json_object_get(target_named(targets, text_at(input, "array")), "elements"), input);
        if (json_object_get(input, "operand") && database_section(call->database, "value_types"))
            json_object_set(
                json_object_get(target_named(targets, text_at(input, "operand")), "parts"),
                text_at(input, "part"), input);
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

static bool assign_set(struct call *call, json_t *input, const char *name, const char *text)
{
    json_t *members = value_parse_set(call->database, type_of(call, input), name, text);
    json_object_set_new(input, "members", members);
    json_object_set_new(input, "given", json_true());
    return members;
}

static bool assign_value(struct call *call, json_t *input, json_t *field, const char *name,
                         const char *text)
{
    struct type type = field ? type_of_field(call->database, field) : type_of(call, input);
    int64_t number;
    if (!value_parse(type, name, text, &number))
        return false;
    if (field)
        number = field_set(call->database, field, number_at(input, "number"), number);
    set_input(call, input, number);
    return true;
}

/* As in the definitions, one value stands for all of the elements. */
static bool assign_array(struct call *call, json_t *elements, const char *name, const char *text)
{
    json_t *words = value_words(text, "[], "), *input;
    size_t position, count = json_array_size(words);
    bool is_valid = count == 1 || count == json_array_size(elements);
    if (!is_valid)
        tool_error("%s takes %zu values, or one for all, not %zu", name, json_array_size(elements),
                   count);
    json_array_foreach (elements, position, input)
        is_valid = is_valid && assign_value(call, input, NULL, name,
                                            text_of(json_array_get(words, position % count)));
    json_decref(words);
    return is_valid;
}

static bool assign_type(struct call *call, json_t *parts, const char *name, const char *text)
{
    if (!terms_require(call->database, TERM_VALUE_TYPE, text))
        return false;
    json_t *value_type = database_describe(call->database, "value_types", text);
    json_t *patterns = json_object_get(value_type, "patterns"), *input;
    json_t *whole = json_object_get(value_type, "operand");
    if (json_array_size(patterns) != 1) {
        tool_error("'%s' allows several types; give %s one, or give its parts, as in %s.bit_size",
                   text, name, name);
        return false;
    }
    const char *part;
    json_object_foreach (parts, part, input) {
        json_t *value = json_object_get(whole ? whole : json_array_get(patterns, 0), part);
        if (value)
            set_input(call, input, value_number(call->database, type_of(call, input), value));
    }
    return true;
}

static bool assign(struct call *call, json_t *target, const char *name, const char *text)
{
    json_t *input = json_object_get(target, "input");
    json_t *elements = json_object_get(target, "elements");
    if (input && type_of(call, input).element)
        return assign_set(call, input, name, text);
    if (input)
        return assign_value(call, input, json_object_get(target, "field"), name, text);
    if (json_array_size(elements))
        return assign_array(call, elements, name, text);
    return assign_type(call, json_object_get(target, "parts"), name, text);
}

bool given_apply(struct call *call, const char *assignment)
{
    size_t length = strcspn(assignment, "= ");
    char *name = copy_of_start(assignment, length);
    const char *text = assignment + length + strspn(assignment + length, "= ");
    json_t *targets = assignable(call), *target = json_object_get(targets, name);
    if (!target)
        refuse_input(call, targets, name);
    bool is_valid = target && assign(call, target, name, text);
    json_decref(targets);
    free(name);
    return is_valid;
}
