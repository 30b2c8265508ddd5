/* Makes instructions at a cursor. */
#include "ir/builder.h"

#include "ir/edit.h"

ir_instr *ir_build(ir_builder *b, ir_instr *instr)
{
    ir_insert(b->cursor, instr);
    return instr;
}

static ir_instr *build(ir_builder *b, ir_instr_kind kind, unsigned op, unsigned num_srcs,
                       unsigned num_components, unsigned bit_size)
{
    return ir_build(b, ir_instr_create(b->function, kind, op, num_srcs, num_components, bit_size));
}

/* ---- Constants ---- */

ir_instr *ir_build_const(ir_builder *b, const uint64_t *values, unsigned num_components,
                         unsigned bit_size)
{
    ir_instr *constant = build(b, IR_CONST, 0, 0, num_components, bit_size);
    for (unsigned i = 0; i < num_components; i++)
        constant->values[i] = values[i] & ir_bit_mask(bit_size);
    return constant;
}

ir_instr *ir_build_uint(ir_builder *b, uint64_t value, unsigned bit_size)
{
    return ir_build_const(b, &value, 1, bit_size);
}

ir_instr *ir_build_undef(ir_builder *b, unsigned num_components, unsigned bit_size)
{
    return build(b, IR_UNDEF, 0, 0, num_components, bit_size);
}

/* ---- ALU ---- */

alu_op ir_alu_vec_op(unsigned count)
{
    static const alu_op ops[IR_MAX_COMPONENTS + 1] = {
        [1] = ALU_OP_MOV,  [2] = ALU_OP_VEC2, [3] = ALU_OP_VEC3,   [4] = ALU_OP_VEC4,
        [5] = ALU_OP_VEC5, [8] = ALU_OP_VEC8, [16] = ALU_OP_VEC16,
    };
    return ops[count];
}

static unsigned alu_bit_size(const alu_shape *dest, const ir_src *srcs)
{
    if (dest->bit_size_of >= 0)
        return srcs[dest->bit_size_of].def->bit_size;
    return dest->num_bit_sizes == 1 ? dest->bit_sizes[0] : 32;
}

ir_instr *ir_build_alu_swizzled(ir_builder *b, alu_op op, const ir_src *srcs,
                                unsigned num_components)
{
    alu_shape dest = alu_dest_shape(op, 0);
    if (dest.components > 0)
        num_components = (unsigned)dest.components;
    ir_instr *alu =
        build(b, IR_ALU, op, alu_num_srcs(op), num_components, alu_bit_size(&dest, srcs));
    alu->flags |= b->alu_flags;
    for (unsigned i = 0; i < alu->num_srcs; i++) {
        alu->srcs[i].def = ir_resolve(&srcs[i]);
        alu->srcs[i].swizzle = srcs[i].swizzle & ir_bit_mask(4 * ir_alu_src_components(alu, i));
    }
    return alu;
}

static ir_instr *build_alu(ir_builder *b, alu_op op, ir_instr *const *values, unsigned count)
{
    ir_src srcs[IR_MAX_COMPONENTS] = {0};
    unsigned width = 1;
    for (unsigned i = 0; i < count; i++) {
        unsigned components = values[i]->num_components;
        srcs[i] = (ir_src){.def = values[i], .swizzle = ir_swizzle_identity(components)};
        if (components > width && alu_src_components(op, i) == ALU_COMPONENTS_VEC)
            width = components;
    }
    return ir_build_alu_swizzled(b, op, srcs, width);
}

ir_instr *ir_build_alu1(ir_builder *b, alu_op op, ir_instr *x)
{
    return build_alu(b, op, &x, 1);
}

ir_instr *ir_build_alu2(ir_builder *b, alu_op op, ir_instr *x, ir_instr *y)
{
    return build_alu(b, op, (ir_instr *[]){x, y}, 2);
}

ir_instr *ir_build_alu3(ir_builder *b, alu_op op, ir_instr *x, ir_instr *y, ir_instr *z)
{
    return build_alu(b, op, (ir_instr *[]){x, y, z}, 3);
}

ir_instr *ir_build_swizzle(ir_builder *b, ir_instr *value, ir_swizzle swizzle, unsigned count)
{
    swizzle &= ir_bit_mask(4 * count);
    if (count == value->num_components && swizzle == ir_swizzle_identity(count))
        return value;
    return ir_build_alu_swizzled(b, ALU_OP_MOV, &(ir_src){.def = value, .swizzle = swizzle}, count);
}

ir_instr *ir_build_channel(ir_builder *b, ir_instr *value, unsigned channel)
{
    return ir_build_swizzle(b, value, channel, 1);
}

ir_instr *ir_build_alu_src(ir_builder *b, const ir_instr *alu, unsigned i)
{
    return ir_build_swizzle(b, ir_src_def(alu, i), alu->srcs[i].swizzle,
                            ir_alu_src_components(alu, i));
}

ir_instr *ir_build_vec_of_channels(ir_builder *b, const ir_src *channels, unsigned count)
{
    if (count == 1)
        return ir_build_swizzle(b, ir_resolve(channels), channels->swizzle, 1);
    return ir_build_alu_swizzled(b, ir_alu_vec_op(count), channels, count);
}

ir_instr *ir_build_vec(ir_builder *b, ir_instr *const *scalars, unsigned count)
{
    return count == 1 ? scalars[0] : build_alu(b, ir_alu_vec_op(count), scalars, count);
}

