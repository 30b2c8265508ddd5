/*
 * lower-var-copies: a copy between derefs becomes a load and a store of each vector in it.
 *
 *     copy(a[*].m, b[*])      =>      store(a[0].m[0], load(b[0][0]))
 *                                     store(a[0].m[1], load(b[0][1]))  ...
 *
 * The wildcards of the two sides pair up in order. Below them the copy is split by its type: arrays
 * by element, matrices by column, structs by member. passes/copy.h does the splitting.
 */
#include "passes/copy.h"
#include "passes/lower/lowering.h"
#include "passes/lower/steps.h"
#include "passes/registry.h"

static bool applies(pass_context *context, ir_instr *call)
{
    (void)context;
    return IR_ASK(variable_access, call) == INTR_VARIABLE_ACCESS_COPY;
}

static const char *obstacle(pass_context *context, ir_instr *copy)
{
    (void)context;
    return copy_obstacle(copy);
}

static growth growth_of(pass_context *context, ir_instr *copy)
{
    (void)context;
    const ir_instr *to = ir_src_at(copy, IR_ASK(write_deref_src, copy));
    uint64_t vectors = ir_type_slots(to->deref->type, true);
    uint64_t instrs_each = 6; /* an index, a deref and an access on either side */
    foreach_step(step, to)
    {
        instrs_each += 2;
        if (step->op == IR_DEREF_WILDCARD)
            vectors = capped_product(vectors, step_length(step));
    }
    return (growth){.instrs = vectors * instrs_each};
}

static void lower(pass_context *context, ir_builder *b, ir_instr *copy)
{
    expand_copy(context->scratch, b, copy);
}

static const lowering job = {IR_INTRINSIC, "copy", applies, obstacle, growth_of, lower};

static bool run(pass_context *context)
{
    return lowering_run(context, &job);
}

static void postcondition(pass_context *context)
{
    lowering_check(context, &job);
}

const pass pass_lower_var_copies = {
    .name = "lower-var-copies",
    .summary = "turns copies between derefs into loads and stores",
    .tables = "variable_access read_deref_src write_deref_src read_access write_access",
    .run = run,
    .postcondition = postcondition,
};
