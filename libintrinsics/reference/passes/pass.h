/*
 * What a pass is, and the runner. A pass is one file that defines one descriptor:
 *
 *     enum { LIMIT };
 *     static const pass_option options[] = {
 *         [LIMIT] = {"limit", PASS_NUMBER, 8, "the most instructions to move"},
 *     };
 *
 *     static bool lower(pass_context *context, ir_builder *b, ir_instr *instr) { ... }
 *
 *     static bool run(pass_context *context)
 *     {
 *         return pass_rewrite(context, IR_INTRINSIC, lower);
 *     }
 *
 *     const pass pass_example = {
 *         .name = "example",
 *         .summary = "what it does, in a line",
 *         PASS_OPTIONS(options),
 *         .tables = "can_reorder offset_src",
 *         .run = run,
 *     };
 *
 * It is listed in passes/registry.h. A pass is given a valid, settled, structured shader. It may
 * leave forwarding and phi repairs pending.
 */
#ifndef PASSES_PASS_H
#define PASSES_PASS_H

#include "ir/builder.h"
#include "ir/problems.h"

typedef struct pass pass;

typedef enum pass_option_kind {
    PASS_BOOL,   /* true or false; the name alone means true */
    PASS_NUMBER, /* 0 to UINT32_MAX */
    PASS_CHOICE, /* one of `words`; the value is its position */
    PASS_SET,    /* `words` joined by "+", or "none"; the value has a bit for each position */
} pass_option_kind;

typedef struct pass_option {
    const char *name;
    pass_option_kind kind;
    uint32_t default_value;
    const char *help;
    const char *const *words; /* ends with NULL */
} pass_option;

#define PASS_MAX_OPTIONS 24
#define PASS_OPTIONS(array) .options = (array), .num_options = COUNT_OF(array)

typedef struct pass_context {
    const pass *pass;
    ir_shader *shader;
    ir_shader *next;         /* the consumer, from --next; or NULL */
    const uint32_t *options; /* the values, in the order of the descriptor's */
    arena *scratch;          /* freed when the pass returns */
    void *state;             /* the pass's own, for its callbacks */
    ir_problems *notes;      /* see pass_note() and pass_fail() */
} pass_context;

struct pass {
    const char *name;
    const char *summary;
    const pass_option *options;
    size_t num_options;
    /* The tables that it asks, itself or through helpers, with spaces between. A test checks it. */
    const char *tables;
    bool needs_next; /* works on a pair of shaders, and may change both */

    /* Returns whether it changed anything. An analysis that only leaves marks returns false. */
    bool (*run)(pass_context *context);

    /* Optional. Under --verify, looks at the result and calls pass_fail() for what is wrong. */
    void (*postcondition)(pass_context *context);
};

/* ---- For passes ---- */

/* Tells the user why something was left alone. `line` is an instruction's or variable's, or 0. */
void pass_note(pass_context *context, uint32_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* In a postcondition a note says what is wrong, and fails the run. */
#define pass_fail pass_note

/* Returns whether it changed anything. The builder is before `instr`. */
typedef bool pass_rewriter(pass_context *context, ir_builder *b, ir_instr *instr);

/* Calls `rewrite` on every instruction of that kind, as ir_foreach_instr() would find them. */
bool pass_rewrite(pass_context *context, ir_instr_kind kind, pass_rewriter *rewrite);

/* Calls `run` on every function that has a body. Returns whether any call returned true. */
bool pass_each_function(pass_context *context, bool (*run)(pass_context *, ir_function *));

/* ---- For running them, also from another pass ---- */

/* A pass with a value for each option. */
typedef struct pass_call {
    const pass *pass;
    uint32_t options[PASS_MAX_OPTIONS];
} pass_call;

pass_call pass_with_defaults(const pass *p);

/* Runs it and settles the shaders. Returns its progress. `next` may be NULL unless it is needed. */
bool pass_run(const pass_call *call, ir_shader *shader, ir_shader *next, ir_problems *notes);

/* Whether the postcondition holds, if there is one. Adds to `failures` if not. */
bool pass_check(const pass_call *call, ir_shader *shader, ir_shader *next, ir_problems *failures);

/* Every pass in turn, from 0; NULL past the last. */
const pass *pass_at(size_t i);

#endif
