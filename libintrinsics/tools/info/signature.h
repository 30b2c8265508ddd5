/* An intrinsic's title, doc, sources, results, indices and flags. */
#ifndef INFO_SIGNATURE_H
#define INFO_SIGNATURE_H

#include "tools/info/database.h"

void signature_print(struct database *database, json_t *entry);

#endif
