/*
 * Packs the varyings between two shaders. Variables of either shader that share a cell form a
 * bundle, which moves as one, so the two shaders need not declare them alike. Bundles are placed
 * largest first, each in the first place that it fits. They share a slot only if hardware could
 * interpolate them together. Only declarations change: no access says where a variable lies.
 */
#include <stdlib.h>

#include "passes/lower_io/link.h"

#define NUM_CELLS (IR_SLOT_END * 4)

typedef struct bundle {
    io_box box;
    uint32_t kind; /* bundles share a slot only if this is equal. Never 0 */
    bool in_consumer;
    bool pinned;
    unsigned alignment;           /* it moves by multiples of this many components */
    unsigned location, component; /* where the box goes */
} bundle;

struct packing {
    uint16_t leader[NUM_CELLS]; /* a union-find forest of the cells */
    bundle bundles[NUM_CELLS];  /* at the leading cell of each */
    io_cells before, after;
    uint32_t kind_of_slot[IR_SLOT_END]; /* 0 while it is empty */
};

#define PINNED_KIND UINT32_MAX

/* ---- Bundles ---- */

static unsigned leader_of(const packing *plan, unsigned cell)
{
    while (plan->leader[cell] != cell)
        cell = plan->leader[cell];
    return cell;
}

/* The leading cell of a variable's bundle. NUM_CELLS if it lies outside the grid. */
static unsigned bundle_of(const packing *plan, const io_variable *io)
{
    io_box box = io_cells_bounds(&io->layout.cells);
    if (box.end_location == 0)
        return NUM_CELLS;
    return leader_of(plan, 4 * box.location + __builtin_ctz(io->layout.cells.at[box.location]));
}

static void join_cells(packing *plan, const io_variable *io)
{
    unsigned leader = bundle_of(plan, io);
    for (unsigned cell = 0; cell < NUM_CELLS; cell++) {
        if (io->layout.cells.at[cell / 4] >> cell % 4 & 1)
            plan->leader[leader_of(plan, cell)] = (uint16_t)leader;
    }
    io_cells_add(&plan->before, &io->layout.cells);
}

static uint32_t kind_of(const io_variable *io)
{
    const uint32_t sampling = IR_VAR_CENTROID | IR_VAR_SAMPLE | IR_VAR_PATCH | IR_VAR_PER_PRIMITIVE;
    bool is_narrow = io->var->precision >= IR_PRECISION_MEDIUM;
    bool is_per_vertex = io->var->qualifiers & IR_VAR_PER_VERTEX;
    return (io->var->qualifiers & sampling) << 16 | is_per_vertex << 12 |
           io->layout.leaf->bit_size << 4 | is_narrow << 3 | io_interpolation(io->var);
}

/* The locations that a box is confined to: a vertex's, a patch's, or the 16-bit ones. */
static io_box range_of(io_box box)
{
    if (box.location < IR_SLOT_PATCH0)
        return (io_box){IR_SLOT_VAR0, IR_SLOT_PATCH0, 0, 4};
    if (box.location < IR_SLOT_VAR0_16BIT)
        return (io_box){IR_SLOT_PATCH0, IR_SLOT_VAR0_16BIT, 0, 4};
    return (io_box){IR_SLOT_VAR0_16BIT, IR_SLOT_END, 0, 4};
}

/* The consumer's variables come last, and have the say on interpolation. */
static void add_to_bundle(packing *plan, const io_variable *io)
{
    unsigned leader = bundle_of(plan, io);
    if (leader == NUM_CELLS)
        return;
    bundle *group = &plan->bundles[leader];
    io_box box = io_cells_bounds(&io->layout.cells);
    if (!io_is_plain_vectors(io->var, &io->layout))
        box = (io_box){box.location, box.end_location, 0, 4};
    group->box = group->kind ? io_box_around(group->box, box) : box;

    group->pinned |= io->obstacle || io->var->qualifiers & (IR_VAR_PER_VIEW | IR_VAR_COMPACT) ||
                     group->box.end_location > range_of(group->box).end_location ||
                     (group->in_consumer && group->kind != kind_of(io));
    group->kind = kind_of(io);
    group->in_consumer = io->var->mode == IR_MODE_SHADER_IN;
    if (group->alignment < io_words(io->layout.leaf->bit_size))
        group->alignment = io_words(io->layout.leaf->bit_size);
}

