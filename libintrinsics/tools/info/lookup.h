/* Finding the intrinsic that someone means, by any of the things that identify it. */
#ifndef INFO_LOOKUP_H
#define INFO_LOOKUP_H

#include "tools/info/database.h"

/*
 * The entry for a name, a spelling, an alias, "KEY=VALUE", or a mangled name. If there is none,
 * says so, with suggestions, and returns NULL.
 */
json_t *lookup_intrinsic(struct database *database, const char *text);

#endif
