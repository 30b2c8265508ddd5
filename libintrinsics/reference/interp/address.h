/*
 * How the interpreter names a piece of storage.
 *
 * Whatever way a shader reaches it, by deref or by offset, storage is a byte offset within an
 * object within a space. So a shader can be compared with its lowered form. An input or output has
 * 16 bytes a location. Where the text does not give a struct's layout, each member is an object.
 */
#ifndef INTERP_ADDRESS_H
#define INTERP_ADDRESS_H

#include "base/buffer.h"
#include "ir/ir.h"
#include "ir/location.h"

typedef enum space {
    SPACE_PRIVATE, /* temporaries, scratch and registers */
    SPACE_OUTPUT,
    SPACE_SHARED,
    SPACE_TASK_PAYLOAD,
    SPACE_SSBO,
    SPACE_GLOBAL,
    SPACE_IMAGE,
    SPACE_PIXEL_LOCAL, /* of this and the next two, each invocation has its own */
    SPACE_CALL_DATA,   /* what ray-tracing stages and nodes hand each other */
    SPACE_DRIVER,      /* any other storage that the facts name, an object for each */
    SPACE_INPUT,       /* this and the later ones are never written */
    SPACE_UBO,
    SPACE_PUSH_CONST,
    SPACE_UNIFORM,
    SPACE_CONSTANT,
    SPACE_SYSTEM,
    NUM_SPACES,
} space;

#define NUM_WRITABLE_SPACES SPACE_INPUT
#define NO_VERTEX UINT32_MAX

typedef struct address {
    space space;
    uint32_t vertex; /* of an arrayed input or output; otherwise NO_VERTEX */
    uint64_t object, offset;
    const char *label; /* for people; no part of the identity. May be NULL */
} address;

/* The variable modes that lie in a space, which is how a barrier names it. */
uint32_t space_modes(space s);

/* The first space that holds all of these modes, or NUM_SPACES. */
space space_of_modes(uint32_t modes);

/* Whether anything outside the shader sees what is written there. */
static inline bool space_is_external(space s)
{
    return s >= SPACE_TASK_PAYLOAD && s < NUM_WRITABLE_SPACES;
}

static inline bool space_is_per_invocation(space s)
{
    return s == SPACE_PRIVATE || (s >= SPACE_PIXEL_LOCAL && s <= SPACE_DRIVER);
}

/* A vertex shader's input holds even a dvec4 in one location. */
static inline unsigned location_bytes(ir_stage stage, space s)
{
    return stage == IR_STAGE_VERTEX && s == SPACE_INPUT ? 32 : 16;
}

/* Whether only the next stage, and no fixed function, reads this output. */
static inline bool is_generic_varying(const address *at)
{
    return at->object != 0 || at->offset / 16 >= IR_SLOT_VAR0;
}

/* Mixes a word into a hash so well that the result serves as a random number, and as an identity.
 */
static inline uint64_t scramble(uint64_t hash, uint64_t word)
{
    uint64_t x = hash * UINT64_C(0x9e3779b97f4a7c15) + word + 1;
    x = (x ^ x >> 32) * UINT64_C(0xd6e8feb86659fd93);
    x = (x ^ x >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return x ^ x >> 32;
}

/* Goes a character at a time, so the result does not depend on how a name is cut into pieces. */
static inline uint64_t hash_name(uint64_t hash, const char *name)
{
    for (; *name; name++)
        hash = hash_mix(hash, (unsigned char)*name);
    return hash;
}

/* Identifies an address as `owner` (an invocation, a primitive, or 0 for all alike) sees it. */
static inline uint64_t address_key(const address *at, uint64_t owner)
{
    uint64_t who = ((uint64_t)at->vertex << 32) + (owner << 4 | at->space);
    return scramble(scramble(at->object, who), at->offset);
}

void address_print(buffer *out, const address *at, ir_stage stage);

#endif
