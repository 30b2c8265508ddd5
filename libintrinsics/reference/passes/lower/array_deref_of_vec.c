/*
 * lower-array-deref-of-vec: an access to one component of a vector becomes an access to the vector.
 *
 *     x = load(v[i])      =>      w = load(v);  x = i < 1 ? w.x : w.y
 *     store(v[i], x)      =>      if (i < 1) store(v, (x, _), mask x) else store(v, (_, x), mask y)
 *
 * A store never reads the vector first, so it cannot undo another invocation's write to a
 * neighbouring component.
 */
#include "passes/dynamic_index.h"
#include "passes/lower/lowering.h"
#include "passes/lower/steps.h"
#include "passes/mode_option.h"
#include "passes/registry.h"

enum {
    MODES,
    LOADS,
    STORES
};
enum {
    DIRECT = 1 << 0,
    INDIRECT = 1 << 1
};

static const char *const index_kinds[] = {"direct", "indirect", NULL};

static const pass_option options[] = {
    [MODES] = {"modes", PASS_SET, MODE_OPTION_ALL, "the variables whose vectors to lower",
               mode_option_words},
    [LOADS] = {"loads", PASS_SET, DIRECT | INDIRECT, "which loads to lower", index_kinds},
    [STORES] = {"stores", PASS_SET, DIRECT | INDIRECT, "which stores to lower", index_kinds},
};

static bool applies(pass_context *context, ir_instr *call)
{
    intr_variable_access_t access = IR_ASK(variable_access, call);
    if (access == INTR_VARIABLE_ACCESS_NONE)
        return false;
    uint32_t wanted = context->options[access == INTR_VARIABLE_ACCESS_STORE ? STORES : LOADS];
    ir_foreach_src (src, call) {
        const ir_instr *deref = ir_resolve(src);
        if (deref_indexes_vector(deref) &&
            mode_option_covers(context->options[MODES], deref->deref->modes) &&
            wanted & (ir_deref_index(deref)->kind == IR_CONST ? DIRECT : INDIRECT))
            return true;
    }
    return false;
}

static const char *obstacle(pass_context *context, ir_instr *call)
{
    (void)context;
    switch (IR_ASK(variable_access, call)) {
    case INTR_VARIABLE_ACCESS_LOAD:
    case INTR_VARIABLE_ACCESS_INTERPOLATE:
        if (IR_ASK(is_volatile, call))
            return "it is volatile, so it may not read the other components";
        break;
    case INTR_VARIABLE_ACCESS_STORE:
        if (!ir_has_index(call, INTR_INDEX_WRITE_MASK))
            return "it has no WRITE_MASK to spare the other components";
        break;
    case INTR_VARIABLE_ACCESS_COPY:
        return "it is a copy; run lower-var-copies first";
    default:
        return "only a load, an interpolation or a store can take the whole vector";
    }
    if (IR_ASK(access_is_indivisible, call))
        return "it is atomic, so it must keep its width";
    const ir_instr *deref = access_deref(call);
    if (!deref || !deref_indexes_vector(deref) || !access_is_resizable(call) ||
        ir_has_index(call, INTR_INDEX_ALIGN_MUL))
        return "its operands would not fit the whole vector";
    return NULL;
}

static growth growth_of(pass_context *context, ir_instr *call)
{
    (void)context;
    uint32_t width = step_length(access_deref(call));
    return (growth){(uint64_t)width * (BISECTION_INSTRS + 1), bisection_depth(width)};
}

static void lower(pass_context *context, ir_builder *b, ir_instr *call)
{
    (void)context;
    lower_vector_index(b, call);
}

static const lowering job = {
    IR_INTRINSIC, "access to a component", applies, obstacle, growth_of, lower,
};

static bool run(pass_context *context)
{
    return lowering_run(context, &job);
}

static void postcondition(pass_context *context)
{
    lowering_check(context, &job);
}

const pass pass_lower_array_deref_of_vec = {
    .name = "lower-array-deref-of-vec",
    .summary = "turns indexing into a vector into a whole load or a masked store",
    PASS_OPTIONS(options),
    .tables = "variable_access deref_src is_volatile access_is_indivisible",
    .run = run,
    .postcondition = postcondition,
};
