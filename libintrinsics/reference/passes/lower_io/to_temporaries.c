/*
 * lower-io-to-temporaries: the shader works on temporaries, and touches its inputs and outputs only
 * by whole copies. Inputs are copied in at the start. Outputs are copied out wherever they are
 * handed on: before each emitted vertex, or at each exit. So a back end never sees an output read
 * back, or a dynamic index into IO.
 *
 * An interpolation cannot be taken of a copy, so it stays on the true input. If its index is
 * dynamic, every element is interpolated and one is selected; branching could break derivatives.
 *
 * Control, task and mesh shaders are left alone, since their invocations share their outputs.
 */
#include "passes/dynamic_index.h"
#include "passes/lower_io/survey.h"
#include "passes/registry.h"

typedef struct shadowing {
    io_survey *survey;
    ir_function *entry;
    VECTOR(io_variable *) written; /* the shadowed outputs that are copied out */
} shadowing;

static bool has_private_io(const ir_shader *shader)
{
    return shader->stage == IR_STAGE_VERTEX || shader->stage == IR_STAGE_TESS_EVAL ||
           shader->stage == IR_STAGE_GEOMETRY || shader->stage == IR_STAGE_FRAGMENT;
}

static bool is_wanted(const pass_context *context, io_variable *io)
{
    bool is_output = io->var->mode == IR_MODE_SHADER_OUT;
    if (!has_private_io(context->shader))
        io_obstruct(io, "in this stage the invocations work together on their inputs and outputs");
    if (is_output && io->aliased)
        io_obstruct(io, "something else uses the same components");
    if (is_output && io->interpolated)
        io_obstruct(io, "it is interpolated, but is not an input");
    return io_is_in_scope(context, io);
}

/* ---- Moving the accesses ---- */

/* An input that is only interpolated needs no shadow. */
static void declare_shadow(pass_context *context, io_variable *io)
{
    const char *side = io->var->mode == IR_MODE_SHADER_IN ? "in" : "out";
    const char *name = arena_printf(context->scratch, "%s@%s-temp", side, io->var->name);
    io->successors = ARENA_NEW(context->scratch, ir_variable *);
    *io->successors =
        ir_variable_create(context->shader, NULL, IR_MODE_SHADER_TEMP, io->var->type, name);
    (*io->successors)->precision = io->var->precision;
}

static bool is_interpolation(const ir_instr *call)
{
    return IR_ASK(variable_access, call) == INTR_VARIABLE_ACCESS_INTERPOLATE;
}

static bool redirect(pass_context *context, ir_builder *b, ir_instr *call)
{
    const shadowing *state = context->state;
    bool progress = false;
    for (unsigned i = 0; i < call->num_srcs; i++) {
        ir_instr *deref = ir_src_def(call, i);
        const io_variable *io = io_variable_of(state->survey, deref);
        if (!io || !io->chosen)
            continue;
        ir_deref_path path = ir_deref_path_of(context->scratch, deref);
        if (!is_interpolation(call)) {
            ir_instr *shadow = ir_build_deref_var(b, *io->successors);
            ir_set_src(call, i, replay_steps(b, shadow, path, 1, path.length));
            progress = true;
        } else if (ir_deref_is_indirect(deref)) {
            lower_dynamic_indices(b, call, path, 1, BY_SELECTION);
            return true;
        }
    }
    return progress;
}

/* ---- Copying in and out ---- */

static void build_copy(ir_builder *b, ir_variable *to, ir_variable *from)
{
    ir_instr *derefs[2];
    derefs[0] = ir_build_deref_var(b, to);
    derefs[1] = ir_build_deref_var(b, from);
    ir_build_intrinsic(b, INTR_OP_COPY_DEREF, derefs, 0, 0);
}

static void copy_in(const shadowing *state)
{
    ir_builder b = ir_builder_at(ir_block_start(ir_first_block(&state->entry->body)));
    io_foreach_variable (io, state->survey) {
        bool starts_defined =
            io->var->mode == IR_MODE_SHADER_IN || io->var->qualifiers & IR_VAR_FB_FETCH_OUTPUT;
        if (io->successors && starts_defined)
            build_copy(&b, *io->successors, io->var);
    }
}

