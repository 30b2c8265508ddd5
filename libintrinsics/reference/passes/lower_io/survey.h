/*
 * What a shader does with each of its inputs and outputs, found in one sweep. Every pass in this
 * folder surveys the shader, chooses the variables that it can handle whole, and then hands
 * io_rewrite() a function for their accesses. A variable is never left half rewritten.
 */
#ifndef LOWER_IO_SURVEY_H
#define LOWER_IO_SURVEY_H

#include "passes/lower_io/layout.h"
#include "passes/pass.h"

/* The tables that surveying asks, for a pass's descriptor. */
#define IO_SURVEY_TABLES                                                                           \
    "variable_access deref_src read_deref_src write_deref_src is_volatile access_is_indivisible "  \
    "may_read_any_input may_access_any_output io_access offset_src split reads_system_value"

/* For a pass whose only option is `modes`: inputs, outputs or both. */
extern const pass_option io_options[1];

typedef struct io_variable {
    struct io_variable *next;
    ir_variable *var;
    io_layout layout;
    const char *obstacle; /* why no pass may rewrite it, as a clause; or NULL */

    bool read, written; /* by loads, stores and copies. Both, if its deref escapes */
    bool interpolated;
    bool indirect;   /* a dynamic index picks among its slots */
    bool fixed_size; /* one of its accesses is not resizable */
    bool aliased;    /* it shares a cell with another variable, or with an access by offset */

    /* For the pass. */
    bool chosen;
    ir_variable **successors; /* what takes its place */
} io_variable;

/* Variables can overlap only if they are in the same grid. */
typedef enum io_grid {
    IO_INPUTS,
    IO_OUTPUTS,
    IO_DUAL_SOURCE_OUTPUTS,
    IO_NUM_GRIDS,
} io_grid;

typedef struct io_survey {
    ir_shader *shader;
    io_variable *first, *last; /* in the order of their declarations */
    io_variable **by_id;
    uint32_t num_ids;
    /* What is accessed by offset. Dual-source outputs count as outputs. */
    io_cells offset_reads[IO_NUM_GRIDS], offset_writes;
    bool numbered[IO_NUM_GRIDS]; /* driver locations have been assigned */
    bool weighs_vertices;        /* the shader reads its barycentric position */
} io_survey;

io_survey *io_survey_of(arena *scratch, ir_shader *shader);

/* NOLINTBEGIN(bugprone-macro-parentheses): arguments are declared. */
#define io_foreach_variable(io, survey) for (io_variable *io = (survey)->first; io; io = io->next)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The surveyed variable that a value leads into, or NULL. The value may be NULL too. */
io_variable *io_variable_of(const io_survey *survey, const ir_instr *deref);

io_grid io_grid_of(const ir_variable *var);

static inline bool io_is_used(const io_variable *io)
{
    return io->read || io->written || io->interpolated;
}

/* Whether the shader uses the variable, and the io_options of the running pass take it in. */
bool io_is_in_scope(const pass_context *context, const io_variable *io);

/* Records an obstacle, unless it is NULL or the variable has one already. */
static inline void io_obstruct(io_variable *io, const char *obstacle)
{
    if (!io->obstacle)
        io->obstacle = obstacle;
}

/* Tells the user that the variable is left alone, and why. */
void io_note_obstacle(pass_context *context, const io_variable *io);

/* Whether a pass has work to do on a variable. It may add an obstacle of its own. */
typedef bool io_predicate(const pass_context *context, io_variable *io);

/* Chooses the wanted variables, and notes those with an obstacle. Returns whether it chose any. */
bool io_choose(pass_context *context, io_survey *survey, io_predicate *is_wanted);

/* A postcondition: fails with "NAME `complaint`" for each variable that io_choose() would choose.
 */
void io_check_none_left(pass_context *context, io_survey *survey, io_predicate *is_wanted,
                        const char *complaint);

#endif
