/*
 * Reaches the code that drawing inputs does not, such as that behind a hash or a test for the 64th
 * lane, by making tests lie. A test is a comparison, or an intrinsic that gives a boolean.
 *
 * A scouting run decides whether a test lies on those operands in that lane, and that is then the
 * same for both shaders, as an input is. No real input may lead that way, so a difference in a
 * steered run is no mismatch; but neither does the run count as having been through the code.
 */
#ifndef INTERP_STEERING_H
#define INTERP_STEERING_H

#include "interp/coverage.h"
#include "interp/machine.h"

/* Plans a scouting run of the goal's program, around what is planned already. Needs constants.h. */
void steering_aim(const goal *wanted, uint64_t seed);
/* Plans for the active lanes to break out the next time round. */
void steering_leave(const machine *m, const ir_loop *loop);
void steering_forget(const program *p);

/* Call after running `instr` in a world that is steered. */
void steering_apply(machine *m, const ir_instr *instr, step *s);

#endif
