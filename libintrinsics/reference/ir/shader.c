/* Shaders, their headers and their variables. */
#include "ir/shader.h"

#include <stdlib.h>

#include "base/span.h"
#include "ir/function.h"
#include "ir/intrinsic.h"
#include "ir/location.h"

_Static_assert(IR_MODE_SSBO == INTR_MODE_SSBO && IR_MODE_GLOBAL == INTR_MODE_GLOBAL,
               "modes are passed to the tables as they are");
_Static_assert(1 << IR_STAGE_KERNEL == INTR_STAGE_KERNEL, "a stage is the number of its bit");

ir_shader *ir_shader_create(ir_stage stage)
{
    arena memory = {0};
    ir_shader *shader = ARENA_NEW(&memory, ir_shader);
    shader->arena = memory;
    shader->stage = stage;
    shader->call = ARENA_NEW(&shader->arena, ir_call);
    ir_reset_call(shader);
    return shader;
}

void ir_shader_free(ir_shader *shader)
{
    if (!shader)
        return;
    arena memory = shader->arena;
    arena_free(&memory);
}

const char *ir_stage_name(ir_stage stage)
{
    static const char *const names[] = {
        "MESA_SHADER_VERTEX",       "MESA_SHADER_TESS_CTRL",   "MESA_SHADER_TESS_EVAL",
        "MESA_SHADER_GEOMETRY",     "MESA_SHADER_FRAGMENT",    "MESA_SHADER_COMPUTE",
        "MESA_SHADER_TASK",         "MESA_SHADER_MESH",        "MESA_SHADER_RAYGEN",
        "MESA_SHADER_ANY_HIT",      "MESA_SHADER_CLOSEST_HIT", "MESA_SHADER_MISS",
        "MESA_SHADER_INTERSECTION", "MESA_SHADER_CALLABLE",    "MESA_SHADER_KERNEL",
    };
    return (size_t)stage < COUNT_OF(names) ? names[stage] : NULL;
}

const char *ir_mode_name(ir_mode mode)
{
    static const char *const names[32] = {
        "system",         "uniform",
        "shader_in",      "shader_out",
        "image",          "shader_call_data",
        "ray_hit_attrib", "ubo",
        "push_const",     "ssbo",
        "constant",       "task_payload",
        "node_payload",   "node_payload_in",
        "pixel_local_in", "pixel_local_out",
        "pixel_local",    [20] = "shader_temp",
        "function_temp",  "shared",
        "global",         "resource_heap",
        "sampler_heap",   [30] = "unknown",
    };
    unsigned bit = mode;
    return bit != 0 && (bit & (bit - 1)) == 0 ? names[__builtin_ctz(bit)] : NULL;
}

/* ---- The header ---- */

static ir_property *find_property(const ir_shader *shader, const char *key)
{
    ir_property *line = shader->properties.items;
    for (size_t left = shader->properties.count; left > 0; left--, line++) {
        /* Most keys that are asked for are absent, and the first letter tells. */
        if (line->key[0] == key[0] && strcmp(line->key, key) == 0)
            return line;
    }
    return NULL;
}

const char *ir_property_text(const ir_shader *shader, const char *key)
{
    const ir_property *property = find_property(shader, key);
    return property ? property->value : NULL;
}

uint64_t ir_property_number(const ir_shader *shader, const char *key, unsigned n)
{
    const char *text = ir_property_text(shader, key);
    if (!text)
        return 0;
    if (strcmp(text, "true") == 0)
        return 1;
    for (;; n--) {
        text += strcspn(text, "0123456789");
        char *end;
        uint64_t number = strtoull(text, &end, text[0] == '0' && text[1] == 'x' ? 16 : 10);
        if (n == 0 || end == text)
            return number;
        text = end;
    }
}

void ir_set_property(ir_shader *shader, const char *key, const char *value)
{
    arena *memory = &shader->arena;
    ir_property *old = find_property(shader, key);
    if (old && value) {
        old->value = arena_strdup(memory, value);
    } else if (old) {
        const ir_property *last = &shader->properties.items[--shader->properties.count];
        memmove(old, old + 1, (size_t)(last - old) * sizeof(*old));
    } else if (value) {
        ir_property added = {key, arena_strdup(memory, value)};
        VECTOR_PUSH(memory, shader->properties, added);
    }
}

/* ---- Variables ---- */

static ir_variable_list *list_of(ir_shader *shader, const ir_variable *var)
{
    return var->function ? &var->function->locals : &shader->variables;
}

void ir_variable_link(ir_shader *shader, ir_variable *var)
{
    ir_variable_list *list = list_of(shader, var);
    var->prev = list->last;
    var->next = NULL;
    *(list->last ? &list->last->next : &list->first) = var;
    list->last = var;
    *map_slot(&shader->arena, &shader->variables_by_name, var->name, strlen(var->name)) = var;
}

static const char *unique_name(ir_shader *shader, const char *wanted)
{
    const char *name = arena_strdup(&shader->arena, wanted);
    while (!*name || ir_variable_named(shader, name, strlen(name)))
        name = arena_printf(&shader->arena, "%s#%u", wanted, shader->next_name_suffix++);
    return name;
}

ir_variable *ir_variable_create_like(ir_shader *shader, const ir_variable *model,
                                     const ir_type *type, const char *name)
{
    ir_variable *var = arena_copy(&shader->arena, model, sizeof(*model));
    var->name = unique_name(shader, name);
    var->type = type;
    var->id = shader->num_variable_ids++;
    var->initializer = NULL;
    var->removed = false;
    ir_variable_link(shader, var);
    return var;
}

ir_variable *ir_variable_create(ir_shader *shader, ir_function *function, ir_mode mode,
                                const ir_type *type, const char *name)
{
    ir_variable model = {
        .function = mode == IR_MODE_FUNCTION_TEMP ? function : NULL,
        .mode = mode,
        .location = IR_UNKNOWN,
        .descriptor_set = IR_UNKNOWN,
    };
    return ir_variable_create_like(shader, &model, type, name);
}

void ir_variable_remove(ir_shader *shader, ir_variable *var)
{
    ir_variable_list *list = list_of(shader, var);
    *(var->prev ? &var->prev->next : &list->first) = var->next;
    *(var->next ? &var->next->prev : &list->last) = var->prev;
    *map_slot(&shader->arena, &shader->variables_by_name, var->name, strlen(var->name)) = NULL;
    var->removed = true;
}

ir_variable *ir_variable_named(const ir_shader *shader, const char *name, size_t length)
{
    return map_find(&shader->variables_by_name, name, length);
}

bool ir_variable_is_arrayed(const ir_variable *var, ir_stage stage)
{
    if (var->qualifiers & IR_VAR_PATCH || var->type->kind != IR_TYPE_ARRAY)
        return false;
    if (var->qualifiers & (IR_VAR_PER_VIEW | IR_VAR_PER_VERTEX))
        return true;
    if (var->mode == IR_MODE_SHADER_OUT && stage == IR_STAGE_MESH)
        return var->location != IR_SLOT_PRIMITIVE_INDICES || var->qualifiers & IR_VAR_PER_PRIMITIVE;
    if (var->mode == IR_MODE_SHADER_OUT)
        return stage == IR_STAGE_TESS_CTRL;
    return var->mode == IR_MODE_SHADER_IN &&
           (stage == IR_STAGE_TESS_CTRL || stage == IR_STAGE_TESS_EVAL ||
            stage == IR_STAGE_GEOMETRY);
}
