/* The top of an intrinsic's page: how it is called. */
#include "tools/info/signature.h"

#include <string.h>

#include "tools/info/print.h"
#include "tools/info/value.h"

static const char *operand_name(json_t *operand)
{
    json_t *name = json_object_get(operand, "name");
    return json_is_string(name) ? json_string_value(name) : "dest";
}

static bool is_optional(json_t *operand)
{
    return json_is_true(json_object_get(operand, "optional"));
}

static bool is_repeated(json_t *operand)
{
    return strcmp(text_of(json_object_get(operand, "count")), "any") == 0;
}

json_t *signature_results(json_t *entry)
{
    json_t *all = json_object_get(entry, "dests"), *first = json_object_get(entry, "dest");
    if (json_is_array(all))
        return json_incref(all);
    return json_is_object(first) ? json_pack("[O]", first) : json_array();
}

static void print_operand_names(json_t *operands)
{
    size_t position;
    json_t *operand;
    json_array_foreach (operands, position, operand) {
        print_text(STYLE_PLAIN, position ? ", " : "");
        print_text(STYLE_NAME, operand_name(operand));
        print_text(STYLE_PLAIN, is_repeated(operand) ? "..." : is_optional(operand) ? "?" : "");
    }
}

static void print_title(json_t *entry, json_t *results)
{
    print_value(STYLE_TITLE, json_object_get(entry, "name"));
    print_text(STYLE_PLAIN, "(");
    print_operand_names(json_object_get(entry, "srcs"));
    print_text(STYLE_PLAIN, json_array_size(results) ? ") -> " : ")");
    print_operand_names(results);
    print_line_end();

    json_t *doc = json_object_get(entry, "doc");
    if (json_string_length(doc)) {
        print_at(INDENT);
        print_value(STYLE_PLAIN, doc);
        print_line_end();
    }

    print_at(INDENT);
    print_text(STYLE_QUIET, "Opcode ");
    print_value(STYLE_QUIET, json_object_get(entry, "id"));
    print_text(STYLE_QUIET, json_object_get(entry, "defined") ? ", defined at " : "");
    print_place(entry);
    print_line_end();
}

/* A new object, with all else by which the intrinsic can be looked up. */
static json_t *other_names(struct database *database, json_t *entry)
{
    json_t *names = json_object(), *value;
    const char *fact;
    json_object_set(names, "spelling", json_object_get(entry, "spelling"));
    json_object_set(names, "aliases", json_object_get(entry, "aliases"));
    json_object_foreach (json_object_get(entry, "facts"), fact, value) {
        if (!json_is_true(json_object_get(database_describe(database, "facts", fact), "key")))
            continue;
        json_t *label = json_sprintf("key %s", fact);
        long long number = json_integer_value(value);
        json_object_set_new(names, text_of(label),
                            number > 9
                                ? json_sprintf("%lld (%#llx)", number, (unsigned long long)number)
                                : json_incref(value));
        json_decref(label);
    }
    return names;
}

/* Takes over `rows`, an object. */
static void print_rows(const char *heading, json_t *rows)
{
    const char *name;
    json_t *value;
    if (json_object_size(rows))
        print_heading(heading);
    json_object_foreach (rows, name, value) {
        print_row_name(name, width_of_names(rows));
        print_value(STYLE_VALUE, value);
        print_line_end();
    }
    json_decref(rows);
}

static void add_value_types(struct database *database, json_t *types, const char *text)
{
    json_t *words = value_words(text, ", "), *word;
    size_t position;
    json_array_foreach (words, position, word) {
        json_t *value_type = database_describe(database, "value_types", text_of(word));
        if (value_type)
            json_object_set(types, text_of(word), json_object_get(value_type, "allowed"));
    }
    json_decref(words);
}

/* A new object, from each type variable, and each value type that is named, to what it allows. */
static json_t *types_of(struct database *database, json_t *entry, json_t *results)
{
    json_t *types = json_object(), *sides[] = {json_object_get(entry, "srcs"), results}, *item;
    const char *variable;
    size_t position;
    json_object_update(types, json_object_get(entry, "where"));
    json_object_foreach (json_object_get(entry, "where"), variable, item)
        add_value_types(database, types, text_of(item));
    for (size_t side = 0; side < 2; side++)
        json_array_foreach (sides[side], position, item)
            add_value_types(database, types, text_at(json_object_get(item, "type"), "written"));
    return types;
}

