/*
 * A database, as intrinsic-info sees it: the generator's JSON export.
 *
 * The keys that every format-1 export has are checked on loading. The others (rules, reasons,
 * families, places) may be missing or of any type, so code that reads them relies on Jansson's
 * accessors, which answer NULL or 0 for whatever is not there, and leaves that part out.
 */
#ifndef INFO_DATABASE_H
#define INFO_DATABASE_H

#include <jansson.h>
#include <stdbool.h>

#include "base/source.h"

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

struct intrinsic {
    char *name;
    const char *line; /* its text, in a database that is parsed on demand */
    json_t *entry;    /* use database_entry */
};

struct database {
    json_t *root;
    const char *const *lines; /* NULL unless parsed on demand */
    struct intrinsic *intrinsics;
    size_t count;
    json_t *outside_names; /* use database_outside_names */
};

/* Reads any export. Prints why and returns false if it is not one. */
bool database_load(struct database *database, const struct source *source);

/*
 * Opens an export exactly as the generator lays it out, a section or an intrinsic to a line, with
 * NULL after the last. A line is parsed when first asked for, so one answer costs little.
 */
void database_open_lines(struct database *database, const char *const *lines);

extern const char *const shipped_database_lines[];

void database_free(struct database *database);

/* These return borrowed references. */
json_t *database_entry(struct database *database, size_t position);
json_t *database_section(struct database *database, const char *section);

/* What a section says about one of its names, such as ("flags", "CAN_REORDER"), or NULL. */
json_t *database_describe(struct database *database, const char *section, const char *name);

/* An object, from each stated spelling and each alias to its intrinsic's entry. */
json_t *database_outside_names(struct database *database);

/* The default of an index for one intrinsic, which may have its own. */
json_t *database_default(struct database *database, json_t *entry, const char *index);

/* A string's text, or "" for anything else. */
static inline const char *text_of(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : "";
}

/* The text or the whole number under a key, or "" or 0 for anything else. */
static inline const char *text_at(const json_t *object, const char *key)
{
    return text_of(json_object_get(object, key));
}

static inline json_int_t number_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

/* An object's keys in order, in an array that the caller frees. */
const char **sorted_keys(json_t *object);

/* The first `length` bytes, in a string that the caller frees. */
char *copy_of_start(const char *text, size_t length);

#endif
