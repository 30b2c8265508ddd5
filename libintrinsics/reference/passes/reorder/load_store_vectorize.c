/*
 * load-store-vectorize: makes one load or store of several that touch neighbouring bytes.
 *
 * Loads move up to the first of them, and stores down to the last. These mirror each other, so one
 * sweep serves both: it walks a block forwards for loads, and then backwards for stores. For each
 * access it looks back for the nearest call that the access cannot pass. That is a barrier or a
 * kill that covers its mode, or an access that may overlap it. Like accesses are then sorted by
 * offset and cut into the longest runs that can meet in one place and that one vector covers.
 */
#include "passes/registry.h"

#include <stdlib.h>

#include "passes/reorder/merge.h"

enum {
    WIDEN,
    ROBUST
};
static const pass_option options[] = {
    [WIDEN] = {"widen", PASS_BOOL, true, "join components into wider ones, of up to 64 bits"},
    [ROBUST] = {"robust", PASS_BOOL, false, "merge only where no offset can wrap round to 0"},
};

/* How many calls one search may pass over. This is what keeps the pass linear. */
#define SEARCH_LIMIT 64

/* A call that may stand in the way of an access. */
typedef struct obstacle {
    uint32_t time;
    uint32_t fenced_modes; /* it stops every access of these */
    footprint footprint;
} obstacle;

/* Accesses that could be one if they were neighbours. Unused words are zero: this is a key. */
typedef struct likeness {
    const region *region;
    uint64_t op;
    int64_t indices[INTR_MAX_INDEX_WORDS];
} likeness;

/* Like accesses, with nothing between them that stops them all. */
typedef VECTOR(access *) batch;

typedef struct sweep {
    arena *scratch;
    merge_limits limits;
    intr_vectorize_t kind; /* load or store */
    footprint_finder finder;
    uint32_t time, block_start;
    VECTOR(obstacle) obstacles; /* of this block */
    map open_batches;           /* by likeness */
    VECTOR(batch *) batches;
    batch run; /* see longest_merge() */
    VECTOR(merge) merges;
} sweep;

/* ---- How far each access can move ---- */

static bool stops(const obstacle *o, const access *a, bool is_invariant)
{
    return o->fenced_modes & (a->footprint.read_modes | a->footprint.write_modes) ||
           (!is_invariant && footprints_conflict(&o->footprint, &a->footprint));
}

/* NULL if the way is clear to the start of the block. */
static const obstacle *nearest_obstacle(const sweep *s, const access *a)
{
    bool is_invariant = IR_ASK(can_reorder, a->instr);
    for (size_t passed = 0; passed < s->obstacles.count; passed++) {
        const obstacle *o = &s->obstacles.items[s->obstacles.count - 1 - passed];
        if (passed == SEARCH_LIMIT || stops(o, a, is_invariant))
            return o;
    }
    return NULL;
}

static const likeness *likeness_of(sweep *s, const access *a)
{
    const ir_instr *instr = a->instr;
    likeness *like = ARENA_NEW(s->scratch, likeness);
    like->region = a->footprint.region;
    like->op = instr->op;
    for (unsigned i = 0; i < intr_num_indices(instr->op); i++) {
        intr_index index = intr_index_at(instr->op, i);
        if (!merge_recomputes(index))
            like->indices[i] =
                intr_read_index(instr->op, instr->indices, INTR_MAX_INDEX_WORDS, index);
    }
    return like;
}

static void add_access(sweep *s, ir_instr *instr, const footprint *touched)
{
    access *a = ARENA_NEW(s->scratch, access);
    *a = (access){
        .instr = instr, .footprint = *touched, .time = s->time, .earliest = s->block_start};
    const obstacle *nearest = nearest_obstacle(s, a);
    if (nearest)
        a->earliest = nearest->time;

    /* An obstacle in the same region stops only the accesses that it overlaps. */
    bool stops_all = nearest && nearest->footprint.region != touched->region;
    uint32_t horizon = stops_all ? nearest->time : s->block_start;
    void **slot = map_slot(s->scratch, &s->open_batches, likeness_of(s, a), sizeof(likeness));
    batch *open = *slot;
    if (!open || open->items[open->count - 1]->time < horizon) {
        *slot = open = ARENA_NEW(s->scratch, batch);
        VECTOR_PUSH(s->scratch, s->batches, open);
    }
    VECTOR_PUSH(s->scratch, *open, a);
}

static void visit_intrinsic(sweep *s, ir_instr *instr)
{
    bool moves_loads = s->kind == INTR_VECTORIZE_LOAD;
    uint32_t fenced = moves_loads ? IR_ASK(acquire_modes, instr) : IR_ASK(release_modes, instr);
    bool is_candidate = IR_ASK(vectorize, instr) == s->kind;
    bool is_obstacle = fenced || IR_ASK(write_modes, instr) ||
                       (!moves_loads && IR_ASK(read_modes, instr) & ~IR_MODES_READ_ONLY);
    if (!is_candidate && !is_obstacle)
        return;

    obstacle o = {s->time, modes_with_aliases(fenced), footprint_of(&s->finder, instr)};
    /* A boolean has no bytes to repack, and without a region there are no neighbours. */
    if (is_candidate && o.footprint.region && access_data(instr)->bit_size > 1)
        add_access(s, instr, &o.footprint);
    if (is_obstacle)
        VECTOR_PUSH(s->scratch, s->obstacles, o);
}

