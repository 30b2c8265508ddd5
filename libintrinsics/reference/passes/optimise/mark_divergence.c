/*
 * divergence: marks each value, block and loop "div" or "con". The analysis is in
 * analysis/divergence.c; this gives it Mesa's options by name.
 */
#include "passes/optimise/optimise.h"

#include <string.h>

enum {
    FOLLOW_CASTS,
    FIRST_OF_HARDWARE,
};

/* After the first, each is a member of the database's `divergence_option`. */
static const pass_option options[] = {
    [FOLLOW_CASTS] = {"follow_casts", PASS_BOOL, false, "a cast is as uniform as its pointer", 0},
    {"single_prim_per_subgroup", PASS_BOOL, false, "a subgroup shades one primitive", 0},
    {"single_patch_per_tcs_subgroup", PASS_BOOL, false, "a control subgroup has one patch", 0},
    {"single_patch_per_tes_subgroup", PASS_BOOL, false, "so has an evaluation subgroup", 0},
    {"view_index_uniform", PASS_BOOL, false, "a subgroup renders one view", 0},
    {"single_frag_shading_rate_per_subgroup", PASS_BOOL, false, "it has one shading rate", 0},
    {"multiple_workgroup_per_compute_subgroup", PASS_BOOL, false, "workgroups may share one", 0},
    {"shader_record_ptr_uniform", PASS_BOOL, false, "a subgroup has one shader record", 0},
    {"uniform_load_tears", PASS_BOOL, false, "lanes may see a write at different times", 0},
    {"ignore_undef_if_phi_srcs", PASS_BOOL, false, "an undef does not make a phi divergent", 0},
    {"vertex", PASS_BOOL, false, "compare the vertices of a primitive, not lanes", 0},
    {"across_subgroups", PASS_BOOL, false, "compare the lanes of different subgroups too", 0},
};

static intr_divergence_option_t bit_named(const char *name)
{
    intr_type type = intr_find_type("divergence_option");
    intr_member member;
    for (unsigned i = 0; (member = intr_member_at(type, i)).name; i++) {
        if (strcmp(member.name, name) == 0)
            break;
    }
    return (intr_divergence_option_t)member.value;
}

divergence_options pass_divergence_options(const uint32_t *values)
{
    divergence_options chosen = {.follow_casts = values[FOLLOW_CASTS]};
    for (size_t i = FIRST_OF_HARDWARE; i < COUNT_OF(options); i++) {
        if (values[i])
            chosen.hardware |= bit_named(options[i].name);
    }
    return chosen;
}

static bool run(pass_context *context)
{
    divergence_analyse(context->shader, pass_divergence_options(context->options));
    return false;
}

const pass pass_divergence = {
    .name = "divergence",
    .summary = "mark what can differ between the invocations of a subgroup",
    PASS_OPTIONS(options),
    .tables = "divergent can_reorder reads_system_value",
    .run = run,
};
