/*
 * The storage of one run.
 *
 * An invocation's stores are its own until it releases them, at a barrier or at its end, and others
 * see them only once they have acquired after that. Atomics work on the latest value at once. This
 * is the weakest behaviour that a shader must expect, so an access moved across its barrier always
 * shows. And a racing shader still has one result, which no valid reordering of its accesses
 * changes.
 */
#ifndef INTERP_MEMORY_H
#define INTERP_MEMORY_H

#include "interp/observation.h"
#include "interp/program.h"

typedef struct machine machine;

/* What one invocation has done in one space. */
typedef struct memory_view {
    VECTOR(struct version *) unreleased;
    uint32_t acquired_at; /* by the clock */
    unsigned num_releases;
    unsigned freshness; /* the reach of all its acquires, added up */
} memory_view;

typedef struct memory {
    map cells;
    uint32_t clock; /* counts publications */
    memory_view views[MAX_LANES][NUM_WRITABLE_SPACES];
    map varyings; /* the outputs by vertex, for a consumer */
    uint64_t varyings_digest;
    unsigned num_vertices;
    map summaries;
    uint32_t overwritten_spaces; /* a bit for each that memory_overwrite() was given */
} memory;

/*
 * What one invocation has done to a region of storage, for the stand-ins, which do not know which
 * words they touch. Merging and reordering its stores leaves this as it is.
 */
typedef struct summary {
    uint64_t content; /* a sum over the words that it wrote */
    unsigned num_poisoned;
    unsigned num_overwrites;
} summary;

/* A whole space; but in SPACE_PRIVATE one variable, and in SPACE_DRIVER one object. */
typedef struct region {
    space space;
    uint64_t root;
} region;

/* One number on its way to or from storage. A boolean takes a word, all ones if true. */
typedef struct transfer {
    unsigned lane;
    address at;
    word_hint hint;
    uint64_t root; /* of its region */
    bool is_atomic;
    bool is_unchanging;       /* promised: so it reads what was there at the start */
    bool fetches_framebuffer; /* an output that has a value before it is written */
} transfer;

scalar memory_read(machine *m, const transfer *t);
void memory_write(machine *m, const transfer *t, scalar value);

/* The halves of a barrier on the variable modes in `modes`. A wider one has more `reach`. */
void memory_release(machine *m, unsigned lane, uint32_t modes, unsigned reach);
void memory_acquire(machine *m, unsigned lane, uint32_t modes, unsigned reach);

summary memory_summary(const machine *m, unsigned lane, region r);
/* A write to who knows which words. From now on the lane finds all of the region changed. */
void memory_overwrite(machine *m, unsigned lane, region r);

/* Observes the lane's outputs as one vertex, and leaves them undefined. */
void memory_emit_vertex(machine *m, unsigned lane);

/* Observes what the invocations leave behind. */
void memory_finish(machine *m);

#endif
