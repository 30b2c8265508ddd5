/*
 * The types of variables and derefs. (Values have no type, only a width and a bit size.)
 *
 * A type belongs to one shader and is unique by name there, so `==` compares types. A dump does not
 * define its structs: unless it has declarations, a struct knows only the members that the shader
 * touches, in no meaningful order, and has no size. Check `declared`, or ir_type_is_complete().
 */
#ifndef IR_TYPE_H
#define IR_TYPE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/map.h"

typedef struct ir_shader ir_shader;
typedef struct ir_type ir_type;

typedef enum ir_type_kind {
    IR_TYPE_VECTOR, /* a scalar is a vector of one */
    IR_TYPE_MATRIX,
    IR_TYPE_ARRAY,
    IR_TYPE_STRUCT,
    IR_TYPE_SAMPLER, /* bare, or combined with a texture */
    IR_TYPE_TEXTURE,
    IR_TYPE_IMAGE,  /* also subpass inputs */
    IR_TYPE_OPAQUE, /* void, atomic_uint, cooperative matrices */
} ir_type_kind;

typedef enum ir_base_type {
    IR_BASE_NONE,
    IR_BASE_FLOAT,
    IR_BASE_INT,
    IR_BASE_UINT,
    IR_BASE_BOOL,
} ir_base_type;

/* The numbers are those of the IMAGE_DIM index. */
typedef enum ir_dim {
    IR_DIM_1D,
    IR_DIM_2D,
    IR_DIM_3D,
    IR_DIM_CUBE,
    IR_DIM_RECT,
    IR_DIM_BUF,
    IR_DIM_EXTERNAL,
    IR_DIM_MS,
    IR_DIM_SUBPASS,
    IR_DIM_SUBPASS_MS,
    IR_DIM_UNKNOWN = 255, /* of a texture instruction: Mesa 25 does not print it */
} ir_dim;

typedef struct ir_member {
    const char *name;
    const ir_type *type;
    uint32_t index; /* its place in `members` */
    map namesakes;  /* the later members of this name, by the id of their type */
} ir_member;

struct ir_type {
    const char *name; /* as printed: "vec4", "mat4x16a0BRM[2]", "UBO#1" */
    uint32_t id;      /* its place in shader->types */
    uint32_t line;    /* where the input first names it, or 0 */
    ir_type_kind kind;
    const ir_type *bare; /* the same without strides, alignment or "#N" */

    /* Vectors and matrices. Samplers, textures and images have the `base` of their texels. */
    ir_base_type base;
    uint8_t bit_size;   /* 1 for bool */
    uint8_t components; /* of one column */

    /* What indexing gives: an array's element, a matrix's column, a wider vector's scalar. */
    const ir_type *element;
    uint32_t length; /* how many of those; 0 for an unsized array */

    /* Structs. */
    bool declared; /* `members` is complete and in order */
    VECTOR(ir_member *) members;
    map members_by_name;

    /* Samplers, textures and images. */
    ir_dim dim;
    bool arrayed, shadow;

    /* Read these through the functions below. */
    bool complete;
    uint32_t slots, dual_slots;
};

/* Types nest, and deref paths run, no deeper than this, so recursion over them is safe. */
#define IR_MAX_TYPE_DEPTH 1000

/* The type of that spelling; a name that GLSL lacks is a struct. NULL for a malformed one. */
const ir_type *ir_type_named(ir_shader *shader, const char *name, size_t length);
const ir_type *ir_type_vector(ir_shader *shader, ir_base_type base, unsigned bit_size,
                              unsigned components);
/* A `length` of 0 leaves it unsized. */
const ir_type *ir_type_array(ir_shader *shader, const ir_type *element, uint32_t length);

/*
 * NULL if the struct is not known to have it. Members may share a name, and are then told apart by
 * `member_type`; the first is given if none has that type.
 */
const ir_member *ir_type_member(const ir_type *type, const char *name, size_t length,
                                const ir_type *member_type);
const ir_member *ir_type_add_member(ir_shader *shader, const ir_type *type, const char *name,
                                    size_t length, const ir_type *member_type);
/* Says that the members added so far are all, and in order. */
void ir_type_declare(ir_shader *shader, const ir_type *type);

const ir_type *ir_type_without_arrays(const ir_type *type);

/* Whether it holds no unsized array and no undeclared struct. */
bool ir_type_is_complete(const ir_type *type);

/*
 * How many vec4 locations it fills, or 0 if it is not complete. A dvec3 or dvec4 fills two, but
 * counts as one in a `vertex_input`. Saturates at UINT32_MAX.
 */
uint32_t ir_type_slots(const ir_type *type, bool vertex_input);

static inline bool ir_type_is_scalar(const ir_type *type)
{
    return type->kind == IR_TYPE_VECTOR && type->components == 1;
}

#endif
