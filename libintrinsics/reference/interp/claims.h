/*
 * Qualifiers and promises. They change no value in a run, yet dropping `coherent` or `exact`, or
 * inventing `reorderable`, lets the next compiler change one.
 *
 * So the reference run keeps a ledger of what was claimed of each word and each operation, and the
 * other run is held to it wherever it touches the same thing. What breaks a claim gives poison, and
 * so is a mismatch only if it is observed.
 *
 * One thing may be reached twice, once with a qualifier and once without. A run then needs only
 * what both had, which would miss a pass that merges them into the weaker. An exacting run needs
 * what either had: it is made of both shaders, so that only new poison counts.
 */
#ifndef INTERP_CLAIMS_H
#define INTERP_CLAIMS_H

#include "interp/call.h"

/* What must be equal wherever both shaders state it. Zero is "not stated". */
typedef enum trait {
    TRAIT_TYPE,
    TRAIT_FORMAT,
    TRAIT_DIMENSION,
    TRAIT_MANNER,  /* the bits of ACCESS that change what the access does */
    TRAIT_WIDTH,   /* of an access that is indivisible */
    TRAIT_CLUSTER, /* its size, where the subgroups that run are too narrow to show that */
    TRAIT_INVARIANCE,
    TRAIT_BASE,
    TRAIT_IO_FLAGS,
    TRAIT_STREAM,
    TRAIT_FEEDBACK,
    NUM_TRAITS,
} trait;

/* Makes a trait of a number that may be zero. */
static inline uint32_t stated(uint64_t value)
{
    return (uint32_t)value << 1 | 1;
}

/* Where an input or output lies, and what each of its four channels is for. */
typedef struct slot_claims {
    uint32_t location, num_slots, component, streams;
    bool high_dvec2, high_16bits, dual_source_blend_index, fb_fetch_output;
    uint32_t feedback[4];
} slot_claims;

/* A call's indices, read once. */
typedef struct call_claims {
    uint32_t read_access, write_access, write_mask;
    ir_base_type base;
    int64_t offset_base;
    unsigned offset_shift;
    uint32_t align_mul, align_offset;
    uint32_t range_start, range; /* UINT32_MAX if there is no range */
    bool is_slot;
    bool reads_constants; /* it loads what is the same for all lanes, and never written */
    slot_claims slot;
    uint32_t traits[NUM_TRAITS];
} call_claims;

const call_claims *claims_of_call(arena *a, const call *c);

static inline bool is_unchanging(uint32_t access)
{
    return (access & (INTR_ACCESS_CAN_REORDER | INTR_ACCESS_VOLATILE)) == INTR_ACCESS_CAN_REORDER;
}

typedef enum direction {
    READS,
    WRITES,
} direction;

/* Each of these records claims in a reference run, and checks them in a run that has a reference.
 */

/* Gives two bits for each component, one for each half that keeps them. May stop the run. */
uint32_t claims_kept_by_access(const place *p, const vector_access *how, direction way);

static inline scalar poison_unless_kept(scalar value, uint32_t kept, unsigned component,
                                        unsigned bit_size)
{
    value.poison |= kept >> 2 * component & 1 ? 0 : ir_bit_mask(bit_size) & UINT32_MAX;
    value.poison |= kept >> 2 * component & 2 ? 0 : ir_bit_mask(bit_size) & ~(uint64_t)UINT32_MAX;
    return value;
}

/* The same for a stand-in, whose `operands` say where it goes in the space. */
bool claims_kept_by_stand_in(const call *c, digest operands, space s, direction way);
/* For a call that touches no memory, and whose result needs the lanes `partners` to be active. */
bool claims_kept_by_call(const call *c, digest operands, lane_mask partners);
bool claims_kept_by_texture(const call *c, digest operands);
bool claims_kept_by_arithmetic(machine *m, const ir_instr *alu, uint64_t operands);

#endif