static void print_components(json_t *components)
{
    if (strcmp(text_of(components), "vec") == 0) {
        print_text(STYLE_VALUE, "vec");
        print_text(STYLE_PLAIN, " (the call's width)");
    } else {
        print_value(STYLE_VALUE, components);
        print_text(STYLE_PLAIN, json_is_string(components)            ? " width"
                                : json_integer_value(components) == 1 ? " component"
                                                                      : " components");
    }
}

static void print_bit_sizes(json_t *operand)
{
    json_t *sizes = json_object_get(operand, "bit_sizes"), *size;
    size_t position, count = json_array_size(sizes);
    json_array_foreach (sizes, position, size) {
        print_text(STYLE_PLAIN, position && position + 1 == count ? " or " : ", ");
        print_value(STYLE_VALUE, size);
    }
    json_t *first = json_array_get(sizes, 0);
    if (count)
        print_text(STYLE_PLAIN, count == 1 && json_integer_value(first) == 1 ? " bit" : " bits");
    else if (!json_is_string(json_object_get(operand, "bit_size_of")))
        print_text(STYLE_PLAIN, ", any bit size");
}

/* Any other key of a shape, such as `optional`, is printed as the export has it. */
static bool has_own_words(const char *key)
{
    static const char *const keys[] = {"name",  "components", "bit_sizes", "bit_size_of",
                                       "count", "facts",      "type",      "doc"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return false;
}

static void print_property(const char *name, json_t *value)
{
    print_text(STYLE_PLAIN, "; ");
    print_text(STYLE_PLAIN, name);
    print_text(STYLE_PLAIN, value ? ": " : "");
    print_value(STYLE_VALUE, value);
}

/* A type says all that the components and the bit sizes do. */
static void print_type(json_t *operand, bool spelt_out)
{
    json_t *written = json_object_get(json_object_get(operand, "type"), "written");
    json_t *allowed = json_object_get(json_object_get(operand, "type"), "allowed");
    print_value(STYLE_VALUE, written);
    if (spelt_out && !json_equal(written, allowed)) {
        print_text(STYLE_PLAIN, " (");
        print_value(STYLE_PLAIN, allowed);
        print_text(STYLE_PLAIN, ")");
    }
    if (strcmp(text_at(operand, "components"), "vec") == 0)
        print_text(STYLE_PLAIN, ", as wide as the call");
}

static void print_shape(json_t *operand, bool spelt_out)
{
    if (json_object_get(operand, "type")) {
        print_type(operand, spelt_out);
    } else {
        print_components(json_object_get(operand, "components"));
        print_bit_sizes(operand);
    }
    if (json_is_string(json_object_get(operand, "bit_size_of"))) {
        print_text(STYLE_PLAIN, ", the bit size of ");
        print_value(STYLE_NAME, json_object_get(operand, "bit_size_of"));
    }
    print_text(STYLE_PLAIN, is_repeated(operand) ? "; any number of them" : "");

    const char *key;
    json_t *value;
    json_object_foreach (operand, key, value)
        if (!has_own_words(key))
            print_property(key, json_is_true(value) ? NULL : value);
    json_object_foreach (json_object_get(operand, "facts"), key, value)
        print_property(key, value);
}

void signature_print_operand(json_t *operand)
{
    print_text(STYLE_NAME, operand_name(operand));
    print_text(STYLE_PLAIN, ": ");
    print_shape(operand, true);
}

/* A second line under a cell, for what the definitions say about the name in its row. */
static void print_remark(size_t column, json_t *remark)
{
    if (!json_string_length(remark))
        return;
    print_at(column);
    print_value(STYLE_QUIET, remark);
    print_line_end();
}

static void print_operands(const char *heading, json_t *operands, json_t *roles)
{
    size_t position, width = 0;
    json_t *operand;
    json_array_foreach (operands, position, operand)
        width = widen(width, operand_name(operand));
    if (json_array_size(operands))
        print_heading(heading);

    json_array_foreach (operands, position, operand) {
        const char *name = operand_name(operand);
        print_at(INDENT);
        print_number(STYLE_QUIET, (long long)position);
        size_t name_column = print_at(INDENT + (json_array_size(operands) > 10) + 1 + GUTTER);
        print_text(STYLE_NAME, name);
        size_t column = print_at(name_column + width + GUTTER);
        print_shape(operand, false);
        print_line_end();
        json_t *described =
            json_object_get(operand, "doc") ? operand : json_object_get(roles, name);
        print_remark(column, json_object_get(described, "doc"));
    }
}

static void print_slots(json_t *slot, json_t *definition)
{
    json_int_t count = number_at(definition, "slots");
    print_text(STYLE_PLAIN, count > 1 ? "slots " : "slot ");
    print_value(STYLE_VALUE, slot);
    if (count > 1) {
        unsigned long long first = (unsigned long long)json_integer_value(slot);
        print_text(STYLE_PLAIN, count == 2 ? " and " : " to ");
        print_number(STYLE_VALUE, (long long)(first + (unsigned long long)count - 1));
    }
}

static void print_index_type(json_t *definition)
{
    print_text(STYLE_PLAIN, json_object_get(definition, "type") ? ", type " : "");
    print_value(STYLE_VALUE, json_object_get(definition, "type"));
    if (json_object_get(definition, "count")) {
        print_text(STYLE_VALUE, "[");
        print_value(STYLE_VALUE, json_object_get(definition, "count"));
        print_text(STYLE_VALUE, "]");
    }
    print_text(STYLE_PLAIN, json_object_get(definition, "positional") ? ", positional" : "");
}

/* Zero, in any type's spelling, is what goes without saying. */
static bool is_notable_default(json_t *value)
{
    size_t position;
    json_t *part;
    json_array_foreach (value, position, part)
        if (is_notable_default(part))
            return true;
    return json_is_true(value) || json_number_value(value) != 0 || json_is_string(value);
}

json_t *signature_order(json_t *entry)
{
    json_t *names = json_array(), *item;
    size_t position;
    json_array_foreach (json_object_get(entry, "srcs"), position, item)
        json_array_append(names, json_object_get(item, "name"));
    json_array_foreach (json_object_get(entry, "indices"), position, item) {
        size_t place = (size_t)number_at(json_object_get(entry, "order"), text_of(item));
        json_array_insert(names, place, item);
    }
    return names;
}

static void print_indices(struct database *database, json_t *entry)
{
    json_t *names = json_object_get(entry, "indices"), *name;
    size_t position, width = width_of_names(names);
    if (json_array_size(names))
        print_heading("Indices");

    json_array_foreach (names, position, name) {
        json_t *definition = database_describe(database, "indices", text_of(name));
        json_t *slot = json_object_get(json_object_get(entry, "slots"), text_of(name));
        size_t column = print_row_name(text_of(name), width);
        if (slot) {
            print_slots(slot, definition);
            print_index_type(definition);
        }
        json_t *value = database_default(database, entry, text_of(name));
        bool is_own = value != json_object_get(definition, "default");
        if (is_own || is_notable_default(value)) {
            print_text(STYLE_PLAIN, is_own ? ", own default " : ", default ");
            print_value(STYLE_VALUE, value);
        }
        print_line_end();
        print_remark(column, json_object_get(definition, "doc"));
    }
}

static void print_order(json_t *entry)
{
    if (!json_object_get(entry, "order"))
        return;
    json_t *names = signature_order(entry);
    print_heading("Written in the order");
    print_at(INDENT);
    print_value(STYLE_NAME, names);
    print_line_end();
    json_decref(names);
}

static void print_flags(struct database *database, json_t *entry)
{
    json_t *names = json_object_get(entry, "flags"), *name;
    size_t position, width = width_of_names(names);
    if (json_array_size(names))
        print_heading("Flags");

    json_array_foreach (names, position, name) {
        print_row_name(text_of(name), width);
        print_value(STYLE_QUIET,
                    json_object_get(database_describe(database, "flags", text_of(name)), "doc"));
        print_line_end();
    }
}

void signature_print(struct database *database, json_t *entry)
{
    json_t *results = signature_results(entry);
    print_title(entry, results);
    print_rows("Also known by", other_names(database, entry));
    print_operands("Sources", json_object_get(entry, "srcs"), database_section(database, "roles"));
    print_operands(json_array_size(results) > 1 ? "Results" : "Result", results, NULL);
    print_rows("Types", types_of(database, entry, results));
    print_indices(database, entry);
    print_order(entry);
    print_flags(database, entry);
    json_decref(results);
}
