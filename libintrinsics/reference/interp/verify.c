/*
 * The checks behind --verify and --against. Each tries a few seeds. While goals remain, it then
 * steers towards them; and if that fails, or shows a difference, it draws many more seeds. Every
 * stage has a budget that is linear in the size of the shader.
 */
#include <inttypes.h>

#include "interp/changes.h"
#include "interp/comparison.h"
#include "interp/constants.h"
#include "interp/stand_in.h"
#include "interp/steering.h"

enum {
    SEEDS_FOR_UNIFORMITY = 4,
    SEEDS_FOR_A_PASS = 6,
    /* Nothing else stands behind a shader that was changed elsewhere, and it is checked once. */
    SEEDS_FOR_A_STRANGER = 96,
    MAX_SEEDS = 256,
    MAX_IDLE_STEERINGS = 8,
    GOALS_A_STEERING = 32,
    MAX_NAMES = 5,
    /* In steps, to which each adds a multiple of the number of instructions. */
    SHORT_RUN = 10000,
    BUDGET = 20000,
    LONG_RUN = 1000000,
};

typedef struct check {
    comparison runs;
    coverage coverage;
    bool one_primitive; /* for a check of uniformity */
    unsigned wanted_seeds;

    uint64_t seed; /* the next to try, or the one that showed a mismatch */
    unsigned num_seeds, num_conclusive;
    bool needs_long_runs;
    bool steering_differed;
} check;

/* ---- Searching ---- */

static world next_world(const check *c, uint64_t seed)
{
    world w = pipeline_world(&c->runs.before, seed);
    bool compares = c->runs.after.count > 0;
    if (!compares) {
        /* Two primitives must fit in a subgroup for a flat input to be seen to vary. */
        w.subgroup_size = w.max_lanes = MAX_SUBGROUP_SIZE;
        w.max_lanes *= c->runs.before.stages[0].crosses_lanes ? 2 : 1;
        w.one_primitive = c->one_primitive;
    }
    if (c->needs_long_runs)
        w.max_lanes = compares ? QUAD_SIZE : MAX_SUBGROUP_SIZE;
    return w;
}

/* Extreme inputs and lies make endless loops, which must not cost much more than a plain run. */
static uint64_t step_limit(const check *c, const world *w)
{
    uint64_t size = pipeline_num_instrs(&c->runs.before);
    uint64_t usual = (c->needs_long_runs ? LONG_RUN : SHORT_RUN) + 16 * size;
    uint64_t frugal = 4 * (c->runs.longest_run + size) + SHORT_RUN / 10;
    return (w->extreme_odds > 0 || w->is_steered) && c->num_conclusive > 0 && frugal < usual
               ? frugal
               : usual;
}

static interp_verdict try_seed(check *c)
{
    world w = next_world(c, c->seed);
    interp_verdict found = comparison_try(&c->runs, &w, step_limit(c, &w));
    world_free(&w);
    c->num_seeds++;
    c->seed += found != INTERP_MISMATCH;
    if (found == INTERP_CONCLUSIVE) {
        c->num_conclusive++;
        coverage_credit(&c->coverage, false);
    }
    return found;
}

static uint64_t budget(const check *c)
{
    return BUDGET + 8 * pipeline_num_instrs(&c->runs.before);
}

/* Draws until `is_done`, or until `shares` budgets are spent. Returns false for a mismatch. */
static bool draw(check *c, bool (*is_done)(const check *), unsigned shares)
{
    uint64_t start = c->runs.steps_taken;
    while (!is_done(c) && c->num_seeds < MAX_SEEDS && !c->runs.was_misled &&
           c->runs.steps_taken - start <= shares * budget(c)) {
        if (try_seed(c) == INTERP_MISMATCH)
            return false;
    }
    return true;
}

static bool has_a_conclusive_seed(const check *c)
{
    return c->num_conclusive > 0 || c->num_seeds >= MAX_SEEDS / 4;
}

static bool has_enough_seeds(const check *c)
{
    return c->num_conclusive >= c->wanted_seeds || c->num_seeds >= 4 * c->wanted_seeds;
}

/* A real input is better evidence than a forced branch, so a few more are tried first. */
static bool has_looked_around(const check *c)
{
    return c->coverage.goals.count == 0 || c->num_seeds >= 2 * SEEDS_FOR_A_PASS;
}

static bool has_met_goals(const check *c)
{
    return !coverage_first_lack(&c->coverage);
}

static bool is_in(const pipeline *p, const program *stage)
{
    return stage == &p->stages[0] || stage == &p->stages[1];
}

