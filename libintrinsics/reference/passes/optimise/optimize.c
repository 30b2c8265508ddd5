/*
 * optimize: runs the general optimisations in a circle until a whole turn changes nothing. It ends
 * because none of them undoes another's work.
 */
#include "passes/optimise/optimise.h"

#include <string.h>

/* Those that shrink the shader most come first, so that the others have less to look at. */
static const pass *const members[] = {
    &pass_cse,   &pass_copy_prop,       &pass_constant_fold,
    &pass_undef, &pass_dead_cf,         &pass_remove_phis,
    &pass_dce,   &pass_peephole_select, &pass_conditional_discard,
};

static bool run_member(pass_context *context, const pass *member)
{
    pass_call call = pass_with_defaults(member);
    if (member->options == peephole_options)
        memcpy(call.options, context->options, PEEPHOLE_NUM_OPTIONS * sizeof(*call.options));
    return pass_run(&call, context->shader, NULL, context->notes);
}

static bool run(pass_context *context)
{
    bool progress = false;
    size_t idle = 0;
    for (size_t turn = 0; idle < COUNT_OF(members); turn++) {
        bool changed = run_member(context, members[turn % COUNT_OF(members)]);
        idle = changed ? 0 : idle + 1;
        progress |= changed;
    }
    return progress;
}

const pass pass_optimize = {
    .name = "optimize",
    .summary = "run copy-prop to conditional-discard until nothing changes",
    PASS_OPTIONS(peephole_options),
    .tables = "can_eliminate can_poll can_cse can_reorder when_true with_condition condition_src "
              "differentiated_src offset_can_fold offset_src value_src mask_can_shrink "
              "flatten reads_indirectly kill reads_initial_state writes_initial_state",
    .run = run,
};
