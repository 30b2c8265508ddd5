/* Making one channel of a vector access into a call of its own, for lower-io-to-scalar. */
#ifndef LOWER_IO_CHANNEL_ACCESS_H
#define LOWER_IO_CHANNEL_ACCESS_H

#include "passes/access.h"

/* Whether a call loads, stores or interpolates several channels, by deref or by offset. */
bool is_vector_access(const ir_instr *call);

/* Why such a call must stay whole, as a clause; or NULL. */
const char *channel_obstacle(const ir_instr *call);

/* The call, on that channel alone. */
ir_instr *build_channel_access(ir_builder *b, const ir_instr *call, unsigned channel);

#endif
