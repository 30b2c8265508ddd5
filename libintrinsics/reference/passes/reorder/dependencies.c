/*
 * Links each instruction only to the nearest ones that it must follow; the others follow from
 * those. So there is a chain for barriers, one for ordered calls, one for the system values and
 * inputs that the invocation starts with, and one for each variable mode.
 */
#include "passes/reorder/dependencies.h"

#include "passes/reorder/footprint.h"

/* Readers may pass each other, but no writer. */
typedef struct chain {
    bool has_writer;
    uint32_t writer;
    VECTOR(uint32_t) readers; /* since the writer */
} chain;

typedef struct linker {
    arena *scratch;
    bool shared_io_memory;
    dependency_graph graph;
    chain barriers; /* they and kills are its writers, and all that is not free reads it */
    chain ordered;
    chain initial_state;
    chain modes[32];
} linker;

typedef struct constraint {
    intr_schedule_t kind;
    uint32_t read_modes, write_modes;
    bool may_fault; /* so that although it is free, it must not rise above a kill */
} constraint;

static constraint constraint_of(const ir_instr *instr)
{
    if (instr->kind == IR_INTRINSIC)
        return (constraint){IR_ASK(schedule, instr), IR_ASK(read_modes, instr),
                            IR_ASK(write_modes, instr), !IR_ASK(can_speculate, instr)};
    if (instr->kind == IR_CALL)
        return (constraint){.kind = INTR_SCHEDULE_BARRIER};
    /* A texture may be an image that is written, or the framebuffer. It may also need its quad. */
    if (instr->kind == IR_TEX)
        return (constraint){
            .kind = INTR_SCHEDULE_READ,
            .read_modes = instr->op == IR_TEX_TXF_MS_FB ? IR_MODE_SHADER_OUT : IR_MODE_IMAGE,
        };
    return (constraint){.kind = INTR_SCHEDULE_FREE};
}

/* ---- Edges from the newest node ---- */

static uint32_t newest(const linker *l)
{
    return (uint32_t)l->graph.nodes.count - 1;
}

static void follow(linker *l, uint32_t earlier)
{
    VECTOR_PUSH(l->scratch, l->graph.edges, earlier);
    l->graph.nodes.items[newest(l)].num_edges++;
    l->graph.nodes.items[earlier].num_dependents++;
}

static void follow_writer(linker *l, const chain *c)
{
    if (c->has_writer)
        follow(l, c->writer);
}

static void join_as_reader(linker *l, chain *c)
{
    follow_writer(l, c);
    VECTOR_PUSH(l->scratch, c->readers, newest(l));
}

static void join_as_writer(linker *l, chain *c)
{
    follow_writer(l, c);
    while (c->readers.count > 0)
        follow(l, VECTOR_POP(c->readers));
    c->has_writer = true;
    c->writer = newest(l);
}

static void join_modes(linker *l, uint32_t read_modes, uint32_t write_modes)
{
    uint32_t written = modes_with_aliases(write_modes);
    for (uint32_t left = read_modes | written; left; left &= left - 1) {
        int mode = __builtin_ctz(left);
        if (written >> mode & 1)
            join_as_writer(l, &l->modes[mode]);
        else
            join_as_reader(l, &l->modes[mode]);
    }
}

static void obey(linker *l, constraint c)
{
    switch (c.kind) {
    case INTR_SCHEDULE_FREE:
        if (c.may_fault)
            follow_writer(l, &l->barriers);
        break;
    case INTR_SCHEDULE_LANES:
        join_as_reader(l, &l->barriers);
        break;
    case INTR_SCHEDULE_READ:
    case INTR_SCHEDULE_WRITE:
        join_as_reader(l, &l->barriers);
        join_modes(l, c.read_modes, c.write_modes);
        break;
    case INTR_SCHEDULE_ORDERED:
        join_as_reader(l, &l->barriers);
        join_as_writer(l, &l->ordered);
        join_modes(l, 0, c.read_modes | c.write_modes);
        break;
    default:
        join_as_writer(l, &l->barriers);
    }
}

/* Holds even for the calls that are otherwise free. */
static void obey_initial_state(linker *l, const ir_instr *instr)
{
    if (instr->kind == IR_CALL || IR_ASK(writes_initial_state, instr) ||
        (l->shared_io_memory && IR_ASK(write_modes, instr) & IR_MODE_SHADER_OUT))
        join_as_writer(l, &l->initial_state);
    else if (IR_ASK(reads_initial_state, instr))
        join_as_reader(l, &l->initial_state);
}

dependency_graph dependencies_of(arena *scratch, const ir_block *block, uint32_t *positions,
                                 bool shared_io_memory)
{
    linker l = {.scratch = scratch, .shared_io_memory = shared_io_memory};
    ir_foreach_instr (instr, block) {
        if (instr->kind == IR_PHI || instr->kind == IR_JUMP)
            continue;
        dependency_node node = {.instr = instr, .first_edge = (uint32_t)l.graph.edges.count};
        VECTOR_PUSH(scratch, l.graph.nodes, node);
        positions[instr->id] = newest(&l);
        ir_foreach_src (src, instr) {
            if (src->def->block == block && src->def->kind != IR_PHI)
                follow(&l, positions[src->def->id]);
        }
        obey(&l, constraint_of(instr));
        if (instr->kind == IR_INTRINSIC || instr->kind == IR_CALL)
            obey_initial_state(&l, instr);
    }
    return l.graph;
}
