/* Kills and the derivatives that they spoil, barriers, emitted vertices, residency, ray queries. */
#include "interp/call.h"

/* ---- Kills ---- */

void kill_lane(const call *c, bool leaves_helper)
{
    machine *m = c->m;
    if (!(m->helpers & lane_bit(c->lane)))
        observations_add(&m->arena, &m->seen,
                         &(observation){.kind = OBSERVED_KILL, .invocation = c->lane});
    m->helpers |= lane_bit(c->lane);
    if (leaves_helper)
        return;
    m->running &= ~lane_bit(c->lane);
    m->ledger.skipped_reads = true;
}

static bool is_doomed(const call *c, unsigned lane)
{
    return (c->m->active & lane_bit(lane)) &&
           (!(c->step->meaning->detail & KILL_IS_CONDITIONAL) || source_in(c, 0, lane)->bits);
}

static void run_kill(const call *c)
{
    machine *m = c->m;
    if ((c->step->meaning->detail & KILL_IS_CONDITIONAL) && source(c, 0)->poison)
        machine_stop(m, RUN_UNDEFINED, "kills on an undefined value");
    if (!is_doomed(c, c->lane))
        return;
    foreach_lane (lane, lane_group(c->lane, QUAD_SIZE) & m->running) {
        if (!is_doomed(c, lane))
            m->steps[c->instr->id].last_split = m->program->num_runs;
    }
    kill_lane(c, c->step->meaning->detail & KILL_LEAVES_HELPER);
}

int kill_manner(const step *s)
{
    return s->meaning && s->meaning->run == run_kill ? s->meaning->detail : -1;
}

static void is_helper(const call *c)
{
    give(c, 0, truth(c->m->helpers & lane_bit(c->lane)));
}

static void was_born_helper(const call *c)
{
    give(c, 0, truth(c->m->born_helpers & lane_bit(c->lane)));
}

/* The first two are also the bit by which neighbours in that direction differ. */
enum {
    ALONG_X = 1,
    ALONG_Y = 2,
    COARSE = 4,
};

static void derive(const call *c)
{
    unsigned how = (unsigned)c->step->meaning->detail;
    unsigned direction = how & (ALONG_X | ALONG_Y);
    unsigned from = c->lane & ~(how & COARSE ? ALONG_X | ALONG_Y : direction);
    give_poison(c);
    for (unsigned i = 0; quad_is_whole(c) && i < source_def(c, 0)->num_components; i++)
        give(c, i,
             scalar_apply(ALU_OP_FSUB, source_in(c, 0, from | direction)[i],
                          source_in(c, 0, from)[i], c->instr->bit_size));
}

/* ---- Barriers ---- */

enum {
    RELEASES = INTR_MEMORY_SEMANTICS_RELEASE | INTR_MEMORY_SEMANTICS_MAKE_AVAILABLE,
    ACQUIRES = INTR_MEMORY_SEMANTICS_ACQUIRE | INTR_MEMORY_SEMANTICS_MAKE_VISIBLE,
};

/* Only a workgroup shares these, so a wider scope does no more for them. */
#define WORKGROUP_MODES (IR_MODE_SHARED | IR_MODE_SHADER_OUT)

/* Grows with the scope, and with each bit of `semantics`. */
static unsigned reach_of(unsigned scope, unsigned semantics)
{
    return scope * (unsigned)__builtin_popcount(semantics);
}

/* Everyone releases before anyone acquires, so the first lane does the work of all. */
static void synchronize(const call *c, uint32_t modes, unsigned semantics, unsigned scope)
{
    machine *m = c->m;
    if (!is_first_lane(c->lane, m->active))
        return;
    unsigned near = scope < INTR_SCOPE_WORKGROUP ? scope : INTR_SCOPE_WORKGROUP;
    foreach_lane (lane, semantics & RELEASES ? m->active : 0) {
        memory_release(m, lane, modes & WORKGROUP_MODES, reach_of(near, semantics & RELEASES));
        memory_release(m, lane, modes & ~WORKGROUP_MODES, reach_of(scope, semantics & RELEASES));
    }
    foreach_lane (lane, semantics & ACQUIRES ? m->active : 0) {
        memory_acquire(m, lane, modes & WORKGROUP_MODES, reach_of(near, semantics & ACQUIRES));
        memory_acquire(m, lane, modes & ~WORKGROUP_MODES, reach_of(scope, semantics & ACQUIRES));
    }
}

