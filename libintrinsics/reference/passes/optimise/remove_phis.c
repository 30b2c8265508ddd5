/*
 * remove-phis: replaces a phi that has no choice to make.
 *
 *     %3 = phi b0: %1, b4: %3, b5: %2 (undefined)    ->    %1
 *
 * Sources do not count if they are the phi itself, undefs, or from unreachable blocks. Equal
 * constants and equal ALU instructions count as one, which is made anew ahead of the branch.
 */
#include "passes/registry.h"

#include "passes/optimise/equality.h"

/* A phi to look at again if another goes. */
typedef struct watcher {
    struct watcher *next;
    ir_instr *phi;
} watcher;

typedef struct remover {
    arena *scratch;
    watcher **watchers;       /* by the id of the phi that they watch */
    VECTOR(ir_instr *) again; /* each has IR_MARK, so that it is here only once */
} remover;

/* Only a phi can yet turn into something else. */
static void watch(remover *r, ir_instr *phi, const ir_instr *obstacle)
{
    if (obstacle->kind != IR_PHI)
        return;
    watcher *w = ARENA_NEW(r->scratch, watcher);
    *w = (watcher){r->watchers[obstacle->id], phi};
    r->watchers[obstacle->id] = w;
}

static void alert_watchers(remover *r, const ir_instr *gone)
{
    for (const watcher *w = r->watchers[gone->id]; w; w = w->next) {
        if (!(w->phi->flags & IR_MARK))
            VECTOR_PUSH(r->scratch, r->again, w->phi);
        w->phi->flags |= IR_MARK;
    }
}

static bool are_interchangeable(const ir_instr *a, const ir_instr *b)
{
    return a == b ||
           ((a->kind == IR_CONST || a->kind == IR_ALU) &&
            (a->flags & IR_ALU_FLAGS) == (b->flags & IR_ALU_FLAGS) && instrs_are_equal(a, b));
}

/* False if the phi chooses between values. Otherwise `*only` is its value, or NULL if it has none.
 */
static bool find_only_value(remover *r, ir_instr *phi, ir_instr **only)
{
    ir_foreach_src (src, phi) {
        ir_instr *value = ir_resolve(src);
        if (value == phi || value->kind == IR_UNDEF || !src->pred->reachable)
            continue;
        if (*only && !are_interchangeable(*only, value)) {
            watch(r, phi, *only);
            watch(r, phi, value);
            return false;
        }
        *only = *only ? *only : value;
    }
    return true;
}

/* The value itself if it is there by the end of the block, or else a copy made there, or NULL. */
static ir_instr *make_available(ir_instr *value, ir_block *block)
{
    if (ir_dominates(value->block, block))
        return value;
    if (value->kind != IR_CONST && value->kind != IR_ALU)
        return NULL;
    ir_foreach_src (src, value) {
        if (!ir_dominates(ir_resolve(src)->block, block))
            return NULL;
    }
    ir_builder b = ir_builder_at(ir_block_end(block));
    return ir_build(&b, ir_instr_clone(block->function, value));
}

static bool remove_if_trivial(remover *r, ir_instr *phi)
{
    ir_instr *only = NULL;
    if (!phi->block || !find_only_value(r, phi, &only))
        return false;
    ir_block *ahead = phi->block->idom;
    ir_builder b = ir_builder_at(ir_block_end(ahead));
    ir_instr *value =
        only ? make_available(only, ahead) : ir_build_undef(&b, phi->num_components, phi->bit_size);
    if (only && !value) {
        watch(r, phi, only);
        return false;
    }
    ir_replace(phi, value);
    alert_watchers(r, phi);
    return true;
}

static bool remove_phis(pass_context *context, ir_function *function)
{
    remover r = {.scratch = context->scratch,
                 .watchers = ARENA_ARRAY(context->scratch, watcher *, function->num_ids)};
    ir_require_cfg(function);
    bool progress = false;
    for (uint32_t i = 0; i < function->num_blocks; i++) {
        if (!function->blocks[i]->idom)
            continue;
        ir_foreach_phi (phi, function->blocks[i])
            progress |= remove_if_trivial(&r, phi);
    }
    while (r.again.count > 0) {
        ir_instr *phi = VECTOR_POP(r.again);
        phi->flags &= (uint16_t)~IR_MARK;
        remove_if_trivial(&r, phi);
    }
    return progress;
}

static bool run(pass_context *context)
{
    return pass_each_function(context, remove_phis);
}

const pass pass_remove_phis = {
    .name = "remove-phis",
    .summary = "replace phis whose sources are all one value",
    .tables = "",
    .run = run,
};
