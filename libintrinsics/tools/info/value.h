/* Values of an export's types: from how people and exports spell them to numbers, and back. */
#ifndef INFO_VALUE_H
#define INFO_VALUE_H

#include <stdint.h>

#include "tools/info/database.h"

struct type {
    const char *name;
    json_t *members, *fields; /* NULL for a built-in type */
    const char *element;      /* of a set: the name of its enum */
    bool is_enum, is_bit_set, is_signed, is_float;
    unsigned width; /* 1 to 64 */
};

struct type type_named(struct database *database, const char *name);

/* The type of one of a packed type's fields, narrowed to the field's width. */
struct type type_of_field(struct database *database, json_t *field);

/* The member or field with a name, or NULL. */
json_t *find_named(json_t *list, const char *name);

int64_t field_get(struct database *database, json_t *field, int64_t packed);
int64_t field_set(struct database *database, json_t *field, int64_t packed, int64_t value);

/* The number of a value as an export spells it. */
int64_t value_number(struct database *database, struct type type, json_t *spelt);

/* A new reference to a number's spelling. */
json_t *value_spelling(struct database *database, struct type type, int64_t number);

/* Reads what was typed for `subject`. If it is no value of the type, says so and returns false. */
bool value_parse(struct type type, const char *subject, const char *text, int64_t *number);

/* Likewise for a set type, but returns a new list of the members' names, or NULL. */
json_t *value_parse_set(struct database *database, struct type type, const char *subject,
                        const char *text);

/* A new list of the words between any of `separators`. */
json_t *value_words(const char *text, const char *separators);

/* Whether an answer is false, `none` or the empty set: what most tables say of most intrinsics. */
bool value_is_nothing(json_t *spelt);

#endif