static void observe_number(const call *c, const char *action, int64_t number)
{
    machine_event(c->m, c->lane, action, NULL, (word){(uint32_t)number, 0, UINT32_MAX});
}

void run_barrier(const call *c)
{
    int64_t scope = index_of(c, INTR_INDEX_EXECUTION_SCOPE);
    if (scope != INTR_SCOPE_NONE)
        observe_number(c, "control barrier", scope);
    synchronize(c, (uint32_t)index_of(c, INTR_INDEX_MEMORY_MODES),
                (unsigned)index_of(c, INTR_INDEX_MEMORY_SEMANTICS),
                (unsigned)index_of(c, INTR_INDEX_MEMORY_SCOPE));
}

void run_full_barrier(const call *c)
{
    synchronize(c, UINT32_MAX, RELEASES | ACQUIRES, INTR_SCOPE_DEVICE);
}

static void barrier_on_modes(const call *c)
{
    synchronize(c, (uint32_t)c->step->meaning->detail,
                INTR_MEMORY_SEMANTICS_ACQUIRE | INTR_MEMORY_SEMANTICS_RELEASE,
                INTR_SCOPE_WORKGROUP);
}

static void interlock(const call *c)
{
    observe_call(c);
    synchronize(c, IR_MODE_SSBO | IR_MODE_GLOBAL | IR_MODE_IMAGE,
                (unsigned)c->step->meaning->detail, INTR_SCOPE_DEVICE);
}

/* ---- Geometry ---- */

static void emit_vertex(const call *c)
{
    observe_number(c, "emit a vertex to stream", index_of(c, INTR_INDEX_STREAM_ID));
    memory_emit_vertex(c->m, c->lane);
}

static void end_primitive(const call *c)
{
    observe_number(c, "end the primitive of stream", index_of(c, INTR_INDEX_STREAM_ID));
}

/* ---- Sparse residency. A code is zero when every texel was resident ---- */

static void is_resident(const call *c)
{
    give(c, 0, source(c, 0)->poison ? poison(64) : truth(source(c, 0)->bits == 0));
}

static void combine_residency(const call *c)
{
    give(c, 0, scalar_apply(ALU_OP_IOR, *source(c, 0), *source(c, 1), c->instr->bit_size));
}

/* ---- Ray queries. The variable holds a hash of all that was done to it ---- */

enum {
    READS_QUERY = 1,
    WRITES_QUERY = 2,
};

static void use_ray_query(const call *c)
{
    place p = place_of_deref(c->m, source_def(c, 0), c->lane, 0);
    vector_access how = {.lane = c->lane, .num_components = 1, .bit_size = 64, .write_mask = 1};
    scalar state = defined(0);
    if (c->step->meaning->detail & READS_QUERY)
        place_load(c->m, &p, &how, &state);
    digest history = {c->step->meaning->op, false};
    digest_add(&history, &state, 1);
    digest_sources(&history, c, 1);
    state = history.is_poison ? poison(64) : defined(history.hash);
    if (c->step->meaning->detail & WRITES_QUERY)
        place_store(c->m, &p, &how, &state);

    static const intr_index asked[] = {INTR_INDEX_RAY_QUERY_VALUE, INTR_INDEX_COMMITTED,
                                       INTR_INDEX_COLUMN};
    for (size_t i = 0; i < COUNT_OF(asked); i++)
        history.hash = scramble(history.hash, (uint64_t)index_of(c, asked[i]));
    give_function_of(c, history, USED_AS_INDEX | BOUNDS_LOOP);
}