static void copy_out(const shadowing *state, ir_cursor where)
{
    ir_builder b = ir_builder_at(where);
    for (size_t i = 0; i < state->written.count; i++)
        build_copy(&b, state->written.items[i]->var, *state->written.items[i]->successors);
}

static bool hands_outputs_on(const shadowing *state, const ir_instr *instr)
{
    ir_stage stage = state->entry->shader->stage;
    intr_effect_t effect =
        instr->kind == IR_INTRINSIC ? IR_ASK(side_effect, instr) : INTR_EFFECT_NONE;
    if (effect == INTR_EFFECT_EMIT_VERTEX || stage == IR_STAGE_GEOMETRY)
        return effect == INTR_EFFECT_EMIT_VERTEX;
    if (instr->kind == IR_JUMP)
        return instr->op == IR_JUMP_HALT ||
               (instr->op == IR_JUMP_RETURN && instr->block->function == state->entry);
    /* Only a fragment loses its outputs when it is terminated. */
    return effect == INTR_EFFECT_EXIT ||
           (effect == INTR_EFFECT_TERMINATE && stage != IR_STAGE_FRAGMENT);
}

static void copy_out_everywhere(const shadowing *state, ir_shader *shader)
{
    ir_foreach_function (function, shader) {
        ir_foreach_block (block, function) {
            ir_foreach_instr (instr, block) {
                if (hands_outputs_on(state, instr))
                    copy_out(state, ir_before(instr));
            }
        }
    }
    ir_block *last = ir_last_block(&state->entry->body);
    if (shader->stage != IR_STAGE_GEOMETRY && !ir_block_jump(last))
        copy_out(state, ir_block_end(last));
}

/* ---- The pass ---- */

static shadowing *start(pass_context *context)
{
    shadowing *state = ARENA_NEW(context->scratch, shadowing);
    state->survey = io_survey_of(context->scratch, context->shader);
    state->entry = ir_entrypoint(context->shader);
    context->state = state;
    return state->entry && state->entry->body.first ? state : NULL;
}

static bool run(pass_context *context)
{
    shadowing *state = start(context);
    if (!state || !io_choose(context, state->survey, is_wanted))
        return false;

    io_foreach_variable (io, state->survey) {
        if (io->chosen && (io->read || io->written))
            declare_shadow(context, io);
        if (io->chosen && io->written)
            VECTOR_PUSH(context->scratch, state->written, io);
    }
    if (!pass_rewrite(context, IR_INTRINSIC, redirect))
        return false;
    copy_in(state);
    copy_out_everywhere(state, context->shader);
    ir_foreach_function (function, context->shader)
        ir_remove_unused_derefs(function);
    return true;
}

static bool check_call(pass_context *context, ir_builder *b, ir_instr *call)
{
    (void)b;
    const shadowing *state = context->state;
    for (unsigned i = 0; i < call->num_srcs; i++) {
        const ir_instr *deref = ir_src_def(call, i);
        io_variable *io = io_variable_of(state->survey, deref);
        if (!io || !is_wanted(context, io) || io->obstacle)
            continue;
        bool is_whole_copy =
            IR_ASK(variable_access, call) == INTR_VARIABLE_ACCESS_COPY && deref->op == IR_DEREF_VAR;
        if (!is_whole_copy && (!is_interpolation(call) || ir_deref_is_indirect(deref)))
            pass_fail(context, call->line, "@%s still works on %s itself", intr_name(call->op),
                      io->var->name);
    }
    return false;
}

static void postcondition(pass_context *context)
{
    if (start(context))
        pass_rewrite(context, IR_INTRINSIC, check_call);
}

const pass pass_lower_io_to_temporaries = {
    .name = "lower-io-to-temporaries",
    .summary = "shadows inputs and outputs by temporaries that are copied in and out",
    PASS_OPTIONS(io_options),
    .tables = IO_SURVEY_TABLES " side_effect",
    .run = run,
    .postcondition = postcondition,
};
