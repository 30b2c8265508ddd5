/*
 * A shader made ready to run many times: room for every value in every lane, and the meaning of
 * every call looked up once.
 */
#ifndef INTERP_PROGRAM_H
#define INTERP_PROGRAM_H

#include "interp/world.h"

/* A bit for each invocation. */
typedef uint32_t lane_mask;

/* One component of a value. Bits above its size are zero in both members. */
typedef struct scalar {
    uint64_t bits;
    uint64_t poison; /* the bits that are undefined */
} scalar;

#define MAX_MEANT_SRCS 8

/* What the interpreter keeps for one instruction. */
typedef struct step {
    scalar *value;
    uint32_t lane_stride; /* in scalars; 0 for a constant */
    lane_mask alike;      /* lanes that are known to hold one and the same value */
    usages usages;
    uint32_t last_run; /* the number of the last run that reached it */

    const struct meaning *meaning;        /* of an intrinsic, or NULL if it has none */
    uint8_t src_position[MAX_MEANT_SRCS]; /* where the call has each source of that meaning */
    bool escapes;                         /* a deref that is used as a value, not only followed */
} step;

typedef struct program {
    arena arena;
    const ir_shader *shader;
    const ir_function *entry;
    const char *obstacle;     /* why it cannot run at all, or NULL */
    step **steps;             /* by function id, then instruction id */
    uint64_t *variable_names; /* hashed, by variable id */
    size_t num_instrs;
    uint32_t num_runs;
    landmarks landmarks;
    bool crosses_lanes; /* has subgroup operations, so wider subgroups are worth their cost */
    uint64_t restrict_bindings; /* a bit for each buffer binding, modulo 64, that never aliases */
} program;

void program_prepare(program *p, const ir_shader *shader);
void program_free(program *p);

static inline step *program_step(const program *p, const ir_instr *instr)
{
    return &p->steps[instr->block->function->id][instr->id];
}

#endif
