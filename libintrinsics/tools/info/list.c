/* Searching, and printing what was found: bare names for a pipe, with their docs for a terminal. */
#include "tools/info/list.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/suggest.h"
#include "tools/info/print.h"

static bool read_number(const char *text, unsigned long long *number)
{
    char *end;
    errno = 0;
    *number = strtoull(text, &end, strpbrk(text, "xX") ? 16 : 10);
    return end != text && !*end && !errno;
}

/* A value may be written as in the definitions: `True`, `0x10`. */
static bool value_matches(const char *wanted, const char *value)
{
    if (strcmp(wanted, value) == 0 || fnmatch(wanted, value, 0) == 0)
        return true;
    if (strcmp(value, "true") == 0 || strcmp(value, "false") == 0)
        return strcasecmp(wanted, value) == 0;

    unsigned long long first, second;
    return read_number(wanted, &first) && read_number(value, &second) && first == second &&
           (!first || (*wanted == '-') == (*value == '-'));
}

static bool term_matches(const char *name, const char *value, void *data)
{
    const struct filter *filter = data;
    return strcmp(name, filter->name) == 0 && (!value || value_matches(filter->value, value));
}

/* A new object, whose keys are the intrinsics with a spelling or an alias that matches. */
static json_t *match_outside_names(struct database *database, const char *pattern)
{
    json_t *names = json_object(), *entry;
    const char *text;
    json_object_foreach (database_outside_names(database), text, entry)
        if (fnmatch(pattern, text, 0) == 0)
            json_object_set(names, text_at(entry, "name"), entry);
    return names;
}

/*
 * A new object, from the names that match to their entries, in the export's order. Without
 * `with_entries` they are null, which spares completion the parsing of every one.
 */
static json_t *find_all(struct database *database, const struct search *search, bool with_entries)
{
    json_t *found = json_object();
    json_t *by_outside_name =
        search->pattern ? match_outside_names(database, search->pattern) : NULL;
    for (size_t i = 0; i < database->count; i++) {
        const char *name = database->intrinsics[i].name;
        bool matches = !search->pattern || fnmatch(search->pattern, name, 0) == 0 ||
                       json_object_get(by_outside_name, name);
        for (size_t f = 0; matches && f < search->num_filters; f++)
            matches = terms_visit(database, database_entry(database, i), search->filters[f].kind,
                                  term_matches, &search->filters[f]);
        if (matches)
            json_object_set(found, name, with_entries ? database_entry(database, i) : json_null());
    }
    json_decref(by_outside_name);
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
            const char *otherwise = json_object_get(each, "allowed") ? "allowed" : "message";
            print_summary(json_object_get(each, *text_at(each, "doc") ? "doc" : otherwise));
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
