/* Reduces the many ways to reach a variable to one, so that each pass handles only that. */
#include "passes/lower_io/rewrite.h"

#include "passes/copy.h"
#include "passes/dynamic_index.h"

typedef struct rewriting {
    pass_context *context; /* the pass's own */
    const io_survey *survey;
    io_rewriter *rewrite;
} rewriting;

static io_variable *chosen_variable(const pass_context *sweep, const ir_instr *deref)
{
    const rewriting *state = sweep->state;
    io_variable *io = io_variable_of(state->survey, deref);
    return io && io->chosen ? io : NULL;
}

static bool expand_chosen_copy(pass_context *sweep, ir_builder *b, ir_instr *call)
{
    if (IR_ASK(variable_access, call) != INTR_VARIABLE_ACCESS_COPY ||
        !(chosen_variable(sweep, ir_src_at(call, IR_ASK(read_deref_src, call))) ||
          chosen_variable(sweep, ir_src_at(call, IR_ASK(write_deref_src, call)))))
        return false;
    expand_copy(sweep->scratch, b, call);
    return true;
}

static bool simplify_indices(pass_context *sweep, ir_builder *b, ir_instr *call)
{
    ir_instr *deref = access_deref(call);
    const io_variable *io = chosen_variable(sweep, deref);
    if (!io)
        return false;
    ir_deref_path path = ir_deref_path_of(sweep->scratch, deref);
    bool ends_dynamic = deref->op == IR_DEREF_ARRAY && ir_deref_index(deref)->kind != IR_CONST;

    if (path_is_out_of_bounds(path, io_first_step(&io->layout)))
        drop_access(b, call);
    else if (ends_dynamic && deref_indexes_vector(deref))
        lower_vector_index(b, call);
    else if (ends_dynamic && io->var->qualifiers & IR_VAR_COMPACT)
        lower_dynamic_indices(b, call, path, path.length - 1,
                              ir_has_result(call) ? BY_SELECTION : BY_BRANCHES);
    else
        return false;
    return true;
}

static bool rewrite_access(pass_context *sweep, ir_builder *b, ir_instr *call)
{
    const rewriting *state = sweep->state;
    ir_instr *deref = access_deref(call);
    io_access access = {.call = call, .io = chosen_variable(sweep, deref)};
    if (!access.io)
        return false;
    access.count = deref->deref->type->components;
    if (deref_indexes_vector(deref)) {
        access.first = (unsigned)ir_deref_index(deref)->values[0];
        deref = ir_deref_parent(deref);
    }
    access.path = ir_deref_path_of(sweep->scratch, deref);
    access.type = deref->deref->type;
    finish_access(call, state->rewrite(state->context, b, &access));
    return true;
}

void io_rewrite(pass_context *context, io_survey *survey, io_rewriter *rewrite)
{
    rewriting state = {context, survey, rewrite};
    pass_context sweep = *context;
    sweep.shader = survey->shader;
    sweep.state = &state;
    pass_rewrite(&sweep, IR_INTRINSIC, expand_chosen_copy);
    pass_rewrite(&sweep, IR_INTRINSIC, simplify_indices);
    pass_rewrite(&sweep, IR_INTRINSIC, rewrite_access);
    ir_foreach_function (function, survey->shader)
        ir_remove_unused_derefs(function);
}

void io_remove_chosen(io_survey *survey)
{
    io_foreach_variable (io, survey) {
        if (io->chosen)
            ir_variable_remove(survey->shader, io->var);
    }
}

ir_variable *io_declare_successor(const io_survey *survey, const io_variable *io,
                                  const ir_type *type, unsigned slot, const char *name)
{
    if (io->layout.arrayed)
        type = ir_type_array(survey->shader, type, io->var->type->length);
    ir_variable *var = ir_variable_create_like(survey->shader, io->var, type, name);
    var->location += (int32_t)slot;
    if (survey->numbered[io_grid_of(var)])
        var->driver_location += slot;
    return var;
}

ir_instr *io_build_successor_deref(ir_builder *b, const io_access *access, ir_variable *successor)
{
    ir_instr *root = ir_build_deref_var(b, successor);
    return replay_steps(b, root, access->path, 1, io_first_step(&access->io->layout));
}
