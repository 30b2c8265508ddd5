/*
 * lower-samplers-as-deref: samplers, textures and images move out of structs, into variables of
 * their own, and the header records the bindings that the shader uses (see bindings_used.h).
 *
 *     uniform S s[2];  s[i].maps[j]      =>      uniform sampler2D[2][3] lower@s.maps;  ...[i][j]
 *
 * It replaces the deref and not its users, so that every kind of user follows, known or not. A dump
 * does not say which bindings the linker gave a struct's members: each new variable takes the next
 * free ones, from the struct's own up.
 */
#include "base/buffer.h"
#include "passes/lower/bindings_used.h"
#include "passes/lower/lowering.h"
#include "passes/lower/resources.h"
#include "passes/lower/steps.h"
#include "passes/registry.h"

typedef struct state {
    map variables;         /* the new ones, by the struct variable and the members on the way */
    uint64_t next_free[2]; /* binding: of a sampler or texture, and of an image */
} state;

/* The last step out of a struct. Any steps after it follow the replacement by themselves. */
static bool applies(pass_context *context, ir_instr *deref)
{
    (void)context;
    if (deref->op != IR_DEREF_STRUCT ||
        !is_resource_type(ir_type_without_arrays(deref->deref->type)))
        return false;
    const ir_variable *var = ir_deref_variable(deref);
    return var ? resource_is_bound(var) : deref->deref->modes & RESOURCE_MODES;
}

static const char *obstacle(pass_context *context, ir_instr *deref)
{
    (void)context;
    if (!ir_deref_variable(deref))
        return "its struct cannot be traced to a variable";
    bool inner_is_unsized = !ir_type_is_complete(deref->deref->type);
    foreach_step(step, deref)
    {
        if (step->op == IR_DEREF_STRUCT)
            continue;
        if (inner_is_unsized)
            return "the length of an inner array is not known";
        inner_is_unsized = step_length(step) == 0;
    }
    return NULL;
}

/* ---- The new variables ---- */

/* Notes that a variable's bindings are taken, and for images also the numbers of lower-images. */
static void reserve_bindings(state *s, const ir_variable *var)
{
    bool is_image = holds_images(var);
    uint64_t first =
        is_image && var->driver_location > var->binding ? var->driver_location : var->binding;
    uint64_t count = resource_count(var);
    uint64_t end = first + (count ? count : 1);
    if (end > s->next_free[is_image])
        s->next_free[is_image] = end;
}

static void assign_bindings(state *s, ir_variable *var)
{
    uint64_t next = s->next_free[holds_images(var)];
    if (next > var->binding)
        var->binding = next < UINT32_MAX ? (uint32_t)next : UINT32_MAX;
    var->driver_location = var->binding;
    reserve_bindings(s, var);
}

/* The member inside all the arrays on the way to it. */
static const ir_type *type_without_structs(ir_shader *shader, ir_instr *deref)
{
    const ir_type *type = deref->deref->type;
    foreach_step(step, deref)
    {
        if (step->op != IR_DEREF_STRUCT)
            type = ir_type_array(shader, type, step_length(step));
    }
    return type;
}

static ir_variable *create_variable(pass_context *context, ir_deref_path path)
{
    const ir_variable *whole = path.steps[0]->deref->var;
    buffer name = {0};
    buffer_printf(&name, "lower@%s", whole->name);
    for (uint32_t i = 1; i < path.length; i++) {
        if (path.steps[i]->op == IR_DEREF_STRUCT)
            buffer_printf(&name, ".%s", path.steps[i]->deref->member->name);
    }
    const ir_type *type = type_without_structs(context->shader, path.steps[path.length - 1]);
    ir_variable *var = ir_variable_create_like(context->shader, whole, type, buffer_text(&name));
    buffer_free(&name);
    var->location = IR_UNKNOWN;
    assign_bindings(context->state, var);
    return var;
}

static ir_variable *variable_for(pass_context *context, ir_deref_path path)
{
    /* Not the name: a dot may be part of a variable's or a member's own. */
    uint32_t *key = ARENA_ARRAY(context->scratch, uint32_t, path.length);
    size_t length = 0;
    key[length++] = path.steps[0]->deref->var->id;
    for (uint32_t i = 1; i < path.length; i++) {
        if (path.steps[i]->op == IR_DEREF_STRUCT)
            key[length++] = path.steps[i]->deref->member->index;
    }
    state *s = context->state;
    void **var = map_slot(context->scratch, &s->variables, key, length * sizeof(*key));
    if (!*var)
        *var = create_variable(context, path);
    return *var;
}

/* ---- The pass ---- */

static void lower(pass_context *context, ir_builder *b, ir_instr *deref)
{
    ir_deref_path path = ir_deref_path_of(context->scratch, deref);
    ir_instr *reached = ir_build_deref_var(b, variable_for(context, path));
    for (uint32_t i = 1; i < path.length; i++) {
        if (path.steps[i]->op != IR_DEREF_STRUCT)
            reached = ir_build_deref_like(b, reached, path.steps[i]);
    }
    ir_replace(deref, reached);
}

static const lowering job = {IR_DEREF, "resource in a struct", applies, obstacle, NULL, lower};

static bool run(pass_context *context)
{
    context->state = ARENA_NEW(context->scratch, state);
    ir_foreach_variable (var, context->shader->variables) {
        if (resource_is_bound(var) && is_resource_type(ir_type_without_arrays(var->type)))
            reserve_bindings(context->state, var);
    }
    bool moved = lowering_run(context, &job);
    return bindings_used_record(context) || moved;
}

static void postcondition(pass_context *context)
{
    lowering_check(context, &job);
    if (!bindings_used_are_recorded(context))
        pass_fail(context, 0, "the header lacks a binding that the shader uses");
}

const pass pass_lower_samplers_as_deref = {
    .name = "lower-samplers-as-deref",
    .summary = "moves samplers and images out of structs, and records the bindings used",
    .tables = "image_addressing deref_src variable_access",
    .run = run,
    .postcondition = postcondition,
};