static void for_each_varying(packing *plan, const shader_pair *pair,
                             void (*visit)(packing *, const io_variable *))
{
    for (size_t i = 0; i < pair->producer.varyings.count; i++)
        visit(plan, pair->producer.varyings.items[i]);
    for (size_t i = 0; i < pair->consumer.varyings.count; i++)
        visit(plan, pair->consumer.varyings.items[i]);
}

/* ---- Placing ---- */

static io_box box_at(const bundle *group, unsigned location, unsigned component)
{
    io_box box = group->box;
    return (io_box){location, location + box.end_location - box.location, component,
                    component + box.end_component - box.component};
}

static bool is_free(const packing *plan, io_box box, uint32_t kind)
{
    io_foreach_cell (location, component, box) {
        uint32_t taken_by = plan->kind_of_slot[location];
        if ((taken_by && taken_by != kind) || plan->after.at[location] >> component & 1)
            return false;
    }
    return true;
}

static void occupy(packing *plan, bundle *group, io_box box)
{
    group->location = box.location;
    group->component = box.component;
    io_cells_add_box(&plan->after, box);
    for (unsigned location = box.location; location < box.end_location; location++)
        plan->kind_of_slot[location] = group->pinned ? PINNED_KIND : group->kind;
}

static bool place(packing *plan, bundle *group)
{
    io_box range = range_of(group->box);
    io_foreach_cell (location, component, range) {
        io_box box = box_at(group, location, component);
        if (box.end_location <= range.end_location && box.end_component <= 4 &&
            component % group->alignment == group->box.component % group->alignment &&
            is_free(plan, box, group->kind)) {
            occupy(plan, group, box);
            return true;
        }
    }
    return false;
}

/* Where it lies counts last, so that packing again gives the same shape. */
static uint64_t rank_of(const bundle *group)
{
    io_box size = box_at(group, 0, 0);
    uint64_t rank = (IR_SLOT_END - size.end_location) * 4 + 4 - size.end_component;
    rank = (rank << 32 | group->kind) << 3 | group->alignment << 1 |
           group->box.component % group->alignment;
    return rank * NUM_CELLS + 4 * group->box.location + group->box.component;
}

static int compare_bundles(const void *a, const void *b)
{
    uint64_t x = rank_of(*(bundle *const *)a), y = rank_of(*(bundle *const *)b);
    return (x > y) - (x < y);
}

static bool place_all(packing *plan)
{
    bundle *movable[NUM_CELLS];
    size_t count = 0;
    for (bundle *group = plan->bundles; group < plan->bundles + NUM_CELLS; group++) {
        if (group->pinned)
            occupy(plan, group, group->box);
        else if (group->kind)
            movable[count++] = group;
    }
    qsort(movable, count, sizeof(bundle *), compare_bundles);
    for (size_t i = 0; i < count; i++) {
        if (!place(plan, movable[i]))
            return false;
    }
    return true;
}

/* Fewer slots are better, and then lower ones. */
static unsigned cost_of(const io_cells *cells)
{
    unsigned cost = 0;
    for (unsigned location = 0; location < IR_SLOT_END; location++)
        cost += cells->at[location] ? IR_SLOT_END * IR_SLOT_END + location : 0;
    return cost;
}

packing *plan_packing(arena *scratch, const shader_pair *pair)
{
    if (pair->producer.uses_offsets || pair->consumer.uses_offsets)
        return NULL;
    packing *plan = ARENA_NEW(scratch, packing);
    for (unsigned cell = 0; cell < NUM_CELLS; cell++)
        plan->leader[cell] = (uint16_t)cell;
    for_each_varying(plan, pair, join_cells);
    for_each_varying(plan, pair, add_to_bundle);
    return place_all(plan) && cost_of(&plan->after) < cost_of(&plan->before) ? plan : NULL;
}

static void move_variable(packing *plan, const io_variable *io)
{
    unsigned leader = bundle_of(plan, io);
    if (leader == NUM_CELLS)
        return;
    const bundle *group = &plan->bundles[leader];
    io->var->location += (int32_t)group->location - (int32_t)group->box.location;
    io->var->component += group->component - group->box.component;
}

void apply_packing(packing *plan, const shader_pair *pair)
{
    for_each_varying(plan, pair, move_variable);
}
