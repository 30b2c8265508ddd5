/* Finds changed code by pairing instructions on their ids, which a clone keeps. */
#include "interp/coverage.h"

static void watch(coverage *c, const program *p, const ir_instr *instr)
{
    VECTOR_PUSH(&c->arena, c->unreached, ((watched_step){p, program_step(p, instr)}));
}

/* A pass can move a variable without touching the derefs that name it. */
static bool names_changed_variable(const ir_instr *old, const ir_instr *now)
{
    if (!ir_is_deref(old, IR_DEREF_VAR) || !ir_is_deref(now, IR_DEREF_VAR))
        return false;
    const ir_variable *a = old->deref->var;
    const ir_variable *b = now->deref->var;
    return a->id != b->id || a->mode != b->mode || a->location != b->location ||
           a->component != b->component || strcmp(a->type->name, b->type->name) != 0;
}

static void watch_function(coverage *c, const program *before, const ir_function *old_function,
                           const program *after, const ir_function *function)
{
    const ir_instr **old = ARENA_ARRAY(&c->arena, const ir_instr *, old_function->num_ids);
    ir_foreach_block (block, old_function) {
        ir_foreach_instr (instr, block)
            old[instr->id] = instr;
    }
    ir_foreach_block (block, function) {
        ir_foreach_instr (instr, block) {
            const ir_instr *was = instr->id < old_function->num_ids ? old[instr->id] : NULL;
            if (!was || (instr->flags & IR_CHANGED) || names_changed_variable(was, instr))
                watch(c, after, instr);
            if (was)
                old[instr->id] = NULL;
        }
    }
    for (uint32_t id = 0; id < old_function->num_ids; id++) {
        if (old[id])
            watch(c, before, old[id]);
    }
}

void coverage_watch_changes(coverage *c, const program *before, const program *after)
{
    const ir_function *old = ir_skip_declarations(before->shader->first_function);
    ir_foreach_function (function, after->shader) {
        while (old && old->id < function->id)
            old = ir_skip_declarations(old->next);
        if (old && old->id == function->id)
            watch_function(c, before, old, after, function);
    }
}

void coverage_watch_all(coverage *c, const program *p)
{
    ir_foreach_function (function, p->shader) {
        ir_foreach_block (block, function) {
            ir_foreach_instr (instr, block)
                watch(c, p, instr);
        }
    }
}

void coverage_credit_last_run(coverage *c)
{
    size_t kept = 0;
    for (size_t i = 0; i < c->unreached.count; i++) {
        watched_step watched = c->unreached.items[i];
        if (watched.step->last_run == watched.program->num_runs)
            c->num_reached++;
        else
            c->unreached.items[kept++] = watched;
    }
    c->unreached.count = kept;
}

void coverage_free(coverage *c)
{
    arena_free(&c->arena);
}
