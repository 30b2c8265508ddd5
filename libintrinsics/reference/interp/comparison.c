/* Runs the reference, and holds the other pipeline to it. */
#include "interp/comparison.h"

/* Lowering makes code longer, but only an endless loop takes this many more steps. */
#define ENDLESS 1000000

static interp_verdict give_up(comparison *c, const machine *m)
{
    c->was_misled |= m->outcome == RUN_MISLED;
    if (m->outcome == RUN_MISLED)
        buffer_free(&c->obstacle);
    if (c->obstacle.length == 0)
        buffer_puts(&c->obstacle, m->reason);
    c->ran_out_of_steps |= m->outcome == RUN_TOO_LONG;
    return INTERP_INCONCLUSIVE;
}

/* Poison may come from a claim that was broken. One that the reference breaks too is no clue. */
static interp_verdict explain_mismatch(comparison *c, const trial *before, const trial *after)
{
    for (unsigned i = 0; i < after->count; i++) {
        const char *breach = after->stages[i].ledger.breach;
        const char *old = before->stages[i].ledger.breach;
        if (breach && (!old || strcmp(old, breach) != 0))
            buffer_printf(&c->difference, "; %s", breach);
    }
    return INTERP_MISMATCH;
}

static interp_verdict compare(comparison *c, const trial *before, const trial *after)
{
    const machine *end = trial_end(after);
    if (end->outcome == RUN_UNSUPPORTED)
        return give_up(c, end);
    if (end->outcome != RUN_FINISHED) {
        buffer_printf(&c->difference, "only the result %s", end->reason);
        return explain_mismatch(c, before, after);
    }
    for (unsigned i = 0; i < before->count; i++) {
        if (observations_allow(&before->stages[i].seen, &after->stages[i].seen, &c->difference))
            continue;
        if (i > 0)
            buffer_puts(&c->difference, ", in the next stage");
        return explain_mismatch(c, before, after);
    }
    return INTERP_CONCLUSIVE;
}

/* Holds the result to what `shown` observed, and to the claims of `reference`. */
static interp_verdict hold_to(comparison *c, const trial *shown, const trial *reference)
{
    const machine *first = &shown->stages[0];
    machine settings = {
        .world = first->world,
        .step_limit = 64 * trial_steps(shown) + 4 * pipeline_num_instrs(&c->after) + ENDLESS,
        .is_exacting = first->is_exacting,
    };
    trial after;
    trial_run(&after, &c->after, &settings, reference);
    interp_verdict found = compare(c, shown, &after);
    trial_free(&after);
    return found;
}

/* The second half of the check of claims: see claims.h. It doubles the cost, so few seeds get it.
 */
static interp_verdict hold_exactingly(comparison *c, const trial *reference, machine *settings)
{
    if (settings->world->seed % 4 != 0 ||
        !(reference->stages[0].ledger.is_mixed || trial_end(reference)->ledger.is_mixed))
        return INTERP_CONCLUSIVE;
    settings->is_exacting = true;
    trial again;
    trial_run(&again, &c->before, settings, reference);
    bool differs = trial_end(&again)->outcome == RUN_FINISHED &&
                   hold_to(c, &again, reference) == INTERP_MISMATCH;
    trial_free(&again);
    return differs ? INTERP_MISMATCH : INTERP_CONCLUSIVE;
}

static void start_crediting(pipeline *p)
{
    for (unsigned i = 0; i < p->count; i++)
        p->stages[i].first_credited_run = p->stages[i].num_runs + 1;
}

interp_verdict comparison_try(comparison *c, world *w, uint64_t step_limit)
{
    bool compares = c->after.count > 0;
    machine settings = {
        .world = w,
        .step_limit = step_limit,
        .is_reference = compares,
        .checks_uniformity = !compares,
    };
    buffer_free(&c->difference);
    start_crediting(&c->before);
    start_crediting(&c->after);
    trial before;
    trial_run(&before, &c->before, &settings, NULL);
    const machine *end = trial_end(&before);
    interp_verdict found = INTERP_CONCLUSIVE;
    if (end->outcome == RUN_NOT_UNIFORM) {
        buffer_puts(&c->difference, end->reason);
        found = INTERP_MISMATCH;
    } else if (end->outcome != RUN_FINISHED) {
        found = give_up(c, end);
    } else if (compares) {
        found = hold_to(c, &before, &before);
        if (found == INTERP_CONCLUSIVE)
            found = hold_exactingly(c, &before, &settings);
    }
    c->steps_taken += trial_steps(&before);
    if (found == INTERP_CONCLUSIVE && trial_steps(&before) > c->longest_run)
        c->longest_run = trial_steps(&before);
    trial_free(&before);
    return found;
}

void comparison_free(comparison *c)
{
    buffer_free(&c->obstacle);
    buffer_free(&c->difference);
    pipeline_free(&c->before);
    pipeline_free(&c->after);
}
