/*
 * cse: replaces an instruction by an equal one that dominates it.
 *
 * The table says which calls qualify. Most are those that give one result wherever they run. The
 * others, such as derivatives, depend on which lanes run them. A dominating one has had at least
 * the lanes of the later one, unless it is in a loop that those lanes have left one by one.
 *
 * Tables: can_cse, can_reorder.
 */
#include "passes/optimise/optimise.h"

#include "passes/optimise/equality.h"

/* The latest of each class of equal instructions. Open addressing, at most half full. */
typedef struct value_table {
    ir_instr **slots;
    uint32_t *hashes;
    unsigned bits;
} value_table;

static value_table table_for(arena *scratch, const ir_function *function)
{
    unsigned bits = 1;
    while (UINT64_C(1) << bits < UINT64_C(2) * function->num_ids)
        bits++;
    size_t size = (size_t)1 << bits;
    return (value_table){ARENA_ARRAY(scratch, ir_instr *, size),
                         ARENA_ARRAY(scratch, uint32_t, size), bits};
}

/* The slot of the instruction's class, which is empty if it is the first. */
static ir_instr **find_class(value_table *table, const ir_instr *instr)
{
    uint32_t hash = instr_hash(instr);
    uint32_t mask = UINT32_MAX >> (32 - table->bits);
    uint32_t at = hash >> (32 - table->bits);
    while (table->slots[at] &&
           (table->hashes[at] != hash || !instrs_are_equal(table->slots[at], instr)))
        at = (at + 1) & mask;
    table->hashes[at] = hash;
    return &table->slots[at];
}

static bool is_candidate(const ir_instr *instr)
{
    if (instr->kind == IR_INTRINSIC)
        return IR_ASK(can_cse, instr);
    return ir_has_result(instr);
}

static bool depends_on_lanes(const ir_instr *instr)
{
    if (instr->kind == IR_TEX)
        return ir_tex_has_implicit_derivative(instr);
    return instr->kind == IR_INTRINSIC && !IR_ASK(can_reorder, instr);
}

static bool can_stand_for(const ir_instr *earlier, const ir_instr *later)
{
    if (!ir_dominates(earlier->block, later->block))
        return false;
    const ir_loop *loop = earlier->block->loop;
    bool loop_has_ended = loop && ir_block_after(&loop->node)->index <= later->block->index;
    return !loop_has_ended || !depends_on_lanes(later);
}

static bool merge_equals(pass_context *context, ir_function *function)
{
    ir_require_cfg(function);
    value_table table = table_for(context->scratch, function);
    bool progress = false;
    for (uint32_t i = 0; i < function->num_blocks; i++) {
        ir_foreach_instr (instr, function->blocks[i]) {
            if (!is_candidate(instr))
                continue;
            ir_instr **latest = find_class(&table, instr);
            if (!*latest || !can_stand_for(*latest, instr)) {
                *latest = instr;
                continue;
            }
            if (instr->kind == IR_ALU)
                instr_absorb_flags(*latest, instr);
            ir_replace(instr, *latest);
            progress = true;
        }
    }
    return progress;
}

static bool run(pass_context *context)
{
    return pass_each_function(context, merge_equals);
}

const pass pass_cse = {
    .name = "cse",
    .summary = "reuse the result of an equal instruction that has already run",
    .tables = "can_cse can_reorder",
    .run = run,
};
