/* Where an access goes: an address, with what is needed to step further in and to use it. */
#ifndef INTERP_PLACE_H
#define INTERP_PLACE_H

#include "interp/machine.h"

typedef enum validity {
    PLACE_VALID,
    PLACE_OUT_OF_BOUNDS,
    PLACE_UNDEFINED, /* computed from poison */
} validity;

typedef struct place {
    address at;
    validity validity;
    unsigned stride; /* between components; 0 if they lie side by side */
    ir_base_type base;
    bool fetches_framebuffer;
    uint32_t access; /* the qualifiers of its variable */
    uint32_t format; /* and that variable's, if it is an image */
    uint64_t root;   /* of its region */

    /* Only behind a deref. */
    const ir_type *type;
    const ir_variable *var; /* NULL behind a pointer */
    bool wants_vertex;      /* the next array step chooses a vertex */
    uint64_t name, element; /* the hashed path without its array steps, and those flattened */
} place;

static inline place place_in(space s, uint64_t object, uint64_t offset)
{
    /* Every member is given, or gcc clears the whole first, with an instruction that is slow. */
    address at = {s, NO_VERTEX, object, offset, NULL};
    return (place){at, PLACE_VALID, 0, IR_BASE_NONE, false, 0, 0, object, NULL, NULL, false, 0, 0};
}

static inline void place_require(place *p, bool holds, validity otherwise)
{
    if (!holds && otherwise > p->validity)
        p->validity = otherwise;
}

/* ---- Following derefs (place.c) ---- */

/* The wildcards on the way take their indices from `wildcard`, as the digits of one number. */
place place_of_deref(machine *m, const ir_instr *deref, unsigned lane, uint64_t wildcard);

/* An aggregate's elements, columns or members. Vectors and opaque types have none. */
uint32_t place_num_parts(const place *p);
place place_part(const machine *m, const place *p, uint32_t n);

/* The object that a buffer's index stands for, which in some worlds it shares with others. */
uint64_t place_buffer_object(const machine *m, space s, uint64_t index);

/* Gives the variables that have an initializer their first value, in the active lanes. */
void place_initialize_variables(machine *m, ir_variable_list list);

/* ---- Using a place (access.c) ---- */

/* A vector on its way to or from a place. */
typedef struct vector_access {
    unsigned lane;
    unsigned num_components, bit_size;
    uint32_t write_mask;
    uint32_t flags; /* the bits of the ACCESS index */
    usages usages;
    const struct call *call; /* whose claims it makes, or NULL */
} vector_access;

void place_load(machine *m, const place *p, const vector_access *how, scalar *value);
void place_store(machine *m, const place *p, const vector_access *how, const scalar *value);

static inline uint64_t place_component_offset(const place *p, const vector_access *how, unsigned i)
{
    return (uint64_t)i * (p->stride ? p->stride : how->bit_size == 1 ? 4 : how->bit_size / 8);
}

/* Component `i` as memory.h wants it. */
transfer place_transfer(const place *p, const vector_access *how, unsigned i);

/* Whether the place may be read. If not, the result is poison, and the run may have stopped. */
bool place_is_readable(machine *m, const place *p);

/* What stands for the image or sampler at `p`, whether it is named by deref, index or handle. */
static inline uint32_t resource_identity(uint64_t name, uint64_t element)
{
    return (uint32_t)scramble(name, element);
}

static inline bool is_resource_type(const ir_type *type)
{
    return type->kind == IR_TYPE_SAMPLER || type->kind == IR_TYPE_TEXTURE ||
           type->kind == IR_TYPE_IMAGE;
}

#endif
