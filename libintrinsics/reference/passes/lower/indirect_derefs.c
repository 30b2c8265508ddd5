/*
 * lower-indirect-derefs: a dynamic array index becomes a binary tree of ifs over constant ones, for
 * back ends that keep arrays in registers.
 *
 *     x = load(a[i])      =>      if (i < 1) x0 = load(a[0]) else x1 = load(a[1])
 *                                 x = phi(x0, x1)
 *
 * Each leaf is a clone of the call with another deref, so all its other sources and indices carry
 * over. Several dynamic indices on one path nest their trees. A copy has two paths: the first sweep
 * takes the one that it reads, and a second sweep the one that each of those leaves writes.
 */
#include "passes/dynamic_index.h"
#include "passes/lower/lowering.h"
#include "passes/lower/steps.h"
#include "passes/mode_option.h"
#include "passes/registry.h"

enum {
    MODES,
    LIMIT
};

static const pass_option options[] = {
    [MODES] = {"modes", PASS_SET, MODE_OPTION_IN | MODE_OPTION_OUT | MODE_OPTION_TEMP,
               "the variables whose indices to lower", mode_option_words},
    [LIMIT] = {"limit", PASS_NUMBER, UINT32_MAX, "the most leaves for one path", NULL},
};

typedef enum sweep {
    FIRST_PATH,
    SECOND_PATH,
    NUM_SWEEPS
} sweep;

/* The deref that the current sweep looks at, or NULL. */
static ir_instr *deref_of(const pass_context *context, const ir_instr *call)
{
    if (IR_ASK(variable_access, call) == INTR_VARIABLE_ACCESS_NONE)
        return NULL;
    bool first = *(const sweep *)context->state == FIRST_PATH;
    ir_instr *only = ir_src_at(call, IR_ASK(deref_src, call));
    if (only)
        return first ? only : NULL;
    return ir_src_at(call, first ? IR_ASK(read_deref_src, call) : IR_ASK(write_deref_src, call));
}

typedef struct tree_size {
    uint64_t leaves; /* 0 if some length is not known */
    unsigned depth;
    unsigned steps; /* from the first dynamic index to the end of the path; 0 without one */
} tree_size;

static tree_size measure(const ir_instr *deref)
{
    tree_size size = {.leaves = 1};
    unsigned steps = 0;
    foreach_step(step, deref)
    {
        steps++;
        if (step->op == IR_DEREF_ARRAY && ir_deref_index(step)->kind != IR_CONST) {
            size.leaves = capped_product(size.leaves, step_length(step));
            size.depth += bisection_depth(step_length(step));
            size.steps = steps;
        }
    }
    return size;
}

static bool applies(pass_context *context, ir_instr *call)
{
    const ir_instr *deref = deref_of(context, call);
    return deref && measure(deref).steps > 0 &&
           mode_option_covers(context->options[MODES], deref->deref->modes);
}

static const char *obstacle(pass_context *context, ir_instr *call)
{
    if (IR_ASK(variable_access, call) == INTR_VARIABLE_ACCESS_OTHER)
        return "its facts do not say that it may be repeated for each element";
    uint64_t leaves = measure(deref_of(context, call)).leaves;
    if (leaves == 0)
        return "the length of the array is not known";
    return leaves > context->options[LIMIT] ? "it can reach more elements than the limit" : NULL;
}

static growth growth_of(pass_context *context, ir_instr *call)
{
    tree_size size = measure(deref_of(context, call));
    return (growth){size.leaves * (BISECTION_INSTRS + size.steps), size.depth};
}

static void lower(pass_context *context, ir_builder *b, ir_instr *call)
{
    ir_instr *deref = deref_of(context, call);
    ir_deref_path path = ir_deref_path_of(context->scratch, deref);
    lower_dynamic_indices(b, call, path, path.length - measure(deref).steps, BY_BRANCHES);
}

static const lowering job = {IR_INTRINSIC, "indirect access", applies, obstacle, growth_of, lower};

static bool run(pass_context *context)
{
    bool progress = false;
    for (sweep which = FIRST_PATH; which < NUM_SWEEPS; which++) {
        context->state = &which;
        progress |= lowering_run(context, &job);
    }
    context->state = NULL;
    return progress;
}

static void postcondition(pass_context *context)
{
    for (sweep which = FIRST_PATH; which < NUM_SWEEPS; which++) {
        context->state = &which;
        lowering_check(context, &job);
    }
    context->state = NULL;
}

const pass pass_lower_indirect_derefs = {
    .name = "lower-indirect-derefs",
    .summary = "turns a dynamic array index into a binary tree of ifs",
    PASS_OPTIONS(options),
    .tables = "variable_access deref_src read_deref_src write_deref_src",
    .run = run,
    .postcondition = postcondition,
};
