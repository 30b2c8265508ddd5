/* The page for one intrinsic. A section with nothing to say is left out. */
#include "tools/info/page.h"

#include <string.h>

#include "tools/info/print.h"
#include "tools/info/signature.h"
#include "tools/info/value.h"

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
    return json_is_null(value) ||
           (value_is_nothing(value) && print_is_for_terminal() && count_equal(values, value) >= 3);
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

/* A table's answer, in a cell at `column`. A choice gets a line for each case. */
static void print_cases(json_t *entry, const char *table, size_t column)
{
    static const char lead[] = "depends: ";
    json_t *cases = json_object_get(json_object_get(entry, "cases"), table), *each;
    if (!json_array_size(cases))
        print_answer(json_object_get(json_object_get(entry, "tables"), table));

    size_t position;
    json_array_foreach (cases, position, each) {
        json_t *when = json_object_get(each, "when");
        if (position) {
            print_line_end();
            print_at(column + strlen(lead));
        } else {
            print_text(STYLE_DEPENDS, lead);
        }
        print_value(json_array_size(cases) > 1 ? STYLE_VALUE : STYLE_PLAIN,
                    json_object_get(each, "then"));
        print_text(STYLE_QUIET, json_is_string(when) ? " if " : position ? " otherwise" : "");
        print_text(STYLE_PLAIN, text_of(when));
    }
}

/* Facts, inputs or answers. `entry` is given only if they are its answers, which may have cases. */
static void print_values(const char *heading, json_t *values, json_t *entry)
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
        size_t column = print_row_name(name, width);
        if (entry)
            print_cases(entry, name, column);
        else
            print_answer(value);
        print_line_end();
    }
    json_array_foreach (shared_rows, position, value)
        print_shared_row(values, value);
    json_decref(own_rows);
    json_decref(shared_rows);
}

/* An intrinsic's own `require` is shown as it is written, which is the shorter form. */
static void print_checks(json_t *entry)
{
    json_t *checks = json_object_get(entry, "checks"), *waived = json_object_get(entry, "waived");
    const char *name;
    json_t *text;
    size_t width = width_of_names(checks), waived_width = width_of_names(waived);
    width = width > waived_width ? width : waived_width;
    if (json_object_size(checks) || json_object_size(waived))
        print_heading("Checks on each call");

    json_object_foreach (checks, name, text) {
        json_t *own = json_object_get(json_object_get(entry, "require"), name);
        print_row_name(name, width);
        print_value(STYLE_PLAIN, own ? json_object_get(own, "require") : text);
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

/* A new object: those of `values` for which the entry's section is not like most intrinsics'. */
static json_t *telling(struct database *database, json_t *entry, const char *section,
                       json_t *values, bool in_full)
{
    json_t *usual = in_full ? NULL : database_describe(database, "usual", section);
    json_t *own = json_object_get(entry, section), *kept = json_object(), *value;
    const char *name;
    json_object_foreach (values, name, value) {
        json_t *cell = json_object_get(own, name);
        bool was_evaluated = !json_equal(value, cell);
        if (was_evaluated || !json_equal(cell, json_object_get(usual, name)))
            json_object_set(kept, name, value);
    }
    return kept;
}

static void print_left_out(size_t count)
{
    if (!count)
        return;
    print_line_end();
    print_text(STYLE_QUIET, "--all adds what it has in common with most intrinsics (");
    print_number(STYLE_QUIET, (long long)count);
    print_text(STYLE_QUIET, " more).");
    print_line_end();
}

void page_print(struct database *database, json_t *entry, bool in_full)
{
    json_t *all_facts = json_object_get(entry, "facts");
    json_t *all_answers = json_object_get(entry, "tables");
    json_t *facts = telling(database, entry, "facts", all_facts, in_full);
    json_t *answers = telling(database, entry, "tables", all_answers, in_full);
    json_t *relatives = relatives_of(database, entry);
    signature_print(database, entry);
    print_values("Facts", facts, NULL);
    print_values("Tables", answers, entry);
    print_checks(entry);
    print_relatives(json_object_get(entry, "family"), relatives);
    print_left_out(json_object_size(all_facts) - json_object_size(facts) +
                   json_object_size(all_answers) - json_object_size(answers));
    json_decref(relatives);
    json_decref(answers);
    json_decref(facts);
}

void page_print_call(struct call *call, json_t *answers, bool in_full)
{
    json_t *given = call_inputs(call, true), *assumed = call_inputs(call, false);
    json_t *shown = telling(call->database, call->entry, "tables", answers, in_full);
    print_text(STYLE_PLAIN, "One call of ");
    print_value(STYLE_TITLE, json_object_get(call->entry, "name"));
    print_line_end();
    print_values("Given", given, NULL);
    print_values("Assumed", assumed, NULL);
    print_values("Tables", shown, NULL);
    print_left_out(json_object_size(answers) - json_object_size(shown));
    json_decref(shown);
    json_decref(assumed);
    json_decref(given);
}
