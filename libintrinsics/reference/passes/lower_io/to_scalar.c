/*
 * lower-io-to-scalar: a vector access to an input, an output or memory becomes one access for each
 * channel that it reads or writes. channel_access.c makes those, by deref and by offset.
 *
 * The user's own input and output variables are split too, so that link-varyings can drop and pack
 * each channel by itself:
 *
 *     vec2[3] uv (VAR0.xy)    float[3] uv_x (VAR0.x), uv_y (VAR0.y)
 *
 * Built-ins, matrices, structs and vectors that fill two slots stay whole, and are indexed.
 */
#include "passes/copy.h"
#include "passes/lower_io/channel_access.h"
#include "passes/lower_io/rewrite.h"
#include "passes/mode_option.h"
#include "passes/registry.h"

enum {
    MODES,
    DEREFS
};
static const pass_option options[] = {
    [MODES] = {"modes", PASS_SET, MODE_OPTION_IN | MODE_OPTION_OUT | MODE_OPTION_MEMORY,
               "which accesses to split", mode_option_words},
    [DEREFS] = {"derefs", PASS_BOOL, true, "also split variables, and accesses through derefs",
                NULL},
};

static bool is_wanted_mode(const pass_context *context, uint32_t modes)
{
    return modes != 0 && mode_option_covers(context->options[MODES], modes);
}

/* ---- Accesses ---- */

/* A copy is a vector access in disguise. Those within memory are left to lower-var-copies. */
static bool expand_io_copy(pass_context *context, ir_builder *b, ir_instr *call)
{
    if (IR_ASK(variable_access, call) != INTR_VARIABLE_ACCESS_COPY || IR_ASK(is_volatile, call) ||
        copy_obstacle(call))
        return false;
    uint32_t modes = ir_src_def(call, 0)->deref->modes | ir_src_def(call, 1)->deref->modes;
    if (!is_wanted_mode(context, modes & IR_MODE_SHADER_IN) &&
        !is_wanted_mode(context, modes & IR_MODE_SHADER_OUT))
        return false;
    expand_copy(context->scratch, b, call);
    return true;
}

static bool is_wanted_access(const pass_context *context, const ir_instr *call)
{
    return is_vector_access(call) && (context->options[DEREFS] || !access_deref(call)) &&
           is_wanted_mode(context, IR_ASK(memory_modes, call));
}

static bool split_access(pass_context *context, ir_builder *b, ir_instr *call)
{
    if (!is_wanted_access(context, call))
        return false;
    const char *obstacle = channel_obstacle(call);
    if (obstacle) {
        pass_note(context, call->line, "@%s is left whole: %s", intr_name(call->op), obstacle);
        return false;
    }
    ir_instr *channels[IR_MAX_COMPONENTS];
    uint32_t mask = access_channel_mask(call);
    for (unsigned i = 0; i < IR_MAX_COMPONENTS; i++) {
        if (mask >> i & 1 || i < call->num_components)
            channels[i] = build_channel_access(b, call, i);
    }
    finish_access(call,
                  ir_has_result(call) ? ir_build_vec(b, channels, call->num_components) : NULL);
    return true;
}

/* ---- Variables ---- */

static bool is_wanted_variable(const pass_context *context, io_variable *io)
{
    if (io->fixed_size)
        io_obstruct(io, "one of its accesses has a fixed width");
    return context->options[DEREFS] && is_wanted_mode(context, io->var->mode) && io_is_used(io) &&
           io->layout.generic && io_is_plain_vectors(io->var, &io->layout) &&
           io->layout.leaf->components > 1;
}

/* The same arrays, of scalars. */
static const ir_type *channel_type(ir_shader *shader, const ir_type *type)
{
    if (type->kind == IR_TYPE_VECTOR)
        return type->element;
    return ir_type_array(shader, channel_type(shader, type->element), type->length);
}

static void declare_channels(arena *scratch, const io_survey *survey, io_variable *io)
{
    const ir_type *vector = io->layout.leaf;
    const ir_type *type = channel_type(survey->shader, io->layout.type);
    io->successors = ARENA_ARRAY(scratch, ir_variable *, vector->components);
    for (unsigned i = 0; i < vector->components; i++) {
        const char *name = arena_printf(scratch, "%s_%c", io->var->name, "xyzw"[i]);
        io->successors[i] = io_declare_successor(survey, io, type, 0, name);
        io->successors[i]->component += i * io_words(vector->bit_size);
    }
}

static ir_instr *access_channels(pass_context *context, ir_builder *b, const io_access *access)
{
    (void)context;
    const ir_instr *call = access->call;
    ir_instr *channels[4];
    for (unsigned i = 0; i < access->count; i++) {
        if (!ir_has_result(call) && !(access_channel_mask(call) >> i & 1))
            continue;
        ir_instr *root = ir_build_deref_var(b, access->io->successors[access->first + i]);
        ir_instr *deref = replay_steps(b, root, access->path, 1, access->path.length);
        channels[i] = reissue_channels(b, call, IR_ASK(deref_src, call), deref, (int)i, 1);
    }
    return ir_has_result(call) ? ir_build_vec(b, channels, access->count) : NULL;
}

static bool split_variables(pass_context *context)
{
    io_survey *survey = io_survey_of(context->scratch, context->shader);
    if (!io_choose(context, survey, is_wanted_variable))
        return false;
    io_foreach_variable (io, survey) {
        if (io->chosen)
            declare_channels(context->scratch, survey, io);
    }
    io_rewrite(context, survey, access_channels);
    io_remove_chosen(survey);
    return true;
}

/* ---- The pass ---- */

static bool run(pass_context *context)
{
    bool progress = split_variables(context);
    if (context->options[DEREFS] && pass_rewrite(context, IR_INTRINSIC, expand_io_copy)) {
        progress = true;
        ir_foreach_function (function, context->shader)
            ir_remove_unused_derefs(function);
    }
    return pass_rewrite(context, IR_INTRINSIC, split_access) || progress;
}

static bool check_access(pass_context *context, ir_builder *b, ir_instr *call)
{
    (void)b;
    if (is_wanted_access(context, call) && !channel_obstacle(call))
        pass_fail(context, call->line, "@%s still accesses a vector", intr_name(call->op));
    return false;
}

static void postcondition(pass_context *context)
{
    io_check_none_left(context, io_survey_of(context->scratch, context->shader), is_wanted_variable,
                       "is still a vector");
    pass_rewrite(context, IR_INTRINSIC, check_access);
}

const pass pass_lower_io_to_scalar = {
    .name = "lower-io-to-scalar",
    .summary = "splits vector accesses to inputs, outputs and memory into one for each channel",
    PASS_OPTIONS(options),
    .tables = IO_TABLES " has_shifted_offset memory_modes",
    .run = run,
    .postcondition = postcondition,
};
