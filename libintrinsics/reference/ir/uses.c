/* Snapshots of who uses each value. */
#include "ir/uses.h"

uint32_t *ir_count_uses(arena *scratch, ir_function *function)
{
    /* ir_find_uses() needs the one more. */
    uint32_t *counts = ARENA_ARRAY(scratch, uint32_t, (size_t)function->num_ids + 1);
    ir_foreach_block (block, function) {
        for (const ir_instr *instr = block->first; instr; instr = instr->next) {
            ir_foreach_src (src, instr)
                counts[ir_resolve(src)->id]++;
        }
        const ir_if *branch = ir_as_if(block->node.next);
        if (branch)
            counts[ir_if_condition(branch)->id]++;
    }
    return counts;
}

static void add_use(ir_uses *uses, ir_src *src, ir_instr *instr)
{
    uses->all[--uses->start[ir_resolve(src)->id]] = (ir_use){src, instr};
}

ir_uses ir_find_uses(arena *scratch, ir_function *function)
{
    /* Each `start` begins as the end of its group, which is then filled backwards. */
    ir_uses uses = {.start = ir_count_uses(scratch, function)};
    for (uint32_t id = 1; id <= function->num_ids; id++)
        uses.start[id] += uses.start[id - 1];
    uses.all = ARENA_ARRAY(scratch, ir_use, uses.start[function->num_ids]);

    ir_foreach_block_reverse (block, function) {
        ir_if *branch = ir_as_if(block->node.next);
        if (branch)
            add_use(&uses, &branch->condition, NULL);
        ir_foreach_instr_reverse (instr, block) {
            for (unsigned i = instr->num_srcs; i-- > 0;)
                add_use(&uses, &instr->srcs[i], instr);
        }
    }
    return uses;
}