/* Aims at some of the open goals of one pipeline, and returns that. */
static pipeline *aim(check *c, uint64_t seed)
{
    pipeline *aimed = NULL;
    const ir_block *last = NULL;
    size_t count = c->coverage.goals.count;
    size_t first = scramble(seed, 0) % count;
    for (size_t i = 0, num_aimed = 0; i < count && num_aimed < GOALS_A_STEERING; i++) {
        const goal *wanted = &c->coverage.goals.items[(first + i) % count];
        if (!(wanted->flags & GOAL_IS_REQUIRED) || wanted->was_forced ||
            (wanted->block == last && wanted->kind != GOAL_SPLIT))
            continue;
        if (!aimed)
            aimed = is_in(&c->runs.before, wanted->program) ? &c->runs.before : &c->runs.after;
        if (!is_in(aimed, wanted->program))
            continue;
        steering_aim(wanted, scramble(seed, i));
        last = wanted->block;
        num_aimed++;
    }
    return aimed;
}

static interp_verdict try_steering(check *c, uint64_t round)
{
    world w = next_world(c, c->seed + round);
    w.is_steered = true;
    pipeline *aimed = aim(c, w.seed);
    machine settings = {
        .world = &w,
        .step_limit = 2 * step_limit(c, &w),
        .max_rounds = c->runs.longest_run > SHORT_RUN / 8 ? 2 + (unsigned)round % 4 : 0,
    };
    trial scout;
    trial_run(&scout, aimed, &settings, NULL);
    bool leads_anywhere = trial_end(&scout)->outcome == RUN_FINISHED;
    c->runs.steps_taken += trial_steps(&scout);
    trial_free(&scout);
    for (unsigned i = 0; i < aimed->count; i++)
        steering_forget(&aimed->stages[i]);
    interp_verdict found =
        leads_anywhere ? comparison_try(&c->runs, &w, step_limit(c, &w)) : INTERP_INCONCLUSIVE;
    world_free(&w);
    return found;
}

static void steer(check *c)
{
    uint64_t start = c->runs.steps_taken;
    uint64_t allowance = 6 * budget(c);
    for (unsigned round = 0, idle = 0;
         !has_met_goals(c) && idle < MAX_IDLE_STEERINGS && c->runs.steps_taken - start <= allowance;
         round++) {
        size_t open = coverage_count(&c->coverage, GOAL_IS_REQUIRED, false);
        interp_verdict found = try_steering(c, round);
        if (found == INTERP_MISMATCH) {
            c->steering_differed = true;
            coverage_distrust_steering(&c->coverage);
            return;
        }
        if (found == INTERP_CONCLUSIVE)
            coverage_credit(&c->coverage, true);
        idle = coverage_count(&c->coverage, GOAL_IS_REQUIRED, false) < open ? 0 : idle + 1;
    }
}

static void find_constants(pipeline *p)
{
    for (unsigned i = 0; i < p->count; i++)
        constants_find(&p->stages[i]);
}

/* Returns false for a mismatch. */
static bool search(check *c)
{
    uint64_t first = c->seed;
    if (!draw(c, has_a_conclusive_seed, 2))
        return false;
    if (c->num_conclusive == 0 && c->runs.ran_out_of_steps) {
        /* A long loop gets one chance, on few lanes that mostly agree and so cost little. */
        c->needs_long_runs = true;
        c->seed = first | 1;
        if (try_seed(c) == INTERP_MISMATCH)
            return false;
    }
    if (c->num_conclusive == 0)
        return true;
    if (!c->needs_long_runs &&
        !draw(c, has_enough_seeds, c->wanted_seeds > SEEDS_FOR_A_PASS ? 2 : 1))
        return false;
    if (c->coverage.goals.count == 0)
        return true;
    find_constants(&c->runs.before);
    find_constants(&c->runs.after);
    coverage_drop_impossible(&c->coverage);
    if (!c->needs_long_runs && c->runs.steps_taken < budget(c) / 4 &&
        !draw(c, has_looked_around, 1))
        return false;
    steer(c);
    return c->needs_long_runs || draw(c, has_met_goals, 2);
}

/* ---- The verdict ---- */

static void print_lack(buffer *out, const check *c, const goal *lack)
{
    if (lack->kind == GOAL_SPLIT)
        buffer_printf(out, "the kill at line %" PRIu32 " never split a quad", lack->line);
    else
        buffer_printf(out, "the change at line %" PRIu32 " was never run", lack->line);
    buffer_printf(out, " in %u seeds", c->num_seeds);
    if (c->steering_differed)
        buffer_puts(out, ", and the results differ when branches are forced");
}

