/* The validator's inside. validate.h is its interface. */
#ifndef IR_VALIDATOR_H
#define IR_VALIDATOR_H

#include "ir/validate.h"

enum value_state {
    UNSEEN, /* the walk has not passed it */
    SEEN,
    FAULTY, /* a deref whose type or mode is in doubt, so that its uses are not judged */
};

typedef struct validator {
    ir_shader *shader;
    ir_problems *problems;
    arena scratch;
    ir_function *function;
    uint8_t *states;        /* by id: a value_state */
    uint32_t *path_lengths; /* by id: the steps from a deref's variable or cast */
} validator;

/* `culprit`, which may be NULL, is the value to point at. */
void invalid(validator *v, uint32_t line, const ir_instr *culprit, const char *format, ...)
    PRINTF_LIKE(4, 5) __attribute__((cold));

/* For what only this project objects to. */
void doubtful(validator *v, uint32_t line, const char *message);

/* For "%s": "32x4", as the text has it. */
const char *shape_text(validator *v, unsigned num_components, unsigned bit_size);

static inline const char *shape_of(validator *v, const ir_instr *value)
{
    return shape_text(v, value->num_components, value->bit_size);
}

/* These are given instructions whose sources are all sound. */
void validate_alu(validator *v, const ir_instr *alu);
void validate_intrinsic(validator *v, const ir_instr *instr);
void validate_deref(validator *v, const ir_instr *instr);
void validate_tex(validator *v, const ir_instr *instr);

void validate_types(validator *v);
void validate_variables(validator *v, const ir_variable_list *list);

#endif
