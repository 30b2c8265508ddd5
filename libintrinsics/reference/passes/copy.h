/* Turns a copy between variables into a load and a store for each vector. */
#ifndef PASSES_COPY_H
#define PASSES_COPY_H

#include "ir/builder.h"

/* Why a call whose variable_access is `copy` cannot be expanded, as a clause; or NULL. */
const char *copy_obstacle(const ir_instr *copy);

/* Replaces it by loads that carry its read qualifiers and stores that carry its write qualifiers.
 */
void expand_copy(arena *scratch, ir_builder *b, ir_instr *copy);

#endif
