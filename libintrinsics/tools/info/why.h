/* `intrinsic-info --why TABLE NAME`: how a table came to its answer. */
#ifndef INFO_WHY_H
#define INFO_WHY_H

#include "tools/info/database.h"

/* If there is no such table, says so, with suggestions, and returns false. */
bool why_print(struct database *database, json_t *entry, const char *table);

#endif
