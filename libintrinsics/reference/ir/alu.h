/* ALU instructions. The opcodes are a database of their own, defs/alu.yaml. */
#ifndef IR_ALU_H
#define IR_ALU_H

#include "alu_intrinsics.core.h"
#include "ir/instr.h"

/* How many channels of source `i` the instruction reads: the length of its swizzle. */
static inline unsigned ir_alu_src_components(const ir_instr *alu, unsigned i)
{
    if (alu_op_per_component(alu->op, false))
        return alu->num_components;
    int fixed = alu_src_components(alu->op, i);
    return fixed > 0 ? (unsigned)fixed : alu->num_components;
}

/* Whether source `i` is read whole and in order. */
static inline bool ir_alu_src_is_plain(const ir_instr *alu, unsigned i)
{
    unsigned count = ir_alu_src_components(alu, i);
    return count == ir_src_def(alu, i)->num_components &&
           alu->srcs[i].swizzle == ir_swizzle_identity(count);
}

/* The opcode that gathers `count` scalars: mov for one. `count` must be a valid width. */
alu_op ir_alu_vec_op(unsigned count);

#endif
