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
    uint32_t last_run;   /* the number of the last run that reached it */
    uint32_t last_split; /* of a kill: the last run in which it took only a part of a quad */

    const struct meaning *meaning;        /* of an intrinsic */
    const struct call_claims *claims;     /* of an intrinsic */
    uint8_t src_position[MAX_MEANT_SRCS]; /* where the call has each source of that meaning */
    bool escapes;                         /* a deref that is used as a value, not only followed */
    bool is_stand_in;
    bool is_lost; /* its result is unused, or a pass removed it. Known only for stand-ins */

    /* Good after constants_find(). */
    uint16_t varying; /* the components that are not constant */
    bool can_run;

    /* Of a deref with only constant indices: where it led in the run with that number. */
    const struct place *fixed_place;
    uint32_t fixed_place_run;

    lane_mask wants[2]; /* of a test: where it is to give false, and true. See steering.h */
} step;

typedef struct block_step {
    uint32_t last_run;
    bool can_run, can_end; /* good after constants_find() */
} block_step;

typedef struct program {
    arena arena;
    const ir_shader *shader;
    const ir_function *entry;
    const char *obstacle;     /* why it cannot run at all, or NULL */
    step **steps;             /* by function id, then instruction id */
    block_step **blocks;      /* by function id, then block index */
    uint64_t *variable_names; /* hashed, by variable id */
    size_t num_instrs;
    uint32_t num_runs, first_credited_run;
    landmarks landmarks;
    bool has_restrict_image; /* which images may alias is not told apart */
    bool crosses_lanes;      /* has subgroup operations, so wider subgroups are worth their cost */
    uint64_t restrict_bindings; /* a bit for each buffer binding, modulo 64, that never aliases */
    uint64_t exact_ops;         /* a bit for each ALU opcode, modulo 64, that is somewhere exact */
    VECTOR(const ir_instr *) stand_ins;
    uint32_t summarized_spaces; /* a bit for each space that one of them may read */
} program;

void program_prepare(program *p, const ir_shader *shader);
void program_free(program *p);

static inline step *program_step(const program *p, const ir_instr *instr)
{
    return &p->steps[instr->block->function->id][instr->id];
}

static inline block_step *program_block(const program *p, const ir_block *block)
{
    return &p->blocks[block->function->id][block->index];
}

void program_note_stand_in(program *p, const ir_instr *instr);

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared. */
#define foreach_instr_of(instr, function)                                                          \
    ir_foreach_block (instr##_block, function)                                                     \
        ir_foreach_instr (instr, instr##_block)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
