/*
 * Where an input or output lies. The interface between two stages is a grid: each location is a
 * slot of four 32-bit components. A narrower scalar fills one component, and a 64-bit one two.
 */
#ifndef LOWER_IO_LAYOUT_H
#define LOWER_IO_LAYOUT_H

#include "ir/builder.h"
#include "ir/location.h"

/* A set of cells of the grid: a mask of components for each location. */
typedef struct io_cells {
    uint8_t at[IR_SLOT_END];
} io_cells;

/* A rectangle of the grid. The ends are exclusive. */
typedef struct io_box {
    unsigned location, end_location, component, end_component;
} io_box;

/* NOLINTBEGIN(bugprone-macro-parentheses): arguments are declared. */
#define io_foreach_cell(row, column, box)                                                          \
    for (unsigned row = (box).location; row < (box).end_location; row++)                           \
        for (unsigned column = (box).component; column < (box).end_component; column++)
/* NOLINTEND(bugprone-macro-parentheses) */

void io_cells_add(io_cells *cells, const io_cells *more);
/* What lies outside the grid is ignored. */
void io_cells_add_box(io_cells *cells, io_box box);
bool io_cells_meet(const io_cells *a, const io_cells *b);
/* The smallest box around them; all zero if there are none. */
io_box io_cells_bounds(const io_cells *cells);
io_box io_box_around(io_box a, io_box b);

/* The cells that a call with an io_access may touch. */
io_cells io_cells_of_call(const ir_instr *call);

typedef struct io_layout {
    bool arrayed;         /* the outermost array picks a vertex, primitive or view */
    bool vertex_input;    /* so a dvec3 or dvec4 fills both halves of a single location */
    bool generic;         /* at a location of the user's, not a built-in one */
    const ir_type *type;  /* without that outermost array */
    const ir_type *leaf;  /* without any array: a vector, matrix or struct */
    unsigned slots;       /* 0 if unknown */
    const char *obstacle; /* why it has no known place in the grid, as a clause; or NULL */
    io_cells cells;       /* if its size is unknown, just its first slot */
} io_layout;

io_layout io_layout_of(const ir_variable *var, ir_stage stage);

/* How many components a scalar fills. */
static inline unsigned io_words(unsigned bit_size)
{
    return bit_size == 64 ? 2 : 1;
}

/* A user's variable that does not say how it is interpolated is smooth. */
static inline ir_interpolation io_interpolation(const ir_variable *var)
{
    return var->interpolation == IR_INTERP_NONE ? IR_INTERP_SMOOTH : var->interpolation;
}

/* Whether it is made of vectors that fit a slot, and so may start at any component. */
bool io_is_plain_vectors(const ir_variable *var, const io_layout *layout);

/* The position, in a path from the variable, of the first step that moves within the grid. */
static inline uint32_t io_first_step(const io_layout *layout)
{
    return layout->arrayed ? 2 : 1;
}

/* The sum of the slots that the path's members and constant indices skip. */
unsigned io_constant_offset(const io_layout *layout, ir_deref_path path);
/* `start`, plus how many slots the end of the path is from the start of the variable. */
ir_instr *io_build_offset(ir_builder *b, const io_layout *layout, ir_deref_path path,
                          unsigned start);

/* `offset` + `n`, which is a constant if `offset` is. */
ir_instr *io_build_offset_plus(ir_builder *b, ir_instr *offset, unsigned n);

#endif
