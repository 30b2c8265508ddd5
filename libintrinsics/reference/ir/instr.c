/* Making, placing and removing instructions. One allocation holds it, its sources and its payload.
 */
#include "ir/ir.h"

#include <string.h>

static size_t payload_size(ir_instr_kind kind, unsigned op, unsigned num_components)
{
    switch (kind) {
    case IR_INTRINSIC:
        return intr_num_index_words(op) * sizeof(uint32_t);
    case IR_CONST:
        return num_components * sizeof(uint64_t);
    case IR_DEREF:
        return sizeof(ir_deref);
    case IR_TEX:
        return sizeof(ir_tex);
    case IR_JUMP:
        return op >= IR_JUMP_GOTO ? sizeof(ir_block *[2]) : 0;
    default:
        return 0;
    }
}

size_t ir_payload_size(const ir_instr *instr)
{
    return payload_size(instr->kind, instr->op, instr->num_components);
}

ir_instr *ir_instr_create(ir_function *function, ir_instr_kind kind, unsigned op, unsigned num_srcs,
                          unsigned num_components, unsigned bit_size)
{
    size_t payload = payload_size(kind, op, num_components);
    ir_instr *instr = arena_alloc(&function->shader->arena,
                                  sizeof(ir_instr) + num_srcs * sizeof(ir_src) + payload);
    instr->values = (uint64_t *)(instr->srcs + num_srcs);
    instr->id = function->num_ids++;
    instr->number = num_components ? function->next_number++ : 0;
    instr->num_srcs = num_srcs;
    instr->op = (uint16_t)op;
    instr->kind = (uint8_t)kind;
    instr->num_components = (uint8_t)num_components;
    instr->bit_size = (uint8_t)bit_size;
    return instr;
}

ir_instr *ir_instr_clone_wider(ir_function *function, const ir_instr *instr, unsigned extra)
{
    ir_instr *copy = ir_instr_create(function, instr->kind, instr->op, instr->num_srcs + extra,
                                     instr->num_components, instr->bit_size);
    copy->line = instr->line;
    copy->wording = instr->wording;
    copy->flags = instr->flags & IR_ALU_FLAGS;
    memcpy(copy->srcs, instr->srcs, instr->num_srcs * sizeof(ir_src));
    if (instr->kind == IR_CALL)
        copy->callee = instr->callee;
    else
        memcpy(copy->values, instr->values, ir_payload_size(instr));
    return copy;
}

ir_instr *ir_instr_clone(ir_function *function, const ir_instr *instr)
{
    return ir_instr_clone_wider(function, instr, 0);
}

const char *ir_op_name(const ir_instr *instr)
{
    if (ir_is_opaque(instr))
        return instr->wording->name;
    return instr->kind == IR_ALU ? alu_name(instr->op)
                                 : intr_name(intr_op_printed_as(instr->op, instr->op));
}

void ir_remove_src(ir_instr *instr, unsigned i)
{
    instr->num_srcs--;
    memmove(&instr->srcs[i], &instr->srcs[i + 1], (instr->num_srcs - i) * sizeof(ir_src));
    ir_touch(instr);
}

static uint32_t line_near(const ir_instr *instr)
{
    if (instr->next)
        return instr->next->line;
    return instr->prev ? instr->prev->line : instr->block->node.line;
}

void ir_insert(ir_cursor where, ir_instr *instr)
{
    ir_block *block = where.before ? where.before->block : where.block;
    instr->block = block;
    instr->next = where.before;
    instr->prev = where.before ? where.before->prev : block->last;
    *(instr->prev ? &instr->prev->next : &block->first) = instr;
    *(instr->next ? &instr->next->prev : &block->last) = instr;
    ir_touch(instr);
    if (instr->line == 0)
        instr->line = line_near(instr);
    if (instr->kind == IR_JUMP)
        ir_edges_changed(block->function);
}

void ir_remove(ir_instr *instr)
{
    ir_block *block = instr->block;
    *(instr->prev ? &instr->prev->next : &block->first) = instr->next;
    *(instr->next ? &instr->next->prev : &block->last) = instr->prev;
    instr->block = NULL;
    if (instr->kind == IR_JUMP)
        ir_edges_changed(block->function);
}

void ir_move(ir_cursor where, ir_instr *instr)
{
    if (where.before == instr)
        return;
    ir_remove(instr);
    ir_insert(where, instr);
}

void ir_replace(ir_instr *old, ir_instr *value)
{
    value = ir_resolve(&(ir_src){.def = value});
    old->block->function->has_stale_srcs = true;
    ir_remove(old);
    /* Only a phi that nothing ever feeds can stand for itself. */
    if (value == old) {
        old->flags |= IR_UNREACHED;
        return;
    }
    old->replacement = value;
    old->flags |= IR_REPLACED;
}
