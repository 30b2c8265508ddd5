/*
 * schedule: reorders each block so that fewer components are live at once, and notes the highest
 * such pressure in each function before and after.
 *
 * A block is filled from its end. An instruction is ready once all that depends on it is placed.
 * Placing it ends the life of its result and begins that of its sources. Finding the best order is
 * NP-hard and no one rule suits every block, so a few are tried. The block changes only if one of
 * them beats the order that it has, so pressure never rises.
 */
#include "passes/registry.h"

#include <inttypes.h>
#include <string.h>

#include "passes/reorder/dependencies.h"
#include "passes/reorder/live_out.h"

enum {
    SHARED_IO_MEMORY
};
static const pass_option options[] = {
    [SHARED_IO_MEMORY] = {"shared_io_memory", PASS_BOOL, false,
                          "outputs overwrite inputs, as in V3D's vertex memory", NULL},
};

/* How many ready instructions are weighed for each place. This is what keeps the pass linear. */
#define WINDOW 16

/* What to place when no ready instruction comes for free. */
typedef enum strategy {
    AS_WRITTEN,  /* the last one left, even if another does come for free: the present order */
    SINK,        /* the last one left, which brings values down to their uses */
    CHEAPEST,    /* the one that adds least */
    DEPTH_FIRST, /* the one that became ready last, which finishes one expression at a time */
    NUM_STRATEGIES,
} strategy;

typedef struct scheduler {
    bool shared_io_memory;

    /* For the function, by id. */
    uint32_t *positions;
    uint32_t *live_in_attempt; /* a value is live if this is `attempt` */
    uint32_t attempt;

    /* For the block. Nodes go by their position in the graph. */
    const live_out *live_out;
    dependency_graph graph;
    uint32_t *waiting; /* how many dependents of each are not placed yet; or PLACED */
    uint32_t *ready;   /* the newest last. Placed ones are dropped when the window gets to them */
    uint32_t num_ready;
    uint32_t last_left;
    uint64_t pressure, peak;
} scheduler;

#define PLACED UINT32_MAX

/* ---- Pressure ---- */

static bool is_live(const scheduler *s, const ir_instr *value)
{
    return s->live_in_attempt[value->id] == s->attempt;
}

static bool is_read_earlier(const ir_instr *instr, const ir_src *src)
{
    for (const ir_src *other = instr->srcs; other != src; other++) {
        if (other->def == src->def)
            return true;
    }
    return false;
}

/* What placing the node next would add to the pressure. */
static int cost_of(const scheduler *s, uint32_t node)
{
    const ir_instr *instr = s->graph.nodes.items[node].instr;
    int cost = is_live(s, instr) ? -instr->num_components : 0;
    /* A call is only ever ready beside free instructions, and may have very many arguments. */
    if (instr->kind == IR_CALL)
        return (int)instr->num_srcs;
    ir_foreach_src (src, instr) {
        if (!is_live(s, src->def) && !is_read_earlier(instr, src))
            cost += src->def->num_components;
    }
    return cost;
}

static void note_pressure(scheduler *s, uint64_t pressure)
{
    if (pressure > s->peak)
        s->peak = pressure;
}

static void update_pressure(scheduler *s, const ir_instr *placed)
{
    /* A result that nothing reads still needs somewhere to go. */
    if (is_live(s, placed))
        s->pressure -= placed->num_components;
    else
        note_pressure(s, s->pressure + placed->num_components);
    ir_foreach_src (src, placed) {
        if (!is_live(s, src->def))
            s->pressure += src->def->num_components;
        s->live_in_attempt[src->def->id] = s->attempt;
    }
    note_pressure(s, s->pressure);
}

/* ---- One attempt at a block ---- */

static void start_attempt(scheduler *s)
{
    s->attempt++;
    s->pressure = s->peak = s->live_out->components;
    for (size_t i = 0; i < s->live_out->values.count; i++)
        s->live_in_attempt[s->live_out->values.items[i]->id] = s->attempt;
    s->num_ready = 0;
    for (uint32_t node = 0; node < s->graph.nodes.count; node++) {
        s->waiting[node] = s->graph.nodes.items[node].num_dependents;
        if (s->waiting[node] == 0)
            s->ready[s->num_ready++] = node;
        s->last_left = node;
    }
}

