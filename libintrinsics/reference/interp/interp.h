/*
 * The interpreter: runs shaders on made-up inputs, to judge what a pass did to them.
 *
 * It gives the common intrinsics their meaning by opcode and asks no pass table, so a wrong fact
 * about them cannot mislead both a pass and its judge. The rest get stand-ins. Every shader given
 * to it must be valid and settled, and none is changed. docs/reference-compiler/interpreter.md
 * describes the method and its limits.
 */
#ifndef INTERP_INTERP_H
#define INTERP_INTERP_H

#include "base/buffer.h"
#include "ir/ir.h"

/* A shader and, if it is judged as a producer, the consumer of its outputs; or else NULL. */
typedef struct interp_pipeline {
    const ir_shader *shader, *next;
} interp_pipeline;

/* Runs once with the inputs that `seed` chooses, and appends those inputs and what was observed. */
void interp_run(buffer *out, interp_pipeline pipeline, uint64_t seed);

typedef enum interp_verdict {
    INTERP_INCONCLUSIVE,
    INTERP_CONCLUSIVE,
    INTERP_MISMATCH,
} interp_verdict;

/*
 * Each check below tries seeds from `seed` up, and appends one line that starts with
 * "verify: NAME: " and goes on with "conclusive", "inconclusive" or "mismatch".
 */

/*
 * Checks that `after` does nothing that `before` might not. `before` is a clone taken ahead of the
 * pass, so ids and IR_CHANGED tell whether a run went through changed code.
 */
interp_verdict interp_verify_pass(buffer *out, const char *name, interp_pipeline before,
                                  interp_pipeline after, uint64_t seed);

/* The same for two shaders that were read apart, such as dumps from either side of a Mesa pass. */
interp_verdict interp_verify_against(buffer *out, const char *name, interp_pipeline before,
                                     interp_pipeline after, uint64_t seed);

/*
 * Checks that every value without IR_DIVERGENT is equal across each subgroup, in the functions
 * whose divergence is known. Pass `one_primitive` if the analysis may have assumed that a subgroup
 * holds a single primitive, patch or view.
 */
interp_verdict interp_verify_uniformity(buffer *out, const char *name, const ir_shader *shader,
                                        bool one_primitive, uint64_t seed);

#endif
