/* The two sides of the interface that link-varyings works on. */
#ifndef LOWER_IO_LINK_H
#define LOWER_IO_LINK_H

#include "passes/lower_io/survey.h"

typedef struct link_side {
    io_survey *survey;
    VECTOR(io_variable *)
    varyings;               /* the user's outputs of the producer, or inputs of the consumer */
    io_cells read, written; /* by this shader, through variables and by offset */
    bool uses_offsets;      /* some of the user's varyings are accessed by offset */
} link_side;

typedef struct shader_pair {
    link_side producer, consumer;
} shader_pair;

typedef struct packing packing;

/* New places for the varyings, or NULL if none that it finds are better than the present ones. */
packing *plan_packing(arena *scratch, const shader_pair *pair);
/* Moves the variables of both shaders. Their surveys are then out of date. */
void apply_packing(packing *plan, const shader_pair *pair);

#endif
