/*
 * lower-images: an operation on an image variable moves to the form that takes a number or a
 * handle.
 *
 *     image_deref_load(images[i], ...)   =>   image_load(driver_location + i, ...)
 *                                        or   bindless_image_load(load(images[i]), ...)
 *
 * The call takes over the variable's format and qualifiers, so that a back end needs the variable
 * no more. Where driver locations do not tell the images apart, as in a Vulkan shader, they are
 * set.
 */
#include "passes/access.h"
#include "passes/lower/lowering.h"
#include "passes/lower/resources.h"
#include "passes/lower/steps.h"
#include "passes/registry.h"

enum {
    BINDLESS,
    RANGE_BASE
};

static const pass_option options[] = {
    [BINDLESS] = {"bindless", PASS_BOOL, false,
                  "use handles for every image, not only for bindless variables", NULL},
    [RANGE_BASE] = {"range_base", PASS_BOOL, false,
                    "put the variable's first number in RANGE_BASE, not in the source", NULL},
};

#define HANDLE_BITS 64

static ir_instr *image_of(const ir_instr *call)
{
    return ir_src_at(call, IR_ASK(deref_src, call));
}

static bool takes_handle(const pass_context *context, const ir_variable *var)
{
    return context->options[BINDLESS] || !resource_is_bound(var);
}

/* INTR_OP_INVALID if the operation has no such form. */
static intr_op lowered_form(const ir_instr *call, bool bindless)
{
    return bindless ? IR_ASK(image_by_handle, call) : IR_ASK(image_by_index, call);
}

static bool applies(pass_context *context, ir_instr *call)
{
    (void)context;
    return IR_ASK(image_addressing, call) == INTR_IMAGE_FORM_DEREF;
}

/* ---- What can be lowered ---- */

/* Whether each source of the call has a namesake in `form`, and none that it needs is missing. */
static bool sources_correspond(const ir_instr *call, intr_op form)
{
    if (call->num_srcs > intr_num_srcs(form))
        return false;
    for (unsigned i = 0; i < intr_num_srcs(form); i++) {
        intr_shape shape = intr_src_shape(form, i);
        bool given = ir_src_at(call, intr_find_src(call->op, shape.name)) != NULL;
        if (given != (i < call->num_srcs) || (!given && !shape.optional))
            return false;
    }
    return true;
}

static const char *numbering_obstacle(const pass_context *context, ir_instr *image,
                                      const ir_variable *var)
{
    const uint32_t *numbers = context->state;
    if (resource_is_in_struct(image))
        return "its image is in a struct; run lower-samplers-as-deref first";
    if (!holds_images(var) || var->qualifiers & IR_VAR_UNDECLARED)
        return "its variable is not a declared image, so it has no number";
    if (!numbers)
        return "the images' numbers overlap, and calls that are lowered already rely on them";
    if (numbers[var->id] == NO_IMAGE_NUMBER)
        return "the other images leave its array no numbers; try bindless=true";
    foreach_step(step, image)
    {
        if (step_length(step) == 0 && is_step(ir_deref_parent(step)))
            return "the length of an inner array is not known";
    }
    return NULL;
}

static const char *obstacle(pass_context *context, ir_instr *call)
{
    ir_instr *image = image_of(call);
    const ir_variable *var = ir_deref_variable(image);
    if (!var)
        return "its image cannot be traced to a variable";
    if (!is_resource_type(image->deref->type))
        return "its deref does not name a single image";
    bool bindless = takes_handle(context, var);
    intr_op form = lowered_form(call, bindless);
    if (form == INTR_OP_INVALID)
        return bindless ? "it has no bindless form" : "it has no indexed form";
    if (!sources_correspond(call, form))
        return "its lowered form takes other sources";
    return bindless ? NULL : numbering_obstacle(context, image, var);
}

/* ---- Lowering ---- */

