/*
 * One run of a program in a world.
 *
 * All invocations go through the control flow together, under a mask of the active lanes. Lockstep
 * hides no missing barrier here, because a store stays the invocation's own until a barrier
 * publishes it (memory.h).
 */
#ifndef INTERP_MACHINE_H
#define INTERP_MACHINE_H

#include "interp/memory.h"
#include "interp/observation.h"
#include "interp/program.h"

typedef enum outcome {
    RUN_FINISHED,
    RUN_UNDEFINED,   /* the shader did something that has no defined effect */
    RUN_TOO_LONG,    /* it ran out of steps, or of storage */
    RUN_UNSUPPORTED, /* it needs something that the interpreter lacks */
    RUN_NOT_UNIFORM, /* a value without a divergence mark differed between lanes */
    RUN_MISLED,      /* the same, because the shader itself made a false promise */
} outcome;

/* Who shares an input. */
typedef enum sharing {
    PER_DISPATCH,
    PER_PRIMITIVE,
    PER_INVOCATION,
} sharing;

/* A function that is running. */
typedef struct frame {
    const struct frame *caller;
    const ir_function *function;
    const ir_instr *call; /* in the caller; NULL for the entry point */
    step *steps;
} frame;

/* What a run has learnt of qualifiers and promises: see claims.h. */
typedef struct ledger {
    map records;
    uint32_t spaces_read, spaces_written; /* a bit for each */
    bool is_mixed;                        /* some claims on one thing needed more than others */
    bool saw_misalignment, has_non_uniform;
    bool skipped_reads; /* for an undefined address, or for a kill */
    const char *breach; /* the first claim that this run did not keep, or NULL */

    /* The last answer, which is usually the next lane's too. */
    const ir_instr *last_instr;
    uint64_t last_question;
    uint32_t last_answer;
} ledger;

/* Fill the first group of members, zero the rest, call machine_run() and then machine_free(). */
struct machine {
    program *program;
    world *world;
    uint64_t step_limit;
    unsigned max_rounds;      /* after which a scout steers out of a loop; 0 for never */
    const machine *producer;  /* a finished run whose outputs are the inputs, or NULL */
    bool has_consumer;        /* generic outputs count only through it */
    bool is_reference;        /* another run will be held to this one */
    const machine *reference; /* the finished run whose claims this one must keep, or NULL */
    bool is_exacting;         /* see claims.h */
    bool checks_uniformity;   /* and so racing reads are poison */

    outcome outcome;
    const char *reason; /* unless it finished */
    uint32_t line;      /* where it is, or where it stopped */
    uint64_t steps_taken;
    ledger ledger;
    observations seen;

    arena arena;
    ir_stage stage;
    unsigned num_lanes, depth;
    unsigned workgroup_size[3];
    uint64_t first_invocation;             /* of the workgroup: the one that lane 0 is */
    uint64_t restrict_bindings, exact_ops; /* those of the reference program */
    lane_mask running;                     /* have not terminated */
    lane_mask active;                      /* of those, the ones at the current instruction */
    lane_mask helpers, born_helpers;
    const frame *frame;
    step *steps; /* the frame's */
    const ir_block *came_from[MAX_LANES];
    unsigned num_events[MAX_LANES];
    unsigned num_ticks[2][MAX_LANES]; /* calls of clocks and their like; [1] has the lost ones */
    VECTOR(scalar) phi_values;
    map places; /* what the pointers that the shader holds as values lead to */
    memory memory;
};

void machine_run(machine *m);
void machine_free(machine *m);

/* Ends the run for every lane. Only the first reason is kept. */
void machine_stop(machine *m, outcome why, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Notes why some value is poison, to explain a mismatch. Only the first reason is kept. */
void machine_note_breach(machine *m, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* What a run may take for the words that it reads and writes. A reference leaves room to spare. */
#define MAX_RUN_BYTES ((size_t)128 << 20)

/* Counts work against the limits. Returns whether the run goes on. */
static inline bool machine_spend(machine *m, unsigned steps)
{
    m->steps_taken += steps;
    if (m->steps_taken > m->step_limit)
        machine_stop(m, RUN_TOO_LONG, "runs out of steps");
    if (m->arena.reserved + m->world->arena.reserved > MAX_RUN_BYTES / (m->is_reference ? 4 : 1))
        machine_stop(m, RUN_TOO_LONG, "touches too much storage");
    return m->outcome == RUN_FINISHED;
}

/* A number that is the same for the lanes that share an input in that way. */
unsigned machine_owner(const machine *m, unsigned lane, sharing how);

/* Observes something whose order among the lane's other events matters. `at` may be NULL. */
void machine_event(machine *m, unsigned lane, const char *action, const address *at, word value);

/* The parts of execution, each for all active lanes. */
void machine_run_function(machine *m, const ir_function *function, const ir_instr *site);
void machine_run_alu(machine *m, const ir_instr *alu); /* once its step's `alike` is set */
void machine_check_uniformity(machine *m, const ir_instr *instr);

/* A hash of an ALU opcode and of what one component of its result is computed from. */
uint64_t machine_hash_operands(const machine *m, const ir_instr *alu, unsigned lane,
                               unsigned component);

/* Whether a value, or an index of a deref, differs between the lanes. */
bool machine_value_varies(const machine *m, const ir_instr *def, lane_mask lanes);

/* ---- Lanes and values ---- */

static inline lane_mask lane_bit(unsigned lane)
{
    return (lane_mask)1 << lane;
}

/* There must be one. */
static inline unsigned first_lane(lane_mask lanes)
{
    return (unsigned)__builtin_ctz(lanes);
}

/* `lanes` may be empty, as the active ones are for the rest of a call that has stopped the run. */
static inline bool is_first_lane(unsigned lane, lane_mask lanes)
{
    return (lanes & -lanes) == lane_bit(lane);
}

/* The aligned group of `size` lanes that holds `lane`. */
static inline lane_mask lane_group(unsigned lane, unsigned size)
{
    return (lane_bit(size) - 1) << (lane - lane % size);
}

#define foreach_lane(lane, lanes)                                                                  \
    for (lane_mask lane##_rest = (lanes), lane;                                                    \
         lane##_rest && ((lane) = first_lane(lane##_rest), true); lane##_rest &= lane##_rest - 1)

/* The same for any other set. */
#define foreach_bit(bit, set) foreach_lane (bit, set)

static inline scalar *step_value(const step *s, unsigned lane)
{
    return s->value + (size_t)lane * s->lane_stride;
}

static inline scalar *value_of(const machine *m, const ir_instr *def, unsigned lane)
{
    return step_value(&m->steps[def->id], lane);
}

static inline void copy_scalars(scalar *to, const scalar *from, unsigned count)
{
    do
        *to++ = *from++;
    while (--count > 0);
}

static inline scalar defined(uint64_t bits)
{
    return (scalar){bits, 0};
}

static inline scalar poison(unsigned bit_size)
{
    return (scalar){0, ir_bit_mask(bit_size)};
}

/* Applies an ALU opcode to two numbers of one size, as atomics and reductions do. */
scalar scalar_apply(alu_op op, scalar a, scalar b, unsigned bit_size);

#endif
