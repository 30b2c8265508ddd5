/*
 * Everything outside the shader in one trial: how many invocations there are, and what the inputs
 * hold.
 *
 * A word is chosen when it is first read, to suit its use, and is the same for every later reader
 * of that address. Both shaders of a comparison run in one world, so the second gets the first
 * one's inputs however it reaches them.
 */
#ifndef INTERP_WORLD_H
#define INTERP_WORLD_H

#include "interp/address.h"
#include "interp/usage.h"

enum {
    QUAD_SIZE = 4,
    MAX_SUBGROUP_SIZE = 8,
    MAX_LANES = 2 * MAX_SUBGROUP_SIZE,
};

typedef struct chosen_word {
    address at;
    unsigned owner;
    uint32_t bits;
} chosen_word;

typedef struct world {
    arena arena;
    uint64_t seed;
    const landmarks *landmarks;
    unsigned subgroup_size, max_lanes;
    bool one_primitive; /* in each subgroup */

    /* The character of this seed. They differ so that some seed suits each shader. */
    bool quads_agree;     /* the lanes of a quad get the same inputs, so derivatives are defined */
    bool buffers_alias;   /* storage buffers that are not restrict are one, and so are images */
    bool has_helpers;     /* some fragments start as helpers */
    bool at_origin;       /* the first workgroup, instance and so on */
    bool negative_floats; /* otherwise roots and logarithms stay finite */
    bool wide_bits;       /* integers that reach no address are arbitrary */
    bool near_landmarks;
    unsigned index_limit;
    unsigned extreme_odds; /* one number in so many is extreme; 0 for none */
    bool extreme_indices;  /* even those that reach an address */
    bool extreme_bounds;   /* and those that bound a loop, which then often runs out of steps */

    bool is_steered; /* tests may lie: see steering.h */
    map tests;       /* whether each does */

    map words;
    VECTOR(chosen_word *) chosen; /* in the order of first reading */
} world;

/* What a word is wanted for. */
typedef struct word_hint {
    usage usage;
    unsigned bit_size; /* of the number that the word holds, or is a part of */
} word_hint;

/* A world of two subgroups. `marks` must outlive it. */
world world_create(uint64_t seed, const landmarks *marks, unsigned subgroup_size);
void world_free(world *w);

/* The initial content of the aligned word at `at`. */
uint32_t world_word(world *w, const address *at, unsigned owner, word_hint hint);

/* A number that depends only on the seed and on `key`, for what is a function of its operands. */
uint64_t world_number(const world *w, uint64_t key, word_hint hint);

/* The same, between 0 and 1. */
double world_fraction(const world *w, uint64_t key);

#endif