/* `first` plus the place of the image in its variable's arrays, row by row. */
static ir_instr *build_number(ir_builder *b, ir_instr *image, uint32_t first)
{
    ir_instr *dynamic = NULL;
    uint32_t constant = first;
    uint32_t stride = 1;
    foreach_step(step, image)
    {
        ir_instr *index = ir_deref_index(step);
        if (index->kind == IR_CONST) {
            constant += (uint32_t)index->values[0] * stride;
        } else {
            if (index->bit_size != 32)
                index = ir_build_alu1(b, ALU_OP_U2U32, index);
            ir_instr *term = ir_build_imul_imm(b, index, stride);
            dynamic = dynamic ? ir_build_alu2(b, ALU_OP_IADD, dynamic, term) : term;
        }
        stride *= step_length(step);
    }
    return dynamic ? ir_build_iadd_imm(b, dynamic, constant) : ir_build_uint(b, constant, 32);
}

/* The call in another form, naming its image by `resource`. */
static ir_instr *build_form(ir_builder *b, const ir_instr *call, intr_op form, ir_instr *resource)
{
    const ir_variable *var = ir_deref_variable(image_of(call));
    ir_instr *lowered =
        ir_build_intrinsic_like(b, form, call, call->num_components, call->bit_size);
    ir_set_src(lowered, (unsigned)intr_src_position(form, INTR_ROLE_RESOURCE), resource);
    IR_SET(access, lowered, IR_GET(access, call) | var->access);
    if (IR_GET(format, call) == INTR_FORMAT_NONE)
        IR_SET(format, lowered, var->format);
    return lowered;
}

static ir_instr *build_lowered(const pass_context *context, ir_builder *b, const ir_instr *call)
{
    ir_instr *image = image_of(call);
    const ir_variable *var = ir_deref_variable(image);
    if (takes_handle(context, var)) {
        ir_instr *handle = ir_build_intrinsic(b, INTR_OP_LOAD_DEREF, &image, 1, HANDLE_BITS);
        return build_form(b, call, lowered_form(call, true), handle);
    }
    intr_op form = lowered_form(call, false);
    uint32_t first = ((const uint32_t *)context->state)[var->id];
    bool has_base =
        context->options[RANGE_BASE] && intr_index_slot(form, INTR_INDEX_RANGE_BASE) >= 0;
    ir_instr *lowered = build_form(b, call, form, build_number(b, image, has_base ? 0 : first));
    if (has_base)
        IR_SET(range_base, lowered, first);
    return lowered;
}

static void lower(pass_context *context, ir_builder *b, ir_instr *call)
{
    finish_access(call, build_lowered(context, b, call));
}

static const lowering job = {IR_INTRINSIC, "image operation", applies, obstacle, NULL, lower};

/* ---- The pass ---- */

/* It may also be a call that can write images, but whose facts say nothing of how. */
static bool may_name_image_by_number(const ir_instr *call)
{
    if (intr_answer_image_addressing(call->op) != INTR_ANSWER_NONE)
        return IR_ASK(image_addressing, call) == INTR_IMAGE_FORM_INDEX;
    return IR_ASK(write_modes, call) & IR_MODE_IMAGE &&
           IR_ASK(side_effect, call) != INTR_EFFECT_NONE;
}

static size_t count_indexed_calls(ir_shader *shader)
{
    size_t count = 0;
    ir_foreach_function (function, shader) {
        ir_foreach_block (block, function) {
            ir_foreach_instr (instr, block)
                count += instr->kind == IR_INTRINSIC && may_name_image_by_number(instr);
        }
    }
    return count;
}

static bool run(pass_context *context)
{
    ir_shader *shader = context->shader;
    size_t indexed = count_indexed_calls(shader);
    uint32_t *numbers = resource_number_images(context->scratch, shader, indexed == 0);
    context->state = numbers;
    if (!lowering_run(context, &job))
        return false;
    if (count_indexed_calls(shader) > indexed) {
        ir_foreach_variable (var, shader->variables) {
            if (holds_images(var))
                var->driver_location = numbers[var->id];
        }
    }
    return true;
}

static void postcondition(pass_context *context)
{
    bool may_invent = count_indexed_calls(context->shader) == 0;
    context->state = resource_number_images(context->scratch, context->shader, may_invent);
    lowering_check(context, &job);
}

const pass pass_lower_images = {
    .name = "lower-images",
    .summary = "moves operations on image variables to their indexed or bindless form",
    PASS_OPTIONS(options),
    .tables = "image_addressing deref_src image_by_index image_by_handle write_modes side_effect",
    .run = run,
    .postcondition = postcondition,
};
