/* The tables' answers for one call, from the export's trees. No rule is parsed or tried here. */
#ifndef INFO_EVALUATE_H
#define INFO_EVALUATE_H

#include "tools/info/call.h"

/* A new object with every table's answer. If the export cannot tell, says so and returns NULL. */
json_t *evaluate_tables(struct call *call);

#endif
