/*
 * One call of an intrinsic, as --given describes it. Its inputs are all that a rule could read,
 * named as rules spell them: `index.BASE`, `context.stage`, `src.offset.bit_size`.
 */
#ifndef INFO_CALL_H
#define INFO_CALL_H

#include <stdint.h>

#include "tools/info/database.h"

struct call {
    struct database *database;
    json_t *entry;
    json_t *inputs;
};

/* Every input starts at its default, and an operand at a shape that the intrinsic allows. */
struct call call_start(struct database *database, json_t *entry);
void call_free(struct call *call);

/* `group` is "index" or "context". `element` is NULL, or a position in an array. */
int64_t call_read(struct call *call, const char *group, const char *name, json_t *element);

/* Whether a context value that is a set holds the member with this number. */
bool call_set_has(struct call *call, const char *name, int64_t number);

/* `side` is "src" or "dest". An operand that is not there has no size, and the default context. */
int64_t call_read_operand(struct call *call, const char *side, size_t position, const char *name);
size_t call_count_operands(struct call *call, const char *side);

/* The same count, as what `len(srcs)` reads. */
int64_t call_read_length(struct call *call, const char *side);

/* A new object with the spelt values of the inputs that were given, or were read but not given. */
json_t *call_inputs(struct call *call, bool given);

#endif