static void print_success(buffer *out, const check *c, const char *watched)
{
    const coverage *cover = &c->coverage;
    size_t possible = cover->num_counted - cover->num_impossible;
    buffer_printf(out, "conclusive with %u of %u seeds, through %zu of %zu %s", c->num_conclusive,
                  c->num_seeds, possible - coverage_count(cover, GOAL_IS_COUNTED, false), possible,
                  watched);
    if (cover->num_impossible > 0)
        buffer_printf(out, "; %zu more can never run", cover->num_impossible);
    if (coverage_count(cover, GOAL_IS_REQUIRED, true) > 0)
        buffer_puts(out, "; forced some branches");
}

static void print_assumptions(buffer *out, const pipeline *p, map *named, arena *a)
{
    for (unsigned stage = 0; stage < p->count; stage++) {
        const program *one = &p->stages[stage];
        for (size_t i = 0; i < one->stand_ins.count; i++) {
            const ir_instr *instr = one->stand_ins.items[i];
            const char *name = stand_in_name(instr);
            size_t before = named->count;
            if (program_step(one, instr)->last_run > 0)
                map_slot(a, named, name, strlen(name));
            if (named->count > before && named->count <= MAX_NAMES)
                buffer_printf(out, "%s%s", before ? ", " : "; assumed the facts of ", name);
        }
    }
}

/* `watched` says what the coverage is of. Frees the check. */
static interp_verdict conclude(buffer *out, const char *name, check *c, const char *watched)
{
    interp_verdict verdict = search(c) ? INTERP_INCONCLUSIVE : INTERP_MISMATCH;
    const goal *lack = coverage_first_lack(&c->coverage);
    buffer_printf(out, "verify: %s: ", name);
    if (verdict == INTERP_MISMATCH) {
        buffer_printf(out, "mismatch with seed %" PRIu64 ": %s", c->seed,
                      buffer_text(&c->runs.difference));
    } else if (c->num_conclusive == 0 || c->runs.was_misled) {
        buffer_printf(out, "inconclusive: %s", buffer_text(&c->runs.obstacle));
    } else if (lack) {
        buffer_puts(out, "inconclusive: ");
        print_lack(out, c, lack);
    } else {
        verdict = INTERP_CONCLUSIVE;
        print_success(out, c, watched);
    }
    map named = {0};
    print_assumptions(out, &c->runs.before, &named, &c->coverage.arena);
    print_assumptions(out, &c->runs.after, &named, &c->coverage.arena);
    if (named.count > MAX_NAMES)
        buffer_printf(out, " and %zu more", named.count - MAX_NAMES);
    buffer_putc(out, '\n');
    coverage_free(&c->coverage);
    comparison_free(&c->runs);
    return verdict;
}

static void prepare_pair(check *c, interp_pipeline before, interp_pipeline after,
                         void (*find_changes)(coverage *, program *, program *))
{
    comparison *runs = &c->runs;
    pipeline_prepare(&runs->before, before);
    pipeline_prepare(&runs->after, after);
    pipeline_add_landmarks(&runs->before, &runs->after);
    for (unsigned i = 0; i < runs->before.count; i++) {
        size_t earlier = c->coverage.goals.count;
        find_changes(&c->coverage, &runs->before.stages[i], &runs->after.stages[i]);
        if (c->coverage.goals.count > earlier &&
            runs->before.stages[i].shader->stage == IR_STAGE_FRAGMENT)
            coverage_watch_kills(&c->coverage, &runs->before.stages[i]);
    }
}

interp_verdict interp_verify_pass(buffer *out, const char *name, interp_pipeline before,
                                  interp_pipeline after, uint64_t seed)
{
    check c = {.seed = seed, .wanted_seeds = SEEDS_FOR_A_PASS};
    prepare_pair(&c, before, after, changes_by_id);
    return conclude(out, name, &c, "changed instructions");
}

interp_verdict interp_verify_against(buffer *out, const char *name, interp_pipeline before,
                                     interp_pipeline after, uint64_t seed)
{
    check c = {.seed = seed};
    prepare_pair(&c, before, after, changes_by_content);
    c.wanted_seeds = c.coverage.goals.count > 0 ? SEEDS_FOR_A_STRANGER : SEEDS_FOR_A_PASS;
    coverage_watch_all(&c.coverage, &c.runs.after.stages[0]);
    return conclude(out, name, &c, "instructions");
}

interp_verdict interp_verify_uniformity(buffer *out, const char *name, const ir_shader *shader,
                                        bool one_primitive, uint64_t seed)
{
    check c = {.seed = seed, .wanted_seeds = SEEDS_FOR_UNIFORMITY, .one_primitive = one_primitive};
    pipeline_prepare(&c.runs.before, (interp_pipeline){shader, NULL});
    coverage_watch_all(&c.coverage, &c.runs.before.stages[0]);
    return conclude(out, name, &c, "instructions");
}
