/* Searching, and printing what was found: bare names for a pipe, with their docs for a terminal. */
#include "tools/info/list.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/suggest.h"
#include "tools/info/print.h"

/* A value may be written as in the definitions: `True`, `0x10`. */
static bool value_matches(const char *wanted, const char *value)
{
    if (strcmp(wanted, value) == 0 || fnmatch(wanted, value, 0) == 0)
        return true;
    if (strcmp(value, "true") == 0 || strcmp(value, "false") == 0)
        return strcasecmp(wanted, value) == 0;

    char *end;
    struct scalar_buffer buffer;
    long long number = strtoll(wanted, &end, strpbrk(wanted, "xX") ? 16 : 10);
    snprintf(buffer.digits, sizeof buffer.digits, "%lld", number);
    return end != wanted && !*end && strcmp(buffer.digits, value) == 0;
}

static bool term_matches(const char *name, const char *value, void *data)
{
    const struct filter *filter = data;
    return strcmp(name, filter->name) == 0 && (!value || value_matches(filter->value, value));
}

/*
 * A new object, from the names that match to their entries, in the export's order. Without
 * `with_entries` they are null, which spares completion the parsing of every one.
 */
static json_t *find_all(struct database *database, const struct search *search, bool with_entries)
{
    json_t *found = json_object();
    for (size_t i = 0; i < database->count; i++) {
        const char *name = database->intrinsics[i].name;
        bool matches = !search->pattern || fnmatch(search->pattern, name, 0) == 0;
        for (size_t f = 0; matches && f < search->num_filters; f++)
            matches = terms_visit(database_entry(database, i), search->filters[f].kind,
                                  term_matches, &search->filters[f]);
        if (matches)
            json_object_set(found, name, with_entries ? database_entry(database, i) : json_null());
    }
    return found;
}

/* Whether some intrinsic has the value that a filter asks for. If none has, says so. */
static bool require_value(struct database *database, const struct filter *filter)
{
    json_t *values = terms_collect(database, filter->kind, filter->name), *unused;
    struct suggestions near = suggestions_for(filter->value, strlen(filter->value));
    const char *value;
    bool in_use = false;
    json_object_foreach (values, value, unused) {
        in_use |= value_matches(filter->value, value);
        suggestions_offer(&near, value);
    }
    if (!in_use && near.count)
        tool_error("no intrinsic has %s=%s%s", filter->name, filter->value,
                   suggestions_phrase(&near));
    else if (!in_use)
        tool_error("no intrinsic has %s=%s; '--terms %s %s' lists the values in use", filter->name,
                   filter->value, term_kinds[filter->kind].plural, filter->name);
    json_decref(values);
    return in_use;
}

static void explain_no_match(struct database *database, const struct search *search)
{
    bool filters_are_sound = true;
    for (size_t i = 0; i < search->num_filters; i++) {
        const struct filter *filter = &search->filters[i];
        filters_are_sound &= terms_require(database, filter->kind, filter->name) &&
                             (!filter->value || require_value(database, filter));
    }
    if (!filters_are_sound)
        return;
    if (search->pattern && !strpbrk(search->pattern, "*?["))
        tool_error("no intrinsic matches; a pattern must cover the whole name, as '*%s*' does",
                   search->pattern);
    else
        tool_error("no intrinsic matches");
}

/* Prints an object's keys in order. On a terminal each is followed by its doc or message. */
static void print_names(json_t *described)
{
    const char **names = sorted_keys(described);
    size_t count = json_object_size(described), width = width_of_names(described);
    for (size_t i = 0; i < count; i++) {
        print_text(STYLE_NAME, names[i]);
        if (print_is_for_terminal()) {
            json_t *each = json_object_get(described, names[i]);
            print_at(width + GUTTER);
            print_summary(json_object_get(each, *text_at(each, "doc") ? "doc" : "message"));
        }
        print_line_end();
    }
    free(names);
}

void list_print_json(json_t *entries)
{
    size_t position;
    json_t *entry;
    fputs("[", stdout);
    json_array_foreach (entries, position, entry) {
        fputs(position ? ",\n" : "\n", stdout);
        json_dumpf(entry, stdout, JSON_ENSURE_ASCII);
    }
    puts(json_array_size(entries) ? "\n]" : "]");
}

static void print_values_as_json(json_t *object)
{
    const char *key;
    json_t *values = json_array(), *value;
    json_object_foreach (object, key, value)
        json_array_append(values, value);
    list_print_json(values);
    json_decref(values);
}

bool list_intrinsics(struct database *database, const struct search *search, bool as_json)
{
    json_t *found = find_all(database, search, as_json || print_is_for_terminal());
    if (as_json)
        print_values_as_json(found);
    else
        print_names(found);

    bool any = json_object_size(found);
    if (!any)
        explain_no_match(database, search);
    json_decref(found);
    return any;
}

bool list_terms(struct database *database, enum term_kind kind, const char *name)
{
    if (name && !terms_require(database, kind, name))
        return false;
    json_t *terms = terms_collect(database, kind, name);
    print_names(terms);
    json_decref(terms);
    return true;
}