static void visit_block(sweep *s, const ir_block *block)
{
    bool forwards = s->kind == INTR_VECTORIZE_LOAD;
    s->block_start = ++s->time;
    s->obstacles.count = 0;
    for (ir_instr *instr = forwards ? block->first : block->last; instr;
         instr = forwards ? instr->next : instr->prev) {
        s->time++;
        if (instr->kind == IR_INTRINSIC)
            visit_intrinsic(s, instr);
        else if (instr->kind == IR_CALL)
            VECTOR_PUSH(s->scratch, s->obstacles,
                        ((obstacle){.time = s->time, .fenced_modes = UINT32_MAX}));
    }
}

/* ---- Which accesses become one ---- */

static int by_time(const void *a, const void *b)
{
    uint32_t x = (*(access *const *)a)->time;
    uint32_t y = (*(access *const *)b)->time;
    return (x > y) - (x < y);
}

static int by_offset(const void *a, const void *b)
{
    uint64_t x = (*(access *const *)a)->footprint.offset;
    uint64_t y = (*(access *const *)b)->footprint.offset;
    return x != y ? (x > y) - (x < y) : by_time(a, b);
}

/* The longest merge that starts with sorted[0]. Its `members` are left in s->run. */
static merge longest_merge(sweep *s, access *const *sorted, size_t available)
{
    merge best = {.count = 1};
    extent covered = {0};
    uint32_t meeting = UINT32_MAX; /* the time of the first member, to which all of them move */
    uint32_t earliest = 0;
    s->run.count = 0;
    for (size_t i = 0; i < available && i < best.count + SEARCH_LIMIT; i++) {
        access *next = sorted[i];
        if (next->is_merged || next->earliest > meeting || next->time < earliest)
            continue;
        if (!extent_add(&covered, next))
            break;
        meeting = next->time < meeting ? next->time : meeting;
        earliest = next->earliest > earliest ? next->earliest : earliest;
        VECTOR_PUSH(s->scratch, s->run, next);

        merged_shape shape;
        if (s->run.count > 1 && merge_find_shape(&covered, s->limits, &shape))
            best = (merge){.count = s->run.count, .extent = covered, .shape = shape};
    }
    return best;
}

static void plan_merges(sweep *s, const batch *accesses)
{
    qsort(accesses->items, accesses->count, sizeof(access *), by_offset);
    for (size_t i = 0; i + 1 < accesses->count; i++) {
        if (accesses->items[i]->is_merged)
            continue;
        merge m = longest_merge(s, accesses->items + i, accesses->count - i);
        if (m.count == 1)
            continue;
        m.members = arena_copy(s->scratch, s->run.items, m.count * sizeof(access *));
        qsort(m.members, m.count, sizeof(access *), by_time);
        for (size_t j = 0; j < m.count; j++)
            m.members[j]->is_merged = true;
        VECTOR_PUSH(s->scratch, s->merges, m);
    }
}

/* Plans everything before it edits anything, so that each footprint is of the same function. */
static bool merge_all(pass_context *context, ir_function *function, intr_vectorize_t kind)
{
    arena scratch = {0};
    sweep s = {
        .scratch = &scratch,
        .limits = {context->options[WIDEN], context->options[ROBUST]},
        .kind = kind,
        .finder = footprint_finder_for(&scratch, function, context->state),
    };
    ir_foreach_block (block, function)
        visit_block(&s, block);
    for (size_t i = 0; i < s.batches.count; i++)
        plan_merges(&s, s.batches.items[i]);
    for (size_t i = 0; i < s.merges.count; i++)
        merge_apply(&s.merges.items[i]);
    arena_free(&scratch);
    return s.merges.count > 0;
}

/* One after the other: a load and a store that each moved halfway could otherwise cross. */
static bool merge_loads_and_stores(pass_context *context, ir_function *function)
{
    bool progress = merge_all(context, function, INTR_VECTORIZE_LOAD);
    return merge_all(context, function, INTR_VECTORIZE_STORE) || progress;
}

static bool run(pass_context *context)
{
    map restricted = footprint_restricted_bindings(context->scratch, context->shader);
    context->state = arena_copy(context->scratch, &restricted, sizeof restricted);
    return pass_each_function(context, merge_loads_and_stores);
}

const pass pass_load_store_vectorize = {
    .name = "load-store-vectorize",
    .summary = "merge loads, and stores, of neighbouring bytes",
    PASS_OPTIONS(options),
    .tables = "acquire_modes can_reorder deref_src has_byte_offset has_shifted_offset memory_space "
              "offset_src "
              "read_access read_modes release_modes value_src variable_access vectorize "
              "write_access write_modes",
    .run = run,
};