static void do_nothing(const call *c)
{
    (void)c;
}

const meaning effect_meanings[] = {
    {INTR_OP_TERMINATE, run_kill, 0, NULL},
    {INTR_OP_TERMINATE_IF, run_kill, KILL_IS_CONDITIONAL, NULL},
    {INTR_OP_DISCARD, run_kill, 0, NULL},
    {INTR_OP_DISCARD_IF, run_kill, KILL_IS_CONDITIONAL, NULL},
    {INTR_OP_DEMOTE, run_kill, KILL_LEAVES_HELPER, NULL},
    {INTR_OP_DEMOTE_IF, run_kill, KILL_LEAVES_HELPER | KILL_IS_CONDITIONAL, NULL},
    {INTR_OP_IS_HELPER_INVOCATION, is_helper, 0, NULL},
    {INTR_OP_LOAD_HELPER_INVOCATION, was_born_helper, 0, NULL},

    {INTR_OP_DDX, derive, ALONG_X, NULL},
    {INTR_OP_DDX_FINE, derive, ALONG_X, NULL},
    {INTR_OP_DDX_COARSE, derive, ALONG_X | COARSE, NULL},
    {INTR_OP_DDY, derive, ALONG_Y, NULL},
    {INTR_OP_DDY_FINE, derive, ALONG_Y, NULL},
    {INTR_OP_DDY_COARSE, derive, ALONG_Y | COARSE, NULL},

    {INTR_OP_BARRIER, run_barrier, 0, NULL},
    {INTR_OP_MEMORY_BARRIER_TCS_PATCH, barrier_on_modes, IR_MODE_SHADER_OUT, NULL},
    {INTR_OP_BEGIN_INVOCATION_INTERLOCK, interlock, INTR_MEMORY_SEMANTICS_ACQUIRE, NULL},
    {INTR_OP_END_INVOCATION_INTERLOCK, interlock, INTR_MEMORY_SEMANTICS_RELEASE, NULL},

    {INTR_OP_EMIT_VERTEX, emit_vertex, 0, NULL},
    {INTR_OP_EMIT_VERTEX_WITH_COUNTER, emit_vertex, 0, NULL},
    {INTR_OP_END_PRIMITIVE, end_primitive, 0, NULL},
    {INTR_OP_END_PRIMITIVE_WITH_COUNTER, end_primitive, 0, NULL},
    {INTR_OP_SET_VERTEX_AND_PRIMITIVE_COUNT, observe_call, 0, NULL},
    {INTR_OP_LAUNCH_MESH_WORKGROUPS, observe_call, 0, NULL},
    {INTR_OP_DEBUG_BREAK, observe_call, 0, NULL},
    {INTR_OP_NOP, do_nothing, 0, NULL},
    {INTR_OP_USE, observe_call, 0, NULL},

    {INTR_OP_IS_SPARSE_TEXELS_RESIDENT, is_resident, 0, NULL},
    {INTR_OP_SPARSE_RESIDENCY_CODE_AND, combine_residency, 0, NULL},

    {INTR_OP_RQ_INITIALIZE, use_ray_query, WRITES_QUERY, NULL},
    {INTR_OP_RQ_PROCEED, use_ray_query, READS_QUERY | WRITES_QUERY, NULL},
    {INTR_OP_RQ_TERMINATE, use_ray_query, READS_QUERY | WRITES_QUERY, NULL},
    {INTR_OP_RQ_CONFIRM_INTERSECTION, use_ray_query, READS_QUERY | WRITES_QUERY, NULL},
    {INTR_OP_RQ_GENERATE_INTERSECTION, use_ray_query, READS_QUERY | WRITES_QUERY, NULL},
    {INTR_OP_RQ_LOAD, use_ray_query, READS_QUERY, NULL},
    {0},
};