ir_instr *ir_build_iadd_imm(ir_builder *b, ir_instr *x, int64_t n)
{
    return n == 0 ? x
                  : ir_build_alu2(b, ALU_OP_IADD, x, ir_build_uint(b, (uint64_t)n, x->bit_size));
}

ir_instr *ir_build_imul_imm(ir_builder *b, ir_instr *x, int64_t n)
{
    return n == 1 ? x
                  : ir_build_alu2(b, ALU_OP_IMUL, x, ir_build_uint(b, (uint64_t)n, x->bit_size));
}

/* ---- Derefs ---- */

ir_instr *ir_build_deref_var(ir_builder *b, ir_variable *var)
{
    const ir_shader *shader = b->function->shader;
    bool wide = shader->stage == IR_STAGE_KERNEL && ir_property_number(shader, "ptr_size", 0) == 64;
    ir_instr *instr = build(b, IR_DEREF, IR_DEREF_VAR, 0, 1, wide ? 64 : 32);
    instr->deref->type = var->type;
    instr->deref->modes = var->mode;
    instr->deref->var = var;
    return instr;
}

static ir_instr *build_step(ir_builder *b, ir_deref_kind kind, ir_instr *parent, ir_instr *index,
                            const ir_type *type)
{
    ir_instr *instr =
        build(b, IR_DEREF, kind, index ? 2 : 1, parent->num_components, parent->bit_size);
    instr->srcs[0].def = parent;
    if (index)
        instr->srcs[1].def = index;
    instr->deref->type = type;
    instr->deref->modes = parent->deref->modes;
    return instr;
}

ir_instr *ir_build_deref_array(ir_builder *b, ir_instr *parent, ir_instr *index)
{
    return build_step(b, IR_DEREF_ARRAY, parent, index, parent->deref->type->element);
}

ir_instr *ir_build_deref_element(ir_builder *b, ir_instr *parent, uint64_t index)
{
    return ir_build_deref_array(b, parent, ir_build_uint(b, index, parent->bit_size));
}

ir_instr *ir_build_deref_struct(ir_builder *b, ir_instr *parent, const ir_member *member)
{
    ir_instr *instr = build_step(b, IR_DEREF_STRUCT, parent, NULL, member->type);
    instr->deref->member = member;
    return instr;
}

ir_instr *ir_build_deref_like(ir_builder *b, ir_instr *parent, const ir_instr *model)
{
    ir_instr *instr = ir_build(b, ir_instr_clone(b->function, model));
    instr->srcs[0].def = parent;
    if (model->op != IR_DEREF_CAST) {
        instr->num_components = parent->num_components;
        instr->bit_size = parent->bit_size;
    }
    ir_refresh_deref(instr);
    return instr;
}

/* ---- Intrinsics ---- */

ir_instr *ir_build_intrinsic(ir_builder *b, intr_op op, ir_instr *const *srcs,
                             unsigned num_components, unsigned bit_size)
{
    ir_instr *instr = build(b, IR_INTRINSIC, op, intr_num_srcs(op), num_components, bit_size);
    intr_default_indices(op, instr->indices, intr_num_index_words(op));
    for (unsigned i = 0; srcs && i < instr->num_srcs; i++)
        instr->srcs[i].def = srcs[i];
    return instr;
}

ir_instr *ir_build_intrinsic_like(ir_builder *b, intr_op op, const ir_instr *model,
                                  unsigned num_components, unsigned bit_size)
{
    ir_instr *instr = ir_build_intrinsic(b, op, NULL, num_components, bit_size);
    for (unsigned i = 0; i < instr->num_srcs; i++)
        instr->srcs[i].def = ir_src_at(model, intr_find_src(model->op, intr_src_shape(op, i).name));
    while (instr->num_srcs > 0 && !instr->srcs[instr->num_srcs - 1].def &&
           intr_src_shape(op, instr->num_srcs - 1).optional)
        instr->num_srcs--;
    ir_copy_indices(instr, model);
    return instr;
}

/* ---- Control flow ---- */

ir_if *ir_build_if(ir_builder *b, ir_instr *condition)
{
    ir_if *branch = ir_insert_if(b->cursor, condition);
    b->cursor = ir_block_end(ir_last_block(&branch->then_list));
    return branch;
}

void ir_build_else(ir_builder *b, ir_if *branch)
{
    b->cursor = ir_block_end(ir_last_block(&branch->else_list));
}

void ir_build_end_if(ir_builder *b, ir_if *branch)
{
    b->cursor = ir_block_start(ir_block_after(&branch->node));
}

ir_instr *ir_build_phi(ir_block *block, unsigned num_srcs, unsigned num_components,
                       unsigned bit_size)
{
    ir_builder b = ir_builder_at(ir_block_start(block));
    /* Settling puts the sources in the order of the predecessors. */
    block->function->has_stale_phis = true;
    return build(&b, IR_PHI, 0, num_srcs, num_components, bit_size);
}

ir_instr *ir_build_if_phi(ir_builder *b, ir_if *branch, ir_instr *then_value, ir_instr *else_value)
{
    (void)b;
    ir_instr *phi = ir_build_phi(ir_block_after(&branch->node), 2, then_value->num_components,
                                 then_value->bit_size);
    phi->srcs[0] = (ir_src){.def = then_value, .pred = ir_last_block(&branch->then_list)};
    phi->srcs[1] = (ir_src){.def = else_value, .pred = ir_last_block(&branch->else_list)};
    return phi;
}

ir_instr *ir_build_jump(ir_builder *b, ir_jump_kind kind)
{
    return build(b, IR_JUMP, kind, 0, 0, 0);
}
