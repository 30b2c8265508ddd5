/* Variables that hold samplers, textures or images, and the numbers that name their elements. */
#ifndef PASSES_LOWER_RESOURCES_H
#define PASSES_LOWER_RESOURCES_H

#include "ir/ir.h"

#define RESOURCE_MODES (IR_MODE_UNIFORM | IR_MODE_IMAGE)

/* Whether the application binds it. Any other variable holds handles, as data. */
static inline bool resource_is_bound(const ir_variable *var)
{
    return var->mode & RESOURCE_MODES && !(var->qualifiers & IR_VAR_BINDLESS);
}

static inline bool is_resource_type(const ir_type *type)
{
    return type->kind == IR_TYPE_SAMPLER || type->kind == IR_TYPE_TEXTURE ||
           type->kind == IR_TYPE_IMAGE;
}

/* Whether it is an image, or an array of them. */
static inline bool holds_images(const ir_variable *var)
{
    return ir_type_without_arrays(var->type)->kind == IR_TYPE_IMAGE;
}

/* How many elements its arrays have in all: 1 without any, 0 if one is unsized. Saturates. */
uint64_t resource_count(const ir_variable *var);

/* Whether the path to a deref goes through a struct. */
bool resource_is_in_struct(ir_instr *deref);

/* Where a variable has no room among the 32-bit image numbers. */
#define NO_IMAGE_NUMBER UINT32_MAX

/*
 * Proposes a first number for each image variable, by variable id, such that no two images share
 * one: their driver locations if those will do, else their bindings, else their order. Returns NULL
 * if it would take the last of these and `may_invent` is false.
 */
uint32_t *resource_number_images(arena *scratch, const ir_shader *shader, bool may_invent);

#endif
