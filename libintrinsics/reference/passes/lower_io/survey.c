/* Finds how inputs and outputs are used, and what stands in the way of rewriting them. */
#include "passes/lower_io/survey.h"

#include "passes/copy.h"
#include "passes/dynamic_index.h"
#include "passes/mode_option.h"

io_grid io_grid_of(const ir_variable *var)
{
    if (var->mode == IR_MODE_SHADER_IN)
        return IO_INPUTS;
    return var->qualifiers & IR_VAR_DUAL_SOURCE ? IO_DUAL_SOURCE_OUTPUTS : IO_OUTPUTS;
}

io_variable *io_variable_of(const io_survey *survey, const ir_instr *deref)
{
    if (!deref || deref->kind != IR_DEREF || !(deref->deref->modes & IR_MODES_IO))
        return NULL;
    const ir_variable *var = ir_deref_variable(deref);
    return var && var->id < survey->num_ids ? survey->by_id[var->id] : NULL;
}

/* ---- Uses ---- */

static void record_escape(io_variable *io)
{
    io->read = io->written = true;
    io_obstruct(io, "its deref is used by something other than a load, store or copy");
}

/* Whether a choice among `count` stores, put where the call is, would nest too deeply. */
static bool lacks_room_for_branches(const ir_instr *call, uint32_t count)
{
    unsigned depth = bisection_depth(count);
    for (const ir_node *node = call->block->node.list->owner; node; node = node->list->owner)
        depth++;
    return depth > IR_MAX_DEPTH;
}

static void record_indices(io_variable *io, const ir_instr *call, const ir_instr *deref)
{
    for (const ir_instr *step = deref; step->op != IR_DEREF_VAR; step = ir_deref_parent(step)) {
        if (step->op != IR_DEREF_ARRAY || ir_deref_index(step)->kind == IR_CONST ||
            (io->layout.arrayed && ir_deref_parent(step)->op == IR_DEREF_VAR))
            continue;
        bool picks_channel = deref_indexes_vector(step);
        io->indirect |= !picks_channel;
        if (picks_channel && access_deref(call) && !access_is_resizable(call))
            io_obstruct(io, "an access of a fixed width picks its channel by a dynamic index");
        if ((picks_channel || io->var->qualifiers & IR_VAR_COMPACT) &&
            lacks_room_for_branches(call, ir_deref_parent(step)->deref->type->length))
            io_obstruct(io, "choosing among its components would nest ifs too deeply");
    }
}

static void record_call(io_variable *io, const ir_instr *call, int position)
{
    intr_variable_access_t access = IR_ASK(variable_access, call);
    bool reads = position == IR_ASK(read_deref_src, call);
    bool writes = position == IR_ASK(write_deref_src, call);
    if (reads == writes || access == INTR_VARIABLE_ACCESS_NONE ||
        access == INTR_VARIABLE_ACCESS_OTHER) {
        record_escape(io);
        return;
    }
    io->interpolated |= access == INTR_VARIABLE_ACCESS_INTERPOLATE;
    io->read |= reads && access != INTR_VARIABLE_ACCESS_INTERPOLATE;
    io->written |= writes;

    const ir_instr *deref = ir_src_def(call, position);
    if (IR_ASK(is_volatile, call))
        io_obstruct(io, "it has a volatile access");
    if (IR_ASK(access_is_indivisible, call))
        io_obstruct(io, "it has an atomic access");
    if (access == INTR_VARIABLE_ACCESS_COPY)
        io_obstruct(io, copy_obstacle(call));
    else if (deref->deref->type->kind != IR_TYPE_VECTOR)
        io_obstruct(io, "it has an access to more than a vector");
    else
        io->fixed_size |= !access_is_resizable(call);
    record_indices(io, call, deref);
}

static void record_any_cell(io_survey *survey, uint32_t modes)
{
    const io_box everything = {0, IR_SLOT_END, 0, 4};
    if (modes & IR_MODE_SHADER_IN)
        io_cells_add_box(&survey->offset_reads[IO_INPUTS], everything);
    if (modes & IR_MODE_SHADER_OUT) {
        io_cells_add_box(&survey->offset_reads[IO_OUTPUTS], everything);
        io_cells_add_box(&survey->offset_writes, everything);
    }
}

