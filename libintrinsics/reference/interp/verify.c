/*
 * The checks behind --verify. Each tries seed after seed: a few at least, and more while code that
 * it cares about has not been reached, within a budget that is linear in the size of the shader.
 */
#include <inttypes.h>

#include "interp/coverage.h"
#include "interp/trial.h"

enum {
    MIN_CONCLUSIVE_SEEDS = 6,
    MAX_SEEDS = 48,
    /* In steps, to which each adds a multiple of the number of instructions. */
    SHORT_RUN = 10000,
    BUDGET = 20000,
    LONG_RUN = 1000000,
};

typedef struct check {
    pipeline before;
    pipeline after;     /* of no stages, in a check of uniformity */
    bool one_primitive; /* for that check */
    coverage coverage;

    unsigned num_seeds, num_conclusive;
    uint64_t steps_taken;
    bool ran_out_of_steps;
    buffer obstacle;   /* why the first inconclusive seed was */
    buffer difference; /* what the mismatch is */
} check;

static interp_verdict give_up(check *c, const machine *m)
{
    if (c->obstacle.length == 0)
        buffer_puts(&c->obstacle, m->reason);
    c->ran_out_of_steps |= m->outcome == RUN_TOO_LONG;
    return INTERP_INCONCLUSIVE;
}

static interp_verdict compare(check *c, const trial *before, const trial *after)
{
    const machine *end = trial_end(after);
    if (end->outcome == RUN_UNSUPPORTED)
        return give_up(c, end);
    if (end->outcome != RUN_FINISHED) {
        buffer_printf(&c->difference, "only the result %s", end->reason);
        return INTERP_MISMATCH;
    }
    for (unsigned i = 0; i < before->count; i++) {
        if (observations_allow(&before->stages[i].seen, &after->stages[i].seen, &c->difference))
            continue;
        if (i > 0)
            buffer_puts(&c->difference, ", in the next stage");
        if (after->stages[i].checks_alignment && after->stages[i].saw_misalignment)
            buffer_puts(&c->difference, "; an access is not aligned as it claims");
        return INTERP_MISMATCH;
    }
    return INTERP_CONCLUSIVE;
}

static interp_verdict hold_to(check *c, const trial *before, world *w)
{
    /* Lowering makes code longer, but only an endless loop takes this much longer. */
    uint64_t limit = 64 * trial_steps(before) + 4 * pipeline_num_instrs(&c->after) + LONG_RUN;
    trial after;
    trial_run(&after, &c->after, &(machine){.world = w, .step_limit = limit}, before);
    interp_verdict found = compare(c, before, &after);
    trial_free(&after);
    return found;
}

static interp_verdict try_world(check *c, world *w, uint64_t step_limit)
{
    bool compares = c->after.count > 0;
    machine settings = {
        .world = w,
        .step_limit = step_limit + 16 * pipeline_num_instrs(&c->before),
        .is_reference = compares,
        .checks_uniformity = !compares,
    };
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
        found = hold_to(c, &before, w);
    }
    c->steps_taken += trial_steps(&before);
    trial_free(&before);
    return found;
}

static interp_verdict try_seed(check *c, uint64_t seed, bool is_long)
{
    world w = pipeline_world(&c->before, seed);
    if (c->after.count == 0) {
        /* Two primitives must fit in a subgroup for a flat input to be seen to vary. */
        w.subgroup_size = w.max_lanes = MAX_SUBGROUP_SIZE;
        w.max_lanes *= c->before.stages[0].crosses_lanes ? 2 : 1;
        w.one_primitive = c->one_primitive;
    }
    if (is_long)
        w.max_lanes = c->after.count > 0 ? QUAD_SIZE : MAX_SUBGROUP_SIZE;
    interp_verdict found = try_world(c, &w, is_long ? LONG_RUN : SHORT_RUN);
    world_free(&w);
    c->num_seeds++;
    if (found == INTERP_CONCLUSIVE) {
        c->num_conclusive++;
        coverage_credit_last_run(&c->coverage);
    }
    return found;
}

static bool wants_another_seed(const check *c)
{
    uint64_t budget = BUDGET + 8 * pipeline_num_instrs(&c->before);
    if (c->num_seeds >= MAX_SEEDS || c->steps_taken > (c->num_conclusive > 0 ? 1 : 3) * budget)
        return false;
    return c->num_conclusive < MIN_CONCLUSIVE_SEEDS || c->coverage.unreached.count > 0;
}

/* Leaves `*seed` at the one that showed a mismatch. */
static interp_verdict search(check *c, uint64_t *seed)
{
    uint64_t first = *seed;
    for (; wants_another_seed(c); ++*seed) {
        if (try_seed(c, *seed, false) == INTERP_MISMATCH)
            return INTERP_MISMATCH;
    }
    if (c->num_conclusive > 0)
        return INTERP_CONCLUSIVE;
    /* A long loop gets one chance, on few lanes that mostly agree and so cost little. */
    *seed = first | 1;
    return c->ran_out_of_steps ? try_seed(c, *seed, true) : INTERP_INCONCLUSIVE;
}

/* `watched` says what the coverage is of. Frees the check. */
static interp_verdict conclude(buffer *out, const char *name, check *c, uint64_t seed,
                               const char *watched)
{
    interp_verdict found = search(c, &seed);
    size_t reached = c->coverage.num_reached;
    buffer_printf(out, "verify: %s: ", name);
    if (found == INTERP_MISMATCH)
        buffer_printf(out, "mismatch with seed %" PRIu64 ": %s\n", seed,
                      buffer_text(&c->difference));
    else if (found == INTERP_INCONCLUSIVE)
        buffer_printf(out, "inconclusive: %s\n", buffer_text(&c->obstacle));
    else
        buffer_printf(out, "conclusive with %u of %u seeds, through %zu of %zu %s\n",
                      c->num_conclusive, c->num_seeds, reached,
                      reached + c->coverage.unreached.count, watched);
    buffer_free(&c->obstacle);
    buffer_free(&c->difference);
    coverage_free(&c->coverage);
    pipeline_free(&c->before);
    pipeline_free(&c->after);
    return found;
}

interp_verdict interp_verify_pass(buffer *out, const char *name, interp_pipeline before,
                                  interp_pipeline after, uint64_t seed)
{
    check c = {0};
    pipeline_prepare(&c.before, before);
    pipeline_prepare(&c.after, after);
    for (unsigned i = 0; i < c.before.count; i++)
        coverage_watch_changes(&c.coverage, &c.before.stages[i], &c.after.stages[i]);
    return conclude(out, name, &c, seed, "changed instructions");
}

interp_verdict interp_verify_against(buffer *out, const char *name, interp_pipeline before,
                                     interp_pipeline after, uint64_t seed)
{
    check c = {0};
    pipeline_prepare(&c.before, before);
    pipeline_prepare(&c.after, after);
    coverage_watch_all(&c.coverage, &c.after.stages[0]);
    return conclude(out, name, &c, seed, "instructions");
}

interp_verdict interp_verify_uniformity(buffer *out, const char *name, const ir_shader *shader,
                                        bool one_primitive, uint64_t seed)
{
    check c = {.one_primitive = one_primitive};
    pipeline_prepare(&c.before, (interp_pipeline){shader, NULL});
    coverage_watch_all(&c.coverage, &c.before.stages[0]);
    return conclude(out, name, &c, seed, "instructions");
}
