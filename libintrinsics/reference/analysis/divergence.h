/* Which values can differ between the invocations of a subgroup. */
#ifndef ANALYSIS_DIVERGENCE_H
#define ANALYSIS_DIVERGENCE_H

#include "ir/ir.h"

/* All zero gives what Mesa's analysis gives with no options. */
typedef struct divergence_options {
    intr_divergence_option_t hardware; /* how subgroups are filled; the bits are Mesa's */
    bool follow_casts; /* a cast is as uniform as its pointer, where Mesa calls all divergent */
} divergence_options;

/*
 * Sets IR_DIVERGENT, the marks of blocks and loops, and `divergence_known` in every structured
 * function. A mark describes a value where it is made. One that is uniform in a loop which lanes
 * leave at different times has no mark, although a use after the loop may see it differ.
 */
void divergence_analyse(ir_shader *shader, divergence_options options);

#endif
