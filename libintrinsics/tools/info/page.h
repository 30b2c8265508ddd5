/* `intrinsic-info NAME`: everything about one intrinsic. */
#ifndef INFO_PAGE_H
#define INFO_PAGE_H

#include "tools/info/database.h"

void page_print(struct database *database, json_t *entry);

#endif
