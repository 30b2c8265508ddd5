/* `intrinsic-info --list` and `--terms`, and the JSON form of any answer. */
#ifndef INFO_LIST_H
#define INFO_LIST_H

#include "tools/info/terms.h"

struct filter {
    enum term_kind kind;
    const char *name;
    const char *value; /* a pattern; NULL but for a fact or a table */
};

struct search {
    const char *pattern; /* for a name, a spelling or an alias; NULL matches all */
    struct filter *filters;
    size_t num_filters;
};

/* Prints the intrinsics that pass every filter. If none does, says why and returns false. */
bool list_intrinsics(struct database *database, const struct search *search, bool as_json);

/* Prints the terms of a kind or, given a name, the values that it takes. */
bool list_terms(struct database *database, enum term_kind kind, const char *name);

/* Prints a list of entries as JSON, one to a line. */
void list_print_json(json_t *entries);

#endif
