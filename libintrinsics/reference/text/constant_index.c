/*
 * Mesa prints a constant array index as "[3]", which does not say which load_const it is:
 *
 *     32 %9 = load_const (0x00000003)
 *     32 %10 = deref_array &(*%8)[3] (shader_temp vec2)
 *
 * Each such index is given the nearest dominating constant of its value that nothing else uses, or
 * failing that the nearest of any, so no constant is added and none is left dead. In text that was
 * written by hand there may be none, and then one is made.
 */
#include "ir/builder.h"
#include "ir/uses.h"
#include "text/reader.h"

/* A stack of the constants that have one value. */
typedef struct candidate {
    ir_instr *constant;
    struct candidate *below;
} candidate;

typedef struct matcher {
    body_reader *body;
    uint32_t *uses;
    map unused[7], all[7]; /* by the logarithm of the bit size, then by value */
} matcher;

static void **stack_for(matcher *m, map *stacks, unsigned bit_size, uint64_t value)
{
    return map_slot_number(&m->body->scratch, &stacks[__builtin_ctz(bit_size)], value);
}

static void push(matcher *m, map *stacks, ir_instr *constant)
{
    candidate *top = ARENA_NEW(&m->body->scratch, candidate);
    void **stack = stack_for(m, stacks, constant->bit_size, constant->values[0]);
    *top = (candidate){constant, *stack};
    *stack = top;
}

/* The walk has left the subtree of a constant that does not dominate, so that one can go. */
static ir_instr *nearest(void **stack, const ir_block *block, bool take)
{
    candidate *top = *stack;
    while (top && !ir_dominates(top->constant->block, block))
        top = top->below;
    *stack = top && take ? top->below : top;
    return top ? top->constant : NULL;
}

static void attach(matcher *m, ir_instr *deref, uint64_t value)
{
    ir_instr *index = nearest(stack_for(m, m->unused, deref->bit_size, value), deref->block, true);
    if (index)
        m->uses[index->id]++;
    else
        index = nearest(stack_for(m, m->all, deref->bit_size, value), deref->block, false);
    if (!index) {
        ir_builder b = ir_builder_at(ir_before(deref));
        index = ir_build_uint(&b, value, deref->bit_size);
        index->flags = 0;
    }
    deref->srcs[1].def = index;
}

static void visit(matcher *m, ir_block *block, uint32_t num_counted)
{
    ir_foreach_instr (instr, block) {
        if (instr->kind == IR_CONST && instr->num_components == 1 && instr->id < num_counted) {
            push(m, m->all, instr);
            if (m->uses[instr->id] == 0)
                push(m, m->unused, instr);
        }
        if (instr->kind != IR_DEREF || instr->num_srcs < 2 ||
            instr->srcs[0].def != instr->srcs[1].def)
            continue;
        const uint64_t *value = map_find_number(&m->body->constant_indices, instr->id);
        if (value)
            attach(m, instr, *value);
    }
}

void attach_constant_indices(body_reader *body)
{
    if (body->constant_indices.count == 0)
        return;
    ir_function *function = body->function;
    uint32_t num_counted = function->num_ids;
    uint32_t *uses = ir_count_uses(&body->scratch, function);

    ir_block **preorder = ARENA_ARRAY(&body->scratch, ir_block *, function->num_blocks);
    uint32_t num_reachable = 0;
    for (uint32_t i = 0; i < function->num_blocks; i++) {
        if (function->blocks[i]->reachable) {
            preorder[function->blocks[i]->dom_first] = function->blocks[i];
            num_reachable++;
        }
    }
    matcher m = {.body = body, .uses = uses};
    for (uint32_t i = 0; i < num_reachable; i++)
        visit(&m, preorder[i], num_counted);

    /* Everything dominates an unreachable block, so there any earlier constant will do. */
    m = (matcher){.body = body, .uses = uses};
    for (uint32_t i = 0; num_reachable < function->num_blocks && i < function->num_blocks; i++)
        visit(&m, function->blocks[i], num_counted);
}
