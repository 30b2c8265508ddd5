/*
 * What intrinsics mean. Each meaning_*.c has a table from opcodes to the functions that run them.
 *
 * A function runs one lane. It asks for the sources and indices of the intrinsic that it
 * implements, and gets those of the actual call, which may be another that `behaves_like` it.
 */
#ifndef INTERP_CALL_H
#define INTERP_CALL_H

#include "interp/place.h"

/* One lane at one instruction. */
typedef struct call {
    machine *m;
    const ir_instr *instr;
    const step *step;
    unsigned lane;
} call;

/* Finds the place that the sources from `*position` on name, and moves `*position` past them. */
typedef place locator(const call *c, unsigned *position);

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that rows read best */
typedef struct meaning {
    intr_op op;
    void (*run)(const call *c);
    int detail;      /* tells apart the opcodes that share `run`; with a locator, the space */
    locator *locate; /* of a load, store or atomic */
} meaning;

/* Each ends with a row of zeros. */
extern const meaning memory_meanings[], io_meanings[], image_meanings[], subgroup_meanings[],
    effect_meanings[], system_meanings[];

/* Enough for any honest chain of `behaves_like`, and an end to a circular one. */
#define MAX_BORROWINGS 16

/* The meaning of a call, or NULL if it needs a stand-in. Fills `src_position`. */
const meaning *meaning_of(const ir_instr *instr, uint8_t src_position[MAX_MEANT_SRCS]);

bool meaning_crosses_lanes(const meaning *it);
/* Whether source 0 may be a deref to follow, and whether it chooses a buffer or an image. */
bool meaning_starts_with_deref(const meaning *it);
bool meaning_starts_with_resource(const meaning *it);

/* ---- Sources and indices ---- */

static inline const ir_instr *source_def(const call *c, unsigned position)
{
    return c->instr->srcs[c->step->src_position[position]].def;
}

static inline const scalar *source_in(const call *c, unsigned position, unsigned lane)
{
    return value_of(c->m, source_def(c, position), lane);
}

static inline const scalar *source(const call *c, unsigned position)
{
    return source_in(c, position, c->lane);
}

bool has_index(const call *c, intr_index index);
/* 0 if the call has no such index. */
int64_t index_of(const call *c, intr_index index);

static inline bool any_poison(const scalar *value, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        if (value[i].poison)
            return true;
    }
    return false;
}

/* A hash of the operands that a result is a function of. */
typedef struct digest {
    uint64_t hash;
    bool is_poison;
} digest;

static inline void digest_add(digest *d, const scalar *value, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        d->hash = scramble(d->hash, value[i].bits);
    d->is_poison |= any_poison(value, count);
}

static inline word digest_word(digest d)
{
    return (word){(uint32_t)d.hash, d.is_poison ? UINT32_MAX : 0, UINT32_MAX};
}

/* Adds the sources from `first` to the last that the meaning has. */
void digest_sources(digest *d, const call *c, unsigned first);

/* ---- Results. These cut a value to the size of the result ---- */

static inline void give(const call *c, unsigned component, scalar value)
{
    if (component >= c->instr->num_components)
        return;
    uint64_t mask = ir_bit_mask(c->instr->bit_size);
    step_value(c->step, c->lane)[component] = (scalar){value.bits & mask, value.poison & mask};
}

void give_everywhere(const call *c, scalar value);
void give_poison(const call *c);
void give_vector(const call *c, const scalar *value);
/* As many components of source `position` in `lane` as there are, and then zeros. */
void give_source(const call *c, unsigned position, unsigned lane);
/* An arbitrary value that is a function of the digest. */
void give_function_of(const call *c, digest operands, usage use);
/* The same, but a small integer above zero: shaders divide by sizes. */
void give_positive_function_of(const call *c, digest operands);

static inline scalar truth(bool holds)
{
    return defined(holds ? UINT64_MAX : 0);
}

/* ---- What the files of meanings share ---- */

/* The access that loads the call's result. */
vector_access access_for_result(const call *c);

void run_load(const call *c);
void run_store(const call *c);
void run_atomic(const call *c);
/* Stores source `position`, under the call's write mask. */
void store_source(const call *c, const place *p, unsigned position);

/* Reads a fragment shader's input variable, interpolated as its declaration says. */
void load_fragment_input(machine *m, const place *p, const vector_access *how, scalar *value);

/* Whether the four lanes that a derivative needs are all here. */
static inline bool quad_is_whole(const call *c)
{
    return (lane_group(c->lane, QUAD_SIZE) & ~c->m->active) == 0;
}

/* The image or sampler that a deref leads to, or that a handle names. */
digest resource_of(const call *c, const ir_instr *def);

static inline bool names_texture(uint64_t role)
{
    return role == IR_TEX_SRC_TEXTURE_DEREF || role == IR_TEX_SRC_TEXTURE_HANDLE ||
           role == IR_TEX_SRC_TEXTURE_OFFSET || role == IR_TEX_SRC_TEXTURE_HEAP_OFFSET;
}

static inline bool names_sampler(uint64_t role)
{
    return role == IR_TEX_SRC_SAMPLER_DEREF || role == IR_TEX_SRC_SAMPLER_HANDLE ||
           role == IR_TEX_SRC_SAMPLER_OFFSET || role == IR_TEX_SRC_SAMPLER_HEAP_OFFSET;
}

/* The image that source 0 of an image operation names, in whichever form. */
digest image_of(const call *c);

/* An input or output, by the call's IO_SEMANTICS and the offset in source `*position`. */
place locate_slot(const call *c, unsigned *position);
/* A byte offset from source `*position` and the call's indices, in the meaning's space. */
place locate_offset(const call *c, unsigned *position);
/* The object that a buffer's index or descriptor stands for. */
digest buffer_of(const call *c, const ir_instr *def);

/* How a kill treats a lane. */
enum {
    KILL_LEAVES_HELPER = 1,
    KILL_IS_CONDITIONAL = 2,
};

/* What the call is as a kill, or -1. */
int kill_manner(const step *s);
void kill_lane(const call *c, bool leaves_helper);
/* A barrier as the call's indices describe it. */
void run_barrier(const call *c);
/* A barrier on everything. */
void run_full_barrier(const call *c);
/* Observes that the call happened, in its turn, and with what operands. */
void observe_call(const call *c);

/* Zero, for resident, more often than not. */
scalar residency_code(const call *c, digest texel);

void run_texture(const call *c);
void run_escaping_deref(const call *c);

#endif
