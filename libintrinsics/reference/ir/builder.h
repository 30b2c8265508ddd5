/*
 * Makes instructions at a cursor, each after the last:
 *
 *     ir_builder b = ir_builder_at(ir_before(instr));
 *     ir_instr *low = ir_build_alu2(&b, ALU_OP_IAND, x, ir_build_uint(&b, 0xff, x->bit_size));
 *     ir_replace(instr, low);
 *
 * Do not remove the instruction that the cursor is before, and then go on building.
 */
#ifndef IR_BUILDER_H
#define IR_BUILDER_H

#include "ir/ir.h"

typedef struct ir_builder {
    ir_function *function;
    ir_cursor cursor;   /* set it freely */
    uint16_t alu_flags; /* given to each ALU instruction, such as IR_EXACT */
} ir_builder;

static inline ir_builder ir_builder_at(ir_cursor cursor)
{
    return (ir_builder){.function = cursor.block->function, .cursor = cursor};
}

/* Inserts an instruction from ir_instr_create(), ir_instr_clone() or the like, and returns it. */
ir_instr *ir_build(ir_builder *b, ir_instr *instr);

/* ---- Constants. Values are cut to the bit size. ---- */

ir_instr *ir_build_const(ir_builder *b, const uint64_t *values, unsigned num_components,
                         unsigned bit_size);
ir_instr *ir_build_uint(ir_builder *b, uint64_t value, unsigned bit_size);
ir_instr *ir_build_undef(ir_builder *b, unsigned num_components, unsigned bit_size);

/* ---- ALU. The opcode and the sources decide the result's bit size. ---- */

/* As wide as the widest source; a scalar source is repeated to fit. */
ir_instr *ir_build_alu1(ir_builder *b, alu_op op, ir_instr *x);
ir_instr *ir_build_alu2(ir_builder *b, alu_op op, ir_instr *x, ir_instr *y);
ir_instr *ir_build_alu3(ir_builder *b, alu_op op, ir_instr *x, ir_instr *y, ir_instr *z);

/* With the caller's swizzles. `num_components` is ignored if the opcode fixes it. */
ir_instr *ir_build_alu_swizzled(ir_builder *b, alu_op op, const ir_src *srcs,
                                unsigned num_components);

/* A mov; or the value itself, if the mov would change nothing. */
ir_instr *ir_build_swizzle(ir_builder *b, ir_instr *value, ir_swizzle swizzle, unsigned count);
ir_instr *ir_build_channel(ir_builder *b, ir_instr *value, unsigned channel);
/* What source `i` of an ALU instruction reads, as a value. */
ir_instr *ir_build_alu_src(ir_builder *b, const ir_instr *alu, unsigned i);

/* Gathers channels: each is `(ir_src){.def = value, .swizzle = channel}`. */
ir_instr *ir_build_vec_of_channels(ir_builder *b, const ir_src *channels, unsigned count);
/* Gathers scalars. */
ir_instr *ir_build_vec(ir_builder *b, ir_instr *const *scalars, unsigned count);

/* x + n and x * n on integers; just x where n changes nothing. */
ir_instr *ir_build_iadd_imm(ir_builder *b, ir_instr *x, int64_t n);
ir_instr *ir_build_imul_imm(ir_builder *b, ir_instr *x, int64_t n);

/* ---- Derefs ---- */

ir_instr *ir_build_deref_var(ir_builder *b, ir_variable *var);
ir_instr *ir_build_deref_array(ir_builder *b, ir_instr *parent, ir_instr *index);
ir_instr *ir_build_deref_element(ir_builder *b, ir_instr *parent, uint64_t index);
ir_instr *ir_build_deref_struct(ir_builder *b, ir_instr *parent, const ir_member *member);
/* Takes from `parent` the step that `model` takes from its own. */
ir_instr *ir_build_deref_like(ir_builder *b, ir_instr *parent, const ir_instr *model);

/* ---- Intrinsics. Pass 0, 0 for no result, and set sources and indices afterwards. ---- */

/* Its indices have their defaults. `srcs` gives all its sources, or is NULL to leave them empty. */
ir_instr *ir_build_intrinsic(ir_builder *b, intr_op op, ir_instr *const *srcs,
                             unsigned num_components, unsigned bit_size);

/* Takes from `model` each source of the same name, and each index that both have. */
ir_instr *ir_build_intrinsic_like(ir_builder *b, intr_op op, const ir_instr *model,
                                  unsigned num_components, unsigned bit_size);

/*
 * ---- Control flow ----
 *
 *     ir_if *branch = ir_build_if(&b, condition);
 *     ir_instr *x = ...;
 *     ir_build_else(&b, branch);
 *     ir_instr *y = ...;
 *     ir_build_end_if(&b, branch);
 *     ir_instr *either = ir_build_if_phi(&b, branch, x, y);
 */

ir_if *ir_build_if(ir_builder *b, ir_instr *condition);
void ir_build_else(ir_builder *b, ir_if *branch);
/* Goes on at the place where the if was inserted. */
void ir_build_end_if(ir_builder *b, ir_if *branch);
ir_instr *ir_build_if_phi(ir_builder *b, ir_if *branch, ir_instr *then_value, ir_instr *else_value);

/* A phi after the others of `block`, whatever the cursor. Fill each source's `def` and `pred`. */
ir_instr *ir_build_phi(ir_block *block, unsigned num_srcs, unsigned num_components,
                       unsigned bit_size);

/* The cursor must be at the end of a block. Phis at the target get an undef for the new edge. */
ir_instr *ir_build_jump(ir_builder *b, ir_jump_kind kind);

#endif