/* Drops placed nodes from the newest end of the ready list. Returns where the window starts. */
static uint32_t open_window(scheduler *s)
{
    uint32_t window[WINDOW];
    uint32_t count = 0;
    while (s->num_ready > 0 && count < WINDOW) {
        uint32_t node = s->ready[--s->num_ready];
        if (s->waiting[node] != PLACED)
            window[count++] = node;
    }
    uint32_t start = s->num_ready;
    while (count > 0)
        s->ready[s->num_ready++] = window[--count];
    return start;
}

static uint32_t choose(scheduler *s, strategy how)
{
    while (s->waiting[s->last_left] == PLACED)
        s->last_left--;
    if (how == AS_WRITTEN)
        return s->last_left;

    uint32_t cheapest = 0;
    int least = INT32_MAX;
    for (uint32_t i = open_window(s); i < s->num_ready; i++) {
        int cost = cost_of(s, s->ready[i]);
        if (cost <= least) {
            least = cost;
            cheapest = s->ready[i];
        }
    }
    if (least <= 0 || how == CHEAPEST)
        return cheapest;
    return how == SINK ? s->last_left : s->ready[s->num_ready - 1];
}

static void place(scheduler *s, uint32_t position)
{
    const dependency_node *node = &s->graph.nodes.items[position];
    s->waiting[position] = PLACED;
    update_pressure(s, node->instr);
    for (uint32_t i = 0; i < node->num_edges; i++) {
        uint32_t earlier = s->graph.edges.items[node->first_edge + i];
        if (--s->waiting[earlier] == 0)
            s->ready[s->num_ready++] = earlier;
    }
}

/* Fills `order`, and returns its highest pressure. */
static uint64_t try_strategy(scheduler *s, strategy how, uint32_t *order)
{
    start_attempt(s);
    for (size_t i = s->graph.nodes.count; i-- > 0;) {
        order[i] = choose(s, how);
        place(s, order[i]);
    }
    return s->peak;
}

/* ---- Blocks and functions ---- */

typedef struct outcome {
    uint64_t before, after;
} outcome;

static outcome schedule_block(scheduler *s, arena *scratch, ir_block *block)
{
    s->graph = dependencies_of(scratch, block, s->positions, s->shared_io_memory);
    size_t count = s->graph.nodes.count;
    s->waiting = ARENA_ARRAY(scratch, uint32_t, count);
    s->ready = ARENA_ARRAY(scratch, uint32_t, count);
    uint32_t *order = ARENA_ARRAY(scratch, uint32_t, count);
    uint32_t *best = ARENA_ARRAY(scratch, uint32_t, count);

    uint64_t as_written = try_strategy(s, AS_WRITTEN, order);
    uint64_t lowest = as_written;
    for (strategy how = SINK; how < NUM_STRATEGIES && count > 1; how++) {
        if (try_strategy(s, how, order) < lowest) {
            lowest = s->peak;
            memcpy(best, order, count * sizeof *order);
        }
    }
    for (size_t i = 0; i < count && lowest < as_written; i++)
        ir_move(ir_block_end(block), s->graph.nodes.items[best[i]].instr);
    return (outcome){as_written, lowest};
}

static bool schedule_function(pass_context *context, ir_function *function)
{
    const live_out *live = live_out_find(context->scratch, function);
    scheduler s = {
        .shared_io_memory = context->options[SHARED_IO_MEMORY],
        .positions = ARENA_ARRAY(context->scratch, uint32_t, function->num_ids),
        .live_in_attempt = ARENA_ARRAY(context->scratch, uint32_t, function->num_ids),
    };
    outcome highest = {0};
    bool progress = false;
    ir_foreach_block (block, function) {
        s.live_out = &live[block->index];
        outcome here = schedule_block(&s, context->scratch, block);
        highest.before = here.before > highest.before ? here.before : highest.before;
        highest.after = here.after > highest.after ? here.after : highest.after;
        progress |= here.after < here.before;
    }
    pass_note(context, function->line,
              "register pressure in %s: %" PRIu64 " before, %" PRIu64 " after", function->name,
              highest.before, highest.after);
    return progress;
}

static bool run(pass_context *context)
{
    return pass_each_function(context, schedule_function);
}

const pass pass_schedule = {
    .name = "schedule",
    .summary = "reorder each block to lower its register pressure, and report that",
    PASS_OPTIONS(options),
    .tables = "can_speculate read_modes reads_initial_state schedule write_modes "
              "writes_initial_state",
    .run = run,
};
