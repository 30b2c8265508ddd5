/*
 * Rewriting an access without knowing which intrinsic it is. A call is re-issued as a copy of
 * itself with one source changed, so the sources and indices that a pass has never heard of go
 * along.
 */
#ifndef PASSES_ACCESS_H
#define PASSES_ACCESS_H

#include "ir/builder.h"

/* The deref of a load, store, interpolation or atomic of a variable. NULL for anything else. */
ir_instr *access_deref(const ir_instr *instr);

/* Takes steps `from` up to but not including `to` of a path again, starting at `parent`. */
ir_instr *replay_steps(ir_builder *b, ir_instr *parent, ir_deref_path path, uint32_t from,
                       uint32_t to);

/* Whether a constant index on the path is past the end of what it indexes. */
bool path_is_out_of_bounds(ir_deref_path path, uint32_t first_step);

/* The same call on another deref of the same type. */
ir_instr *reissue_on(ir_builder *b, const ir_instr *call, ir_instr *deref);

/* The channels that a call reads, or those that it writes. */
uint32_t access_channel_mask(const ir_instr *call);

/* Whether a load or store can be of any width, and a store can leave channels out. */
bool access_is_resizable(const ir_instr *call);

/*
 * The same call, which is resizable, on `count` channels starting at its channel `first`, and with
 * `place` as its source at `position`. The range may reach beyond the call's own on either side:
 * those channels are read too, but not written.
 */
ir_instr *reissue_channels(ir_builder *b, const ir_instr *call, int position, ir_instr *place,
                           int first, unsigned count);

/* Removes a call that has been re-issued. `value` stands for its result, if it has one. */
void finish_access(ir_instr *call, ir_instr *value);

/* Removes a call, leaving its result undefined. */
void drop_access(ir_builder *b, ir_instr *call);

#endif
