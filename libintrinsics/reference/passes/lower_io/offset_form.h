/* Which intrinsics an access to an input or output variable becomes, and where its operands go. */
#ifndef LOWER_IO_OFFSET_FORM_H
#define LOWER_IO_OFFSET_FORM_H

#include "passes/lower_io/survey.h"

typedef struct offset_form {
    intr_op op;
    intr_op barycentric; /* computes the weights that `op` takes; or INTR_OP_INVALID */
    /* The sources that the two take over from the access. NULL for those that lower-io makes. */
    ir_instr *srcs[INTR_MAX_SRCS], *barycentric_srcs[INTR_MAX_SRCS];
    const char *obstacle; /* why the access has no such form, as a clause; or NULL */
} offset_form;

/* Of a load, store or interpolation. */
offset_form offset_form_of(const io_variable *io, const ir_instr *call);

/* Why no load or store of the variable has such a form, as a clause; or NULL.
 */
const char *offset_form_obstacle(const io_variable *io, ir_stage stage);

/* An index of the call that is set and that the form has no place for, or INTR_UNKNOWN_INDEX. */
intr_index offset_form_lost_index(const offset_form *form, const ir_instr *call);

#endif
