/* `intrinsic-info --compare` and `--like`: how intrinsics differ. */
#ifndef INFO_COMPARE_H
#define INFO_COMPARE_H

#include "tools/info/database.h"

/* Prints only what differs between two entries. */
void compare_print(json_t *first, json_t *second);

/* Prints the intrinsics whose definitions are nearest to an entry's, and where each differs. */
void compare_print_nearest(struct database *database, json_t *entry);

#endif
