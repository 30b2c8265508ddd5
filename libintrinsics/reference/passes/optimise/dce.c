/*
 * dce: removes the instructions that nothing with an effect depends on. Whether an intrinsic has an
 * effect is a question about the call: an unused load goes, unless it is volatile.
 */
#include "passes/registry.h"

#include "analysis/liveness.h"

static bool eliminate(pass_context *context, ir_function *function)
{
    liveness found = liveness_of_values(context->scratch, function);
    for (size_t i = 0; i < found.dead_instrs.count; i++)
        ir_remove(found.dead_instrs.items[i]);
    return found.dead_instrs.count > 0;
}

static bool run(pass_context *context)
{
    return pass_each_function(context, eliminate);
}

const pass pass_dce = {
    .name = "dce",
    .summary = "remove instructions whose results are not needed",
    .tables = "can_eliminate",
    .run = run,
};
