/*
 * The terms that filters speak of: flags, indices, classes, value types, facts and tables, and the
 * values that the last two take. Filtering, suggestions and `--terms` all see an intrinsic through
 * terms_visit, so whatever is suggested or listed can also be matched.
 */
#ifndef INFO_TERMS_H
#define INFO_TERMS_H

#include "tools/info/database.h"

enum term_kind {
    TERM_FLAG,
    TERM_INDEX,
    TERM_CLASS,
    TERM_VALUE_TYPE,
    TERM_FACT,
    TERM_TABLE,
    /* These can be listed, but are no filters. */
    TERM_TYPE,
    TERM_CHECK,
    TERM_CONTEXT,
    TERM_SPELLING,
    NUM_TERM_KINDS,
};

struct term_kind_info {
    const char *singular; /* also the filter's option */
    const char *plural;   /* also the key in an entry and the export's section */
    bool has_values;
};
extern const struct term_kind_info term_kinds[NUM_TERM_KINDS];

/*
 * Calls `visit` for each term of a kind in an entry, until it returns true; returns whether it did.
 * `value` is NULL but for a fact or a table. A class or a value type is visited if the type of an
 * operand allows it. A set of bits gives one call for each member ("[]" if it
 * is empty), a packed value "FIELD:VALUE" for each field, and a per-call answer "depends".
 */
typedef bool term_visitor(const char *name, const char *value, void *data);
bool terms_visit(struct database *database, json_t *entry, enum term_kind kind, term_visitor *visit,
                 void *data);

/* A new object whose keys are the database's terms of a kind or, given a name, its values in use,
 * or a type's members or fields.
 */
json_t *terms_collect(struct database *database, enum term_kind kind, const char *name);

/* Whether there is such a term. If not, says so, with suggestions. */
bool terms_require(struct database *database, enum term_kind kind, const char *name);

#endif
