/* Finds usages by walking from the uses back to the definitions. They are only hints. */
#include "interp/usage.h"

#include <string.h>

#include "alu/eval.h"

static void note(usages *all, const ir_instr *def, unsigned component, usage use)
{
    usage before = usage_of(all[def->id], component);
    all[def->id] ^= (usages)(before ^ usage_join(before, use)) << 4 * component;
}

static void note_whole(usages *all, const ir_instr *def, usage use)
{
    for (unsigned i = 0; i < def->num_components; i++)
        note(all, def, i, use);
}

static bool is_bit_place(alu_op op, unsigned position)
{
    const char *name = alu_src_shape(op, position).name;
    return !strcmp(name, "count") || !strcmp(name, "offset") || !strcmp(name, "bits") ||
           !strcmp(name, "place");
}

/* The usage of a source of `op`. `inherited` gets the part of the result's that it shares. */
static usage alu_source_usage(alu_op op, unsigned position, usage *inherited)
{
    bool selected = (alu_flags(op) & ALU_FLAG_SELECTION) && position > 0;
    *inherited = USAGE_KIND | BOUNDS_LOOP;
    if (selected || alu_op_only_moves_bits(op, false))
        return USED_AS_FLOAT;
    bool takes_float = alu_src_fact_input_type(op, position) == ALU_BASE_TYPE_FLOAT;
    alu_base_type_t output = alu_fact_output_type(op);
    if (!takes_float && output != ALU_BASE_TYPE_BOOL && output != ALU_BASE_TYPE_FLOAT)
        return is_bit_place(op, position) ? USED_AS_BIT_PLACE : USED_AS_BITS;
    *inherited = BOUNDS_LOOP;
    if (takes_float)
        return USED_AS_FLOAT;
    return output == ALU_BASE_TYPE_BOOL || alu_op_is_conversion(op, false) ? USED_AS_NUMBER
                                                                           : USED_AS_BITS;
}

static void note_alu(usages *all, const ir_instr *alu)
{
    bool is_vec = alu_op_is_vec(alu->op, false);
    for (unsigned n = 0; n < alu->num_srcs; n++) {
        int fixed = alu_src_components(alu->op, n);
        unsigned count = fixed > 0 ? (unsigned)fixed : alu->num_components;
        usage inherited;
        usage own = alu_source_usage(alu->op, n, &inherited);
        for (unsigned i = 0; i < count; i++) {
            unsigned feeds = is_vec ? n : fixed > 0 ? 0 : i;
            note(all, alu->srcs[n].def, ir_swizzle_get(alu->srcs[n].swizzle, i),
                 usage_join(own, usage_of(all[alu->id], feeds) & inherited));
        }
    }
}

static void note_copy(usages *all, const ir_instr *from, const ir_instr *to)
{
    for (unsigned i = 0; i < from->num_components && i < to->num_components; i++)
        note(all, from, i, usage_of(all[to->id], i));
}

/* Data passes through an intrinsic. Its other scalar sources say where, or from which lane. */
static void note_intrinsic(usages *all, const ir_instr *call)
{
    int value = intr_src_position(call->op, INTR_ROLE_VALUE);
    int coord = intr_src_position(call->op, INTR_ROLE_COORD);
    for (int n = 0; n < (int)call->num_srcs; n++) {
        const ir_instr *src = call->srcs[n].def;
        if (n == value || intr_src_components(call->op, (unsigned)n) == INTR_COMPONENTS_VEC)
            note_copy(all, src, call);
        else if (src->num_components == 1 || n == coord)
            note_whole(all, src, USED_AS_INDEX);
    }
}

static void note_sources(usages *all, const ir_instr *instr)
{
    if (instr->kind == IR_ALU) {
        note_alu(all, instr);
        return;
    }
    if (instr->kind == IR_INTRINSIC) {
        note_intrinsic(all, instr);
        return;
    }
    for (unsigned n = 0; n < instr->num_srcs; n++) {
        if (instr->kind == IR_PHI)
            note_copy(all, instr->srcs[n].def, instr);
        else if (instr->kind == IR_DEREF ||
                 (instr->kind == IR_TEX && ir_tex_src_base(instr, n) != IR_BASE_FLOAT))
            note_whole(all, instr->srcs[n].def, USED_AS_INDEX);
    }
}

static void add_landmarks(arena *a, landmarks *found, const ir_instr *alu)
{
    if (alu->kind != IR_ALU || alu_fact_output_type(alu->op) != ALU_BASE_TYPE_BOOL)
        return;
    ir_foreach_src (src, alu) {
        const ir_instr *def = src->def;
        unsigned channel = ir_swizzle_get(src->swizzle, 0);
        if (def->kind != IR_CONST || def->bit_size == 1)
            continue;
        if (alu_src_fact_input_type(alu->op, 0) == ALU_BASE_TYPE_FLOAT)
            VECTOR_PUSH(a, found->floats, ir_float_value(def->values[channel], def->bit_size));
        else
            VECTOR_PUSH(a, found->integers, ir_const_signed(def, channel));
    }
}

/* Notes the condition of the if whose arm `block` ends, if the block leaves a loop. */
static void note_loop_exit(usages *all, const ir_block *block)
{
    const ir_instr *jump = ir_block_jump(block);
    const ir_if *branch = ir_as_if(block->node.list->owner);
    if (branch && jump && jump->op == IR_JUMP_BREAK)
        note(all, branch->condition.def, 0, BOUNDS_LOOP);
}

usages *usage_find(arena *a, const ir_function *function, landmarks *found)
{
    usages *all = ARENA_ARRAY(a, usages, function->num_ids);
    bool has_loop = false;
    /* A second sweep carries what the first found round the loops. */
    for (unsigned sweep = 0; sweep < 1U + has_loop; sweep++) {
        ir_foreach_block_reverse (block, function) {
            has_loop |= ir_as_loop(block->node.next) != NULL;
            note_loop_exit(all, block);
            ir_foreach_instr_reverse (instr, block) {
                note_sources(all, instr);
                if (sweep == 0)
                    add_landmarks(a, found, instr);
            }
        }
    }
    return all;
}
