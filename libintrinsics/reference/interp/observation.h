/* What can be seen of a run from outside, and whether one run's sights are allowed by another's. */
#ifndef INTERP_OBSERVATION_H
#define INTERP_OBSERVATION_H

#include "interp/address.h"

/* Up to 32 bits of storage. A poison bit is one whose value the shader has left undefined. */
typedef struct word {
    uint32_t bits, poison;
    uint32_t mask; /* the bits that are there at all */
} word;

/* Replaces the bits of `under` that `over` has. */
static inline word word_overlay(word under, word over)
{
    return (word){(under.bits & ~over.mask) | (over.bits & over.mask),
                  (under.poison & ~over.mask) | (over.poison & over.mask), under.mask | over.mask};
}

typedef enum observation_kind {
    OBSERVED_OUTPUT, /* `sequence` counts the vertices that the invocation emitted before */
    OBSERVED_STORE,  /* an invocation's last to a word; `sequence` counts its releases before */
    OBSERVED_EVENT,  /* something whose order matters; `sequence` counts the invocation's events */
    OBSERVED_KILL,
} observation_kind;

/* The members before `value` say which observation it is. */
typedef struct observation {
    observation_kind kind;
    unsigned invocation, sequence;
    const char *action; /* of an event; otherwise NULL */
    bool has_address;
    address at;
    unsigned part; /* of a call: 0 for which it is, 1 for what it finds, then its sources */
    word value;
    unsigned reach; /* of the barrier that released a store; a later run may not lessen it */
    uint64_t key;   /* set by observations_add() */
} observation;

typedef struct observations {
    ir_stage stage;
    VECTOR(observation *) in_order;
    map by_key;
} observations;

/* If the same thing was observed before, the new value is laid over the old. */
void observations_add(arena *a, observations *all, const observation *seen);

/*
 * Whether `after` shows only what `before` allows; if not, appends the first difference. Poison
 * before, and an output that was never written, allow anything.
 */
bool observations_allow(const observations *before, const observations *after, buffer *difference);

void observations_print(buffer *out, const observations *all);
void word_print(buffer *out, word value);

#endif
