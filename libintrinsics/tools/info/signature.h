/* An intrinsic's title, doc, other names, sources, results, types, indices and flags. */
#ifndef INFO_SIGNATURE_H
#define INFO_SIGNATURE_H

#include "tools/info/database.h"

void signature_print(struct database *database, json_t *entry);

/* One source or result, with its name, on the current line. */
void signature_print_operand(json_t *operand);

/* A new reference to the list of all results; an export need only have the first. */
json_t *signature_results(json_t *entry);

/* A new list of the names of the sources and the indices, as they are written together. */
json_t *signature_order(json_t *entry);

#endif
