/* `intrinsic-info NAME`: what is known about one intrinsic, or about one call of it. */
#ifndef INFO_PAGE_H
#define INFO_PAGE_H

#include "tools/info/call.h"

/* Without `in_full`, a page leaves out the facts and answers that most intrinsics share. */
void page_print(struct database *database, json_t *entry, bool in_full);
void page_print_call(struct call *call, json_t *answers, bool in_full);

#endif
