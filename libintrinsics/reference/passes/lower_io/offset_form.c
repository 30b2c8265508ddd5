/*
 * A plain load or store takes its form from the variable's qualifiers. An interpolation takes it
 * from the tables lowered_load and lowered_barycentric. The sources that lower-io does not know go
 * to the source of the same name, or else in order to those that remain.
 */
#include "passes/lower_io/offset_form.h"

#include "passes/access.h"

static ir_stage stage_of(const ir_instr *call)
{
    return call->block->function->shader->stage;
}

/* Whether what the call reads varies across a primitive. Integers and doubles never do. */
static bool is_interpolated(const ir_variable *var, const ir_instr *call)
{
    const ir_type *type = access_deref(call)->deref->type;
    return stage_of(call) == IR_STAGE_FRAGMENT && var->mode == IR_MODE_SHADER_IN &&
           var->interpolation != IR_INTERP_FLAT &&
           !(var->qualifiers & (IR_VAR_PER_PRIMITIVE | IR_VAR_PER_VERTEX)) &&
           type->base == IR_BASE_FLOAT && type->bit_size <= 32;
}

static intr_op output_op(const io_variable *io, ir_stage stage, bool store)
{
    if (!io->layout.arrayed)
        return store ? INTR_OP_STORE_OUTPUT : INTR_OP_LOAD_OUTPUT;
    if (io->var->qualifiers & IR_VAR_PER_VIEW)
        return store ? INTR_OP_STORE_PER_VIEW_OUTPUT : INTR_OP_LOAD_PER_VIEW_OUTPUT;
    if (io->var->qualifiers & IR_VAR_PER_PRIMITIVE && stage == IR_STAGE_MESH)
        return store ? INTR_OP_STORE_PER_PRIMITIVE_OUTPUT : INTR_OP_LOAD_PER_PRIMITIVE_OUTPUT;
    return store ? INTR_OP_STORE_PER_VERTEX_OUTPUT : INTR_OP_LOAD_PER_VERTEX_OUTPUT;
}

static intr_op input_op(const io_variable *io, const ir_instr *call)
{
    if (is_interpolated(io->var, call))
        return INTR_OP_LOAD_INTERPOLATED_INPUT;
    if (io->var->qualifiers & IR_VAR_PER_PRIMITIVE && stage_of(call) == IR_STAGE_FRAGMENT)
        return INTR_OP_LOAD_PER_PRIMITIVE_INPUT;
    if (!io->layout.arrayed)
        return INTR_OP_LOAD_INPUT;
    return stage_of(call) == IR_STAGE_FRAGMENT ? INTR_OP_LOAD_INPUT_VERTEX
                                               : INTR_OP_LOAD_PER_VERTEX_INPUT;
}

static intr_op declared_barycentric(const ir_variable *var)
{
    if (var->qualifiers & IR_VAR_SAMPLE)
        return INTR_OP_LOAD_BARYCENTRIC_SAMPLE;
    return var->qualifiers & IR_VAR_CENTROID ? INTR_OP_LOAD_BARYCENTRIC_CENTROID
                                             : INTR_OP_LOAD_BARYCENTRIC_PIXEL;
}

static bool holds_bit_size(const ir_type *type, unsigned bit_size)
{
    type = ir_type_without_arrays(type);
    for (size_t i = 0; type->kind == IR_TYPE_STRUCT && i < type->members.count; i++) {
        if (holds_bit_size(type->members.items[i]->type, bit_size))
            return true;
    }
    return type->bit_size == bit_size;
}

const char *offset_form_obstacle(const io_variable *io, ir_stage stage)
{
    const ir_variable *var = io->var;
    if (var->mode == IR_MODE_SHADER_OUT)
        return stage != IR_STAGE_FRAGMENT && holds_bit_size(var->type, 8)
                   ? "only a fragment shader can store 8-bit values by offset"
                   : NULL;
    if (var->qualifiers & IR_VAR_PER_VIEW)
        return "no intrinsic loads an input for each view";
    if (stage == IR_STAGE_FRAGMENT && var->interpolation == IR_INTERP_EXPLICIT && io->read &&
        !io->layout.arrayed)
        return "it is explicit, but is loaded without naming a vertex";
    return NULL;
}

/* ---- The other sources ---- */

/* Whether lower-io makes this source itself. It makes none of a barycentric's. */
static bool is_supplied(const io_variable *io, intr_op op, int position)
{
    if (intr_op_io_access(op, INTR_IO_ACCESS_NONE) == INTR_IO_ACCESS_NONE)
        return false;
    return position == intr_src_position(op, INTR_ROLE_OFFSET) ||
           position == intr_src_position(op, INTR_ROLE_BARYCENTRIC) ||
           position == intr_src_position(op, INTR_ROLE_VALUE) ||
           (io->layout.arrayed && position == intr_op_index_src(op, -1));
}

static bool fits(intr_op op, unsigned position, const ir_instr *value)
{
    intr_shape shape = intr_src_shape(op, position);
    bool size_fits = shape.num_bit_sizes == 0;
    for (unsigned i = 0; i < shape.num_bit_sizes; i++)
        size_fits |= shape.bit_sizes[i] == value->bit_size;
    return size_fits &&
           (shape.components == INTR_COMPONENTS_ANY || shape.components == value->num_components);
}

