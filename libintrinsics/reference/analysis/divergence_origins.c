/* How variables and texture sources vary. Mesa's choices are kept. */
#include "analysis/divergence_origins.h"

bool divergence_modes_are_shared(uint32_t modes)
{
    const uint32_t shared = IR_MODE_UNIFORM | IR_MODE_UBO | IR_MODE_SSBO | IR_MODE_SHARED |
                            IR_MODE_TASK_PAYLOAD | IR_MODE_GLOBAL | IR_MODE_IMAGE;
    return (modes & ~shared) == 0;
}

/* It varies as the intrinsics that read it do. If there is none, nothing says that it does not. */
static bool system_value_varies(const ir_shader *shader, int32_t location)
{
    intr_call call = {.context = shader->call->context, .num_context = INTR_NUM_CONTEXT};
    bool has_reader = false;
    for (unsigned op = 1, limit = intr_opcode_limit(); op < limit; op++) {
        call.op = (intr_op)op;
        if ((int32_t)intr_op_reads_system_value(call.op, INTR_NO_SYSTEM_VALUE) != location)
            continue;
        if (intr_call_divergent(&call))
            return true;
        has_reader = true;
    }
    return !has_reader;
}

/* The option under which an input or output has one value in a subgroup, or 0 if none will do. */
static intr_divergence_option_t option_for_one_value(ir_stage stage, const ir_variable *var)
{
    bool is_input = var->mode == IR_MODE_SHADER_IN;
    bool is_patch = var->qualifiers & IR_VAR_PATCH;
    if (stage == IR_STAGE_FRAGMENT && is_input && var->interpolation == IR_INTERP_FLAT)
        return INTR_DIVERGENCE_OPTION_SINGLE_PRIM_PER_SUBGROUP;
    if (stage == IR_STAGE_TESS_CTRL && var->mode == IR_MODE_SHADER_OUT && is_patch)
        return INTR_DIVERGENCE_OPTION_SINGLE_PATCH_PER_TCS_SUBGROUP;
    if (stage == IR_STAGE_TESS_EVAL && is_input && is_patch)
        return INTR_DIVERGENCE_OPTION_SINGLE_PATCH_PER_TES_SUBGROUP;
    return 0;
}

bool divergence_variable_varies(const ir_shader *shader, const ir_variable *var)
{
    if (divergence_modes_are_shared(var->mode))
        return false;
    if (var->mode == IR_MODE_SYSTEM_VALUE)
        return system_value_varies(shader, var->location);
    int64_t options = shader->call->context[INTR_CONTEXT_DIVERGENCE_OPTIONS];
    return (options & INTR_DIVERGENCE_OPTION_ACROSS_SUBGROUPS) ||
           !(options & option_for_one_value(shader->stage, var));
}

/* Without "non-uniform", the shader promises that all lanes name one texture, or one sampler. */
bool divergence_tex_src_counts(const ir_instr *tex, ir_tex_role role)
{
    switch (role) {
    case IR_TEX_SRC_TEXTURE_DEREF:
    case IR_TEX_SRC_TEXTURE_HANDLE:
    case IR_TEX_SRC_TEXTURE_OFFSET:
        return tex->tex->flags & IR_TEX_TEXTURE_NON_UNIFORM;
    case IR_TEX_SRC_SAMPLER_DEREF:
    case IR_TEX_SRC_SAMPLER_HANDLE:
    case IR_TEX_SRC_SAMPLER_OFFSET:
        return tex->tex->flags & IR_TEX_SAMPLER_NON_UNIFORM;
    default:
        return true;
    }
}
