/* Finishes the work that replacing values and editing control flow put off. */
#include <string.h>

#include "ir/builder.h"

/* At the start of the function, where it dominates every use. */
static ir_instr *undef_like(ir_function *function, const ir_instr *value)
{
    ir_builder b = ir_builder_at(ir_block_start(ir_first_block(&function->body)));
    return ir_build_undef(&b, value->num_components, value->bit_size);
}

static bool matches_preds(ir_instr *phi)
{
    const ir_block *block = phi->block;
    bool matches = phi->num_srcs == block->num_preds;
    for (unsigned i = 0; i < phi->num_srcs; i++) {
        phi->srcs[i].pred = ir_phi_pred(phi, i);
        matches = matches && phi->srcs[i].pred == block->preds[i];
    }
    return matches;
}

static void repair_phi(arena *scratch, ir_instr *phi)
{
    const ir_block *block = phi->block;
    ir_src *srcs = ARENA_ARRAY(scratch, ir_src, block->num_preds);
    ir_foreach_src (src, phi) {
        int position = ir_pred_position(block, src->pred);
        if (position >= 0)
            srcs[position] = *src;
    }
    ir_instr *undef = NULL;
    for (uint32_t i = 0; i < block->num_preds; i++) {
        if (srcs[i].def)
            continue;
        undef = undef ? undef : undef_like(block->function, phi);
        srcs[i] = (ir_src){.def = undef, .pred = block->preds[i]};
    }
    if (block->num_preds > phi->num_srcs) {
        ir_instr *wider =
            ir_instr_clone_wider(block->function, phi, block->num_preds - phi->num_srcs);
        ir_insert(ir_before(phi), wider);
        ir_replace(phi, wider);
        phi = wider;
    }
    phi->num_srcs = block->num_preds;
    memcpy(phi->srcs, srcs, block->num_preds * sizeof(ir_src));
}

static void settle_phis(ir_function *function)
{
    arena scratch = {0};
    ir_require_cfg(function);
    for (uint32_t i = 0; i < function->num_blocks; i++) {
        ir_foreach_phi (phi, function->blocks[i]) {
            if (!matches_preds(phi))
                repair_phi(&scratch, phi);
        }
    }
    arena_free(&scratch);
}

static bool is_stale(const ir_src *src)
{
    return src->def->flags & (IR_REPLACED | IR_UNREACHED);
}

static void settle_src(ir_function *function, ir_src *src)
{
    ir_instr *def = ir_resolve(src);
    if (def->flags & IR_UNREACHED) {
        /* Forwarding lets its other uses share the undef. */
        def->replacement = undef_like(function, def);
        def->flags |= IR_REPLACED;
        def = def->replacement;
    }
    src->def = def;
}

static void settle_srcs(ir_function *function)
{
    ir_foreach_block (block, function) {
        for (ir_instr *instr = block->first; instr; instr = instr->next) {
            ir_foreach_src (src, instr) {
                if (is_stale(src)) {
                    settle_src(function, src);
                    ir_touch(instr);
                }
            }
        }
        ir_if *branch = ir_as_if(block->node.next);
        if (branch && is_stale(&branch->condition))
            settle_src(function, &branch->condition);
    }
}

void ir_settle(ir_function *function)
{
    if (function->has_stale_phis)
        settle_phis(function);
    if (function->has_stale_srcs)
        settle_srcs(function);
    function->has_stale_phis = function->has_stale_srcs = false;
}
