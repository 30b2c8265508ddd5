/* The page for one intrinsic. A section with nothing to say is left out. */
#include "tools/info/page.h"

#include <string.h>

#include "tools/info/print.h"
#include "tools/info/signature.h"

static size_t count_equal(json_t *values, json_t *wanted)
{
    const char *name;
    json_t *value;
    size_t count = 0;
    json_object_foreach (values, name, value)
        count += json_equal(value, wanted);
    return count;
}

static bool list_has(json_t *list, json_t *wanted)
{
    size_t position;
    json_t *item;
    json_array_foreach (list, position, item)
        if (json_equal(item, wanted))
            return true;
    return false;
}

/*
 * Most tables have nothing to say about any one intrinsic. On a terminal, names with an everyday
 * answer share a row, so that the telling ones stand out. A pipe gets a row for each, to search.
 */
static bool shares_a_row(json_t *values, json_t *value)
{
    bool is_everyday = json_is_false(value) || strcmp(text_of(value), "none") == 0 ||
                       (json_is_array(value) && !json_array_size(value));
    return json_is_null(value) ||
           (is_everyday && print_is_for_terminal() && count_equal(values, value) >= 3);
}

static void print_shared_row(json_t *values, json_t *shared)
{
    print_at(INDENT);
    print_answer(shared);
    print_text(STYLE_QUIET, ":");
    print_at(INDENT + strlen("no answer:") + GUTTER);

    const char *name, *separator = "";
    json_t *value;
    json_object_foreach (values, name, value) {
        if (!json_equal(value, shared))
            continue;
        print_text(STYLE_QUIET, separator);
        print_text(STYLE_QUIET, name);
        separator = ", ";
    }
    print_line_end();
}

/* Facts, or tables' answers. */
static void print_values(const char *heading, json_t *values)
{
    if (json_object_size(values))
        print_heading(heading);

    const char *name;
    json_t *value, *own_rows = json_object(), *shared_rows = json_array();
    json_object_foreach (values, name, value) {
        if (list_has(shared_rows, value))
            continue;
        if (shares_a_row(values, value))
            json_array_append(shared_rows, value);
        else
            json_object_set(own_rows, name, value);
    }

    size_t position, width = width_of_names(own_rows);
    json_object_foreach (own_rows, name, value) {
        print_row_name(name, width);
        print_answer(value);
        print_line_end();
    }
    json_array_foreach (shared_rows, position, value)
        print_shared_row(values, value);
    json_decref(own_rows);
    json_decref(shared_rows);
}

static void print_checks(json_t *checks, json_t *waived)
{
    const char *name;
    json_t *text;
    size_t width = width_of_names(checks), waived_width = width_of_names(waived);
    width = width > waived_width ? width : waived_width;
    if (json_object_size(checks) || json_object_size(waived))
        print_heading("Checks on each call");

    json_object_foreach (checks, name, text) {
        print_row_name(name, width);
        print_value(STYLE_PLAIN, text);
        print_line_end();
    }
    json_object_foreach (waived, name, text) {
        print_row_name(name, width);
        print_text(STYLE_DEPENDS, "waived: ");
        print_value(STYLE_PLAIN, text);
        print_line_end();
    }
}

/* A new object, from each relation to a name: sibling variants, and facts that name an intrinsic.
 */
static json_t *relatives_of(struct database *database, json_t *entry)
{
    json_t *relatives = json_object(), *family = json_object_get(entry, "family"), *other;
    const char *relation;
    json_object_foreach (json_object_get(family, "siblings"), relation, other) {
        json_t *label = json_sprintf("%s variant", relation);
        if (!json_equal(other, json_object_get(entry, "name")))
            json_object_set(relatives, text_of(label), other);
        json_decref(label);
    }
    json_object_foreach (json_object_get(entry, "facts"), relation, other) {
        json_t *type = json_object_get(database_describe(database, "facts", relation), "type");
        if (strcmp(text_of(type), "intrinsic") == 0)
            json_object_set(relatives, relation, other);
    }
    return relatives;
}

static void print_relatives(json_t *family, json_t *relatives)
{
    if (json_is_object(family) || json_object_size(relatives))
        print_heading("Relatives");
    if (json_is_object(family)) {
        print_at(INDENT);
        print_text(STYLE_PLAIN, "This is variant ");
        print_value(STYLE_VALUE, json_object_get(family, "variant"));
        print_text(STYLE_PLAIN, " of member ");
        print_value(STYLE_VALUE, json_object_get(family, "member"));
        print_text(STYLE_PLAIN, " in family ");
        print_value(STYLE_VALUE, json_object_get(family, "name"));
        print_text(STYLE_PLAIN, ".");
        print_line_end();
    }

    const char *relation;
    json_t *other;
    size_t width = width_of_names(relatives);
    json_object_foreach (relatives, relation, other) {
        print_row_name(relation, width);
        print_value(STYLE_VALUE, other);
        print_line_end();
    }
}

void page_print(struct database *database, json_t *entry)
{
    json_t *relatives = relatives_of(database, entry);
    signature_print(database, entry);
    print_values("Facts", json_object_get(entry, "facts"));
    print_values("Tables", json_object_get(entry, "tables"));
    print_checks(json_object_get(entry, "checks"), json_object_get(entry, "waived"));
    print_relatives(json_object_get(entry, "family"), relatives);
    json_decref(relatives);
}