/* Moves sources from `spare`, the call's, to the empty places of `op`. */
static void hand_over(const io_variable *io, const ir_instr *call, ir_instr **spare, intr_op op,
                      ir_instr **srcs, bool by_name)
{
    for (unsigned to = 0; to < intr_num_srcs(op); to++) {
        if (srcs[to] || is_supplied(io, op, (int)to))
            continue;
        int namesake = intr_find_src(call->op, intr_src_shape(op, to).name);
        for (unsigned from = 0; from < call->num_srcs && !srcs[to]; from++) {
            if (spare[from] && (!by_name || (int)from == namesake) && fits(op, to, spare[from])) {
                srcs[to] = spare[from];
                spare[from] = NULL;
            }
        }
    }
}

static bool lacks_a_source(const io_variable *io, intr_op op, ir_instr *const *srcs)
{
    for (unsigned i = 0; i < intr_num_srcs(op); i++) {
        if (!srcs[i] && !is_supplied(io, op, (int)i))
            return true;
    }
    return false;
}

static bool place_sources(offset_form *form, const io_variable *io, const ir_instr *call)
{
    ir_instr *spare[IR_MAX_CALL_SRCS] = {0};
    for (int i = 0; i < (int)call->num_srcs; i++) {
        if (i != IR_ASK(deref_src, call) && i != IR_ASK(value_src, call))
            spare[i] = ir_src_def(call, i);
    }
    for (int by_name = 1; by_name >= 0; by_name--) {
        hand_over(io, call, spare, form->barycentric, form->barycentric_srcs, by_name);
        hand_over(io, call, spare, form->op, form->srcs, by_name);
    }
    for (unsigned i = 0; i < call->num_srcs; i++) {
        if (spare[i])
            return false;
    }
    return !lacks_a_source(io, form->barycentric, form->barycentric_srcs) &&
           !lacks_a_source(io, form->op, form->srcs);
}

/* ---- The form ---- */

/* Whether the form is a load by slot, which takes just the weights that its barycentric gives. */
static bool is_coherent(const offset_form *form)
{
    if (intr_op_io_access(form->op, INTR_IO_ACCESS_NONE) != INTR_IO_ACCESS_LOAD_INPUT ||
        intr_dest_components(form->op, 0) != INTR_COMPONENTS_VEC ||
        intr_src_position(form->op, INTR_ROLE_VALUE) >= 0)
        return false;
    int weights = intr_src_position(form->op, INTR_ROLE_BARYCENTRIC);
    if (weights < 0)
        return form->barycentric == INTR_OP_INVALID;
    int count = intr_dest_components(form->barycentric, 0);
    return count > 0 && count == intr_src_components(form->op, weights);
}

static offset_form interpolation_form(const io_variable *io, const ir_instr *call)
{
    if (io->var->mode != IR_MODE_SHADER_IN)
        return (offset_form){.obstacle = "it is interpolated, but is not an input"};
    if (io->layout.arrayed)
        return (offset_form){.obstacle = "it is interpolated, but has an element for each vertex"};
    offset_form form = {.op = IR_ASK(lowered_load, call)};
    form.barycentric = IR_ASK(lowered_barycentric, call);
    /* An input that does not vary is the same whatever the weights. */
    if (form.barycentric != INTR_OP_INVALID && !is_interpolated(io->var, call))
        return (offset_form){.op = input_op(io, call)};
    if (form.barycentric != INTR_OP_INVALID && io->var->interpolation == IR_INTERP_EXPLICIT)
        form.obstacle = "it is explicit, but is interpolated between its vertices";
    else if (!is_coherent(&form) || !place_sources(&form, io, call))
        form.obstacle = "the sources of an interpolation do not match those of its offset_form";
    return form;
}

offset_form offset_form_of(const io_variable *io, const ir_instr *call)
{
    intr_variable_access_t access = IR_ASK(variable_access, call);
    if (access == INTR_VARIABLE_ACCESS_INTERPOLATE)
        return interpolation_form(io, call);

    bool store = access == INTR_VARIABLE_ACCESS_STORE;
    offset_form form = {0};
    form.op = io->var->mode == IR_MODE_SHADER_IN ? input_op(io, call)
                                                 : output_op(io, stage_of(call), store);
    if (is_interpolated(io->var, call))
        form.barycentric = declared_barycentric(io->var);
    if (store == ir_has_result(call) || !place_sources(&form, io, call))
        form.obstacle = "one of its accesses has an operand that IO by offset has no place for";
    return form;
}

intr_index offset_form_lost_index(const offset_form *form, const ir_instr *call)
{
    for (unsigned i = 0; i < intr_num_indices(call->op); i++) {
        intr_index index = intr_index_at(call->op, i);
        int64_t value = intr_read_index(call->op, call->indices, INTR_MAX_INDEX_WORDS, index);
        /* Of the qualifiers only `volatile` matters to IO, and the survey has ruled it out. */
        if (index != INTR_INDEX_ACCESS && value != intr_read_index(call->op, NULL, 0, index) &&
            intr_index_slot(form->op, index) < 0 && intr_index_slot(form->barycentric, index) < 0)
            return index;
    }
    return INTR_UNKNOWN_INDEX;
}
