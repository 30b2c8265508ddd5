/*
 * lower-io-arrays-to-elements: an input or output array or matrix whose indices are all constants
 * becomes one variable for each element or column, at the location that the element had.
 *
 *     vec2[3] uv (VAR0.xy)    vec2 uv_0 (VAR0.xy), uv_1 (VAR1.xy), uv_2 (VAR2.xy)
 *
 * The array that picks a vertex stays on every element, and its index may be dynamic. So may an
 * index into a vector. Compact arrays stay whole: their elements are not slots.
 */
#include "passes/lower_io/rewrite.h"
#include "passes/registry.h"

static bool has_elements(const ir_type *type)
{
    return type->kind == IR_TYPE_ARRAY || type->kind == IR_TYPE_MATRIX;
}

static bool is_wanted(const pass_context *context, io_variable *io)
{
    return io_is_in_scope(context, io) && !io->indirect && has_elements(io->layout.type) &&
           !(io->var->qualifiers & IR_VAR_COMPACT);
}

/* Fills `successors`, by the slot at which each starts. */
static void declare_elements(arena *scratch, const io_survey *survey, io_variable *io)
{
    const ir_type *element = io->layout.type;
    while (has_elements(element))
        element = element->element;
    unsigned stride = ir_type_slots(element, io->layout.vertex_input);

    io->successors = ARENA_ARRAY(scratch, ir_variable *, io->layout.slots);
    for (unsigned slot = 0; slot < io->layout.slots; slot += stride) {
        const char *name = arena_printf(scratch, "%s_%u", io->var->name, slot / stride);
        io->successors[slot] = io_declare_successor(survey, io, element, slot, name);
    }
}

static ir_instr *access_element(pass_context *context, ir_builder *b, const io_access *access)
{
    const io_layout *layout = &access->io->layout;
    /* The whole path, with any step into the vector. */
    ir_deref_path path = ir_deref_path_of(context->scratch, access_deref(access->call));
    ir_deref_path to_element = {path.steps, io_first_step(layout)};
    while (has_elements(path.steps[to_element.length - 1]->deref->type))
        to_element.length++;

    ir_variable *element = access->io->successors[io_constant_offset(layout, to_element)];
    ir_instr *deref = io_build_successor_deref(b, access, element);
    return reissue_on(b, access->call,
                      replay_steps(b, deref, path, to_element.length, path.length));
}

static bool run(pass_context *context)
{
    io_survey *survey = io_survey_of(context->scratch, context->shader);
    if (!io_choose(context, survey, is_wanted))
        return false;
    io_foreach_variable (io, survey) {
        if (io->chosen)
            declare_elements(context->scratch, survey, io);
    }
    io_rewrite(context, survey, access_element);
    io_remove_chosen(survey);
    return true;
}

static void postcondition(pass_context *context)
{
    io_check_none_left(context, io_survey_of(context->scratch, context->shader), is_wanted,
                       "is still an array that has only constant indices");
}

const pass pass_lower_io_arrays_to_elements = {
    .name = "lower-io-arrays-to-elements",
    .summary = "splits directly indexed input and output arrays into one variable an element",
    PASS_OPTIONS(io_options),
    .tables = IO_TABLES,
    .run = run,
    .postcondition = postcondition,
};