static void record_offset_access(io_survey *survey, const ir_instr *call)
{
    intr_io_access_t access = IR_ASK(io_access, call);
    if (access == INTR_IO_ACCESS_NONE || access == INTR_NO_IO_ACCESS) {
        record_any_cell(survey, (IR_ASK(may_read_any_input, call) ? IR_MODE_SHADER_IN : 0) |
                                    (IR_ASK(may_access_any_output, call) ? IR_MODE_SHADER_OUT : 0));
        return;
    }
    io_cells cells = io_cells_of_call(call);
    io_grid grid = access == INTR_IO_ACCESS_LOAD_INPUT ? IO_INPUTS : IO_OUTPUTS;
    io_cells_add(access == INTR_IO_ACCESS_STORE_OUTPUT ? &survey->offset_writes
                                                       : &survey->offset_reads[grid],
                 &cells);
}

static bool reads_barycentric_position(const ir_instr *call)
{
    if (intr_answer_reads_system_value(call->op) == INTR_ANSWER_NONE)
        return false;
    intr_system_value_t value = IR_ASK(reads_system_value, call);
    return value == INTR_SYSTEM_VALUE_BARYCENTRIC_PERSP_COORD ||
           value == INTR_SYSTEM_VALUE_BARYCENTRIC_LINEAR_COORD;
}

static void record_instr(io_survey *survey, const ir_instr *instr)
{
    bool is_cast = ir_is_deref(instr, IR_DEREF_CAST);
    bool extends_path = instr->kind == IR_DEREF && !is_cast && instr->op != IR_DEREF_PTR_AS_ARRAY;
    for (unsigned i = extends_path ? 1 : 0; i < instr->num_srcs; i++) {
        io_variable *io = io_variable_of(survey, ir_src_def(instr, i));
        if (io && instr->kind == IR_INTRINSIC)
            record_call(io, instr, (int)i);
        else if (io)
            record_escape(io);
    }
    if (is_cast) {
        record_any_cell(survey, instr->deref->modes);
    } else if (instr->kind == IR_INTRINSIC) {
        record_offset_access(survey, instr);
        survey->weighs_vertices |= reads_barycentric_position(instr);
    }
}

/* ---- Declarations ---- */

static void add_variable(arena *scratch, io_survey *survey, ir_variable *var)
{
    io_variable *io = ARENA_NEW(scratch, io_variable);
    io->var = var;
    io->layout = io_layout_of(var, survey->shader->stage);
    io->obstacle = io->layout.obstacle;
    if (var->initializer) {
        io->written = true;
        io_obstruct(io, "it has an initializer");
    }
    survey->numbered[var->mode == IR_MODE_SHADER_IN ? IO_INPUTS : IO_OUTPUTS] |=
        var->driver_location != 0;
    survey->by_id[var->id] = io;
    *(survey->last ? &survey->last->next : &survey->first) = io;
    survey->last = io;
}

/*
 * Mesa prints only one of two colours that are blended together, and does not say which is the
 * second source. An undeclared output is the sign of it.
 */
static void doubt_blend_sources(io_survey *survey)
{
    bool lost = false;
    io_foreach_variable (io, survey)
        lost |= io->var->mode == IR_MODE_SHADER_OUT && io->var->qualifiers & IR_VAR_UNDECLARED;
    io_foreach_variable (io, survey) {
        bool first_colour =
            io->var->location == IR_RESULT_DATA0 || io->var->location == IR_RESULT_COLOR;
        if (lost && first_colour && io_grid_of(io->var) == IO_OUTPUTS)
            io_obstruct(io, "either it or an undeclared output may be the second blend source");
    }
}

