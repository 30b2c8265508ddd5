/*
 * Which memory a call touches, and whether two calls may touch the same.
 *
 * Memory is a forest of regions. A root is a variable, a pointer, or a buffer of some space. Below
 * it come members and elements, or else the part of an offset that is not constant. Equal regions
 * are one object, so two footprints in the same region are a known number of bytes apart.
 */
#ifndef PASSES_REORDER_FOOTPRINT_H
#define PASSES_REORDER_FOOTPRINT_H

#include "passes/reorder/linear.h"

typedef enum region_kind {
    REGION_VARIABLE, /* name: the variable */
    REGION_POINTER,  /* name: the type pointed to; index: the pointer */
    REGION_SPACE,    /* index: the memory space */
    REGION_RESOURCE, /* index: a source that selects within the space, such as a buffer's number */
    REGION_OFFSET,   /* index: the terms of a byte offset */
    REGION_MEMBER,   /* name: the member */
    REGION_ELEMENT,  /* index: the array index */
    REGION_BINDING,  /* index: which of an array of buffers, any two of which may overlap */
} region_kind;

/* Has no padding, because it is its own key. */
typedef struct region {
    const struct region *parent;
    const void *name;
    linear index;
    uint32_t modes, stride; /* of a pointer */
    uint32_t kind;          /* a region_kind */
    uint32_t depth;
} region;

typedef struct footprint {
    uint32_t read_modes, write_modes;
    const region *region; /* NULL if it could be anywhere in those modes */
    uint64_t offset;      /* of its first component in the region, in bytes */
    uint32_t begin, end;  /* the bytes that it touches, from there */
    const region *object; /* the variable or the numbered buffer, if that is known */
    bool is_restrict;     /* no other object overlaps that one */
} footprint;

/* For one function as it stands: it does not cover instructions made later. */
typedef struct footprint_finder {
    arena *scratch;
    linear_values values;
    map regions;
    const region **deref_regions; /* by id */
    const map *restricted;
} footprint_finder;

/* The bindings whose storage buffers are all declared `restrict`. */
map footprint_restricted_bindings(arena *scratch, const ir_shader *shader);

footprint_finder footprint_finder_for(arena *scratch, ir_function *function, const map *restricted);
footprint footprint_of(footprint_finder *finder, const ir_instr *intrinsic);

/* Whether one may write what the other reads or writes. */
bool footprints_conflict(const footprint *a, const footprint *b);

/* The value that a load gives or a store takes. */
ir_instr *access_data(const ir_instr *access);

/* Which of its components the access touches. */
uint32_t access_mask(const ir_instr *access);

/* The deref of the vector that `deref` is a known component of; otherwise `deref` itself. */
ir_instr *deref_whole_vector(ir_instr *deref);

/* The cast, if `deref` is an element of a pointer to vectors whose stride it gives; or NULL. */
ir_instr *deref_strided_pointer(ir_instr *deref);

/* In memory a boolean takes 32 bits. */
static inline unsigned component_bytes(const ir_instr *value)
{
    return value->bit_size == 1 ? 4 : value->bit_size / 8;
}

/* Adds the modes that may be the same memory under another name. */
static inline uint32_t modes_with_aliases(uint32_t modes)
{
    const uint32_t external = IR_MODE_SSBO | IR_MODE_GLOBAL | IR_MODE_IMAGE;
    return modes & external ? modes | external : modes;
}

#endif
