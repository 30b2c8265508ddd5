/* Rewriting the accesses to the variables that a pass chose from a survey. */
#ifndef LOWER_IO_REWRITE_H
#define LOWER_IO_REWRITE_H

#include "passes/access.h"
#include "passes/lower_io/survey.h"

/* The tables that surveying and rewriting ask, for a pass's descriptor. */
#define IO_TABLES IO_SURVEY_TABLES " read_access write_access"

/* A load, store or interpolation of some channels of a vector. No constant index is too large. */
typedef struct io_access {
    ir_instr *call;
    io_variable *io;
    ir_deref_path path;  /* from the variable to the vector */
    const ir_type *type; /* the vector's */
    unsigned first, count;
} io_access;

/* Builds what takes the place of the call, and returns what stands for its result if it has one. */
typedef ir_instr *io_rewriter(pass_context *context, ir_builder *b, const io_access *access);

/*
 * Replaces every access to a chosen variable by what `rewrite` builds, and removes its derefs.
 * First, copies become loads and stores, accesses that are surely out of bounds go, and dynamic
 * indices into vectors and compact arrays become choices among constant ones.
 */
void io_rewrite(pass_context *context, io_survey *survey, io_rewriter *rewrite);

/* Removes the declarations of the chosen variables. */
void io_remove_chosen(io_survey *survey);

/* Declares a variable like `io`, for as many vertices, which starts `slot` slots into it. */
ir_variable *io_declare_successor(const io_survey *survey, const io_variable *io,
                                  const ir_type *type, unsigned slot, const char *name);

/* A deref of a successor, at the vertex that the access names if it names one. */
ir_instr *io_build_successor_deref(ir_builder *b, const io_access *access, ir_variable *successor);

#endif