static void find_aliases(io_survey *survey)
{
    io_cells once[IO_NUM_GRIDS], twice[IO_NUM_GRIDS] = {0};
    once[IO_INPUTS] = survey->offset_reads[IO_INPUTS];
    once[IO_OUTPUTS] = survey->offset_reads[IO_OUTPUTS];
    io_cells_add(&once[IO_OUTPUTS], &survey->offset_writes);
    once[IO_DUAL_SOURCE_OUTPUTS] = once[IO_OUTPUTS];

    io_foreach_variable (io, survey) {
        io_grid grid = io_grid_of(io->var);
        for (unsigned i = 0; i < IR_SLOT_END; i++)
            twice[grid].at[i] |= once[grid].at[i] & io->layout.cells.at[i];
        io_cells_add(&once[grid], &io->layout.cells);
    }
    io_foreach_variable (io, survey)
        io->aliased = io_cells_meet(&io->layout.cells, &twice[io_grid_of(io->var)]);
}

/*
 * Some releases of Mesa print an input that has one element for each vertex of the primitive like
 * any other array. The signs of one are that it seems to run into its neighbours, and that the
 * shader reads the weights with which to blend the vertices itself.
 */
static void doubt_per_vertex_inputs(io_survey *survey)
{
    io_foreach_variable (io, survey) {
        const ir_variable *var = io->var;
        bool could_be = var->mode == IR_MODE_SHADER_IN && io->layout.generic &&
                        !io->layout.arrayed && var->interpolation == IR_INTERP_NONE &&
                        !io->interpolated && var->type->kind == IR_TYPE_ARRAY &&
                        var->type->length <= 3;
        if (could_be && (io->aliased || survey->weighs_vertices))
            io_obstruct(io, "it may have an element for each vertex, which a dump does not show");
    }
}

io_survey *io_survey_of(arena *scratch, ir_shader *shader)
{
    io_survey *survey = ARENA_NEW(scratch, io_survey);
    survey->shader = shader;
    survey->num_ids = shader->num_variable_ids;
    survey->by_id = ARENA_ARRAY(scratch, io_variable *, survey->num_ids);
    survey->numbered[IO_INPUTS] = ir_property_number(shader, "inputs", 0) != 0;
    survey->numbered[IO_OUTPUTS] = ir_property_number(shader, "outputs", 0) != 0;
    ir_foreach_variable (var, shader->variables) {
        if (var->mode & IR_MODES_IO)
            add_variable(scratch, survey, var);
    }
    survey->numbered[IO_DUAL_SOURCE_OUTPUTS] = survey->numbered[IO_OUTPUTS];

    ir_foreach_function (function, shader) {
        ir_foreach_block (block, function) {
            ir_foreach_instr (instr, block)
                record_instr(survey, instr);
        }
    }
    find_aliases(survey);
    if (shader->stage == IR_STAGE_FRAGMENT) {
        doubt_blend_sources(survey);
        doubt_per_vertex_inputs(survey);
    }
    return survey;
}

/* ---- Choosing ---- */

static const char *const sides[] = {"in", "out", NULL};
const pass_option io_options[] = {
    {"modes", PASS_SET, MODE_OPTION_IN | MODE_OPTION_OUT, "which variables to work on", sides},
};

bool io_is_in_scope(const pass_context *context, const io_variable *io)
{
    return io_is_used(io) && mode_option_covers(context->options[0], io->var->mode);
}

void io_note_obstacle(pass_context *context, const io_variable *io)
{
    pass_note(context, io->var->line, "%s is left as it is: %s", io->var->name, io->obstacle);
}

bool io_choose(pass_context *context, io_survey *survey, io_predicate *is_wanted)
{
    bool any = false;
    io_foreach_variable (io, survey) {
        if (!is_wanted(context, io))
            continue;
        if (io->obstacle)
            io_note_obstacle(context, io);
        else
            any = io->chosen = true;
    }
    return any;
}

void io_check_none_left(pass_context *context, io_survey *survey, io_predicate *is_wanted,
                        const char *complaint)
{
    io_foreach_variable (io, survey) {
        if (is_wanted(context, io) && !io->obstacle)
            pass_fail(context, io->var->line, "%s %s", io->var->name, complaint);
    }
}
