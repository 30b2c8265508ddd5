/* `intrinsic-info --affects`: the passes that act on an intrinsic, by the tables' `used_by`. */
#ifndef INFO_AFFECTS_H
#define INFO_AFFECTS_H

#include "tools/info/database.h"

/* If no table says who uses it, says so and returns false. */
bool affects_print(struct database *database, json_t *entry);

#endif
