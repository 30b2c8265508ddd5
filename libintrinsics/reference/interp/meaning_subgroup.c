/*
 * Operations across the lanes of a subgroup or a quad. Helpers take part. What is read from a lane
 * that is not active is poison.
 */
#include <math.h>

#include "alu/eval.h"
#include "interp/claims.h"

static unsigned subgroup_size(const call *c)
{
    return c->m->world->subgroup_size;
}

/* The lane's number within its subgroup. */
static unsigned own_number(const call *c)
{
    return c->lane % subgroup_size(c);
}

static lane_mask active_among(const call *c, unsigned group_size)
{
    return c->m->active & lane_group(c->lane, group_size);
}

static unsigned cluster_size(const call *c)
{
    uint64_t size = (uint64_t)index_of(c, INTR_INDEX_CLUSTER_SIZE);
    return size == 0 || size > subgroup_size(c) ? subgroup_size(c) : (unsigned)size;
}

/* A cluster that covers the lanes that run may still be less than a real subgroup. */
static bool keeps_cluster_size(const call *c)
{
    digest operands = {scramble(c->step->meaning->op, c->lane), false};
    digest_sources(&operands, c, 0);
    return cluster_size(c) < subgroup_size(c) || claims_kept_by_call(c, operands, 0);
}

/* ---- Moving values ---- */

/* Gives source 0 of lane `number` of the subgroup. */
static void give_from(const call *c, uint64_t number, bool is_poison)
{
    /* A real subgroup is wider, and a forced branch must not end at a lane that it would have. */
    if (c->m->world->is_steered)
        number %= subgroup_size(c);
    unsigned lane = c->lane - own_number(c) + (unsigned)number % subgroup_size(c);
    if (is_poison || number >= subgroup_size(c) || !(c->m->active & lane_bit(lane)))
        give_poison(c);
    else
        give_source(c, 0, lane);
}

static bool is_uniform(const call *c, unsigned position)
{
    foreach_lane (lane, active_among(c, subgroup_size(c))) {
        if (memcmp(source_in(c, position, lane), source(c, position),
                   source_def(c, position)->num_components * sizeof(scalar)) != 0)
            return false;
    }
    return true;
}

static void shuffle(const call *c)
{
    scalar operand = *source(c, 1);
    uint64_t own = own_number(c);
    uint64_t number = operand.bits;
    bool is_poison = operand.poison != 0;
    switch (c->step->meaning->op) {
    case INTR_OP_READ_INVOCATION:
        is_poison |= !is_uniform(c, 1);
        break;
    case INTR_OP_SHUFFLE_XOR:
        number = own ^ operand.bits;
        break;
    case INTR_OP_SHUFFLE_UP:
        number = own - operand.bits;
        break;
    case INTR_OP_SHUFFLE_DOWN:
        number = own + operand.bits;
        break;
    case INTR_OP_ROTATE:
        number = own - own % cluster_size(c) + (own + operand.bits) % cluster_size(c);
        is_poison |= !keeps_cluster_size(c);
        break;
    case INTR_OP_LANE_PERMUTE_16_AMD:
        number = operand.bits >> 4 * own & 15;
        break;
    case INTR_OP_QUAD_BROADCAST:
        number = own - own % QUAD_SIZE + operand.bits;
        is_poison |= operand.bits >= QUAD_SIZE;
        break;
    default:
        break;
    }
    give_from(c, number, is_poison);
}

static void read_first(const call *c)
{
    give_source(c, 0, first_lane(active_among(c, subgroup_size(c))));
}

static void assume_uniform(const call *c)
{
    give_from(c, own_number(c), !is_uniform(c, 0));
}

static void swap_in_quad(const call *c)
{
    give_from(c, own_number(c) ^ (unsigned)c->step->meaning->detail, false);
}

/* ---- Votes and ballots ---- */

/* The lanes of `among` whose source 0 is true, counted from the start of the subgroup. */
static scalar poll(const call *c, lane_mask among)
{
    scalar votes = {0};
    foreach_lane (lane, among) {
        votes.bits |= (uint64_t)(source_in(c, 0, lane)->bits != 0) << lane % subgroup_size(c);
        votes.poison |= (uint64_t)(source_in(c, 0, lane)->poison != 0) << lane % subgroup_size(c);
    }
    return votes;
}

static lane_mask voters(const call *c)
{
    return active_among(c, c->step->meaning->detail == QUAD_SIZE ? QUAD_SIZE : subgroup_size(c));
}

static void vote_any(const call *c)
{
    scalar votes = poll(c, voters(c));
    give(c, 0, votes.poison ? poison(64) : truth(votes.bits != 0));
}

static void vote_all(const call *c)
{
    scalar votes = poll(c, voters(c));
    give(c, 0,
         votes.poison ? poison(64) : truth(votes.bits == voters(c) >> (c->lane - own_number(c))));
}

static void vote_equal(const call *c)
{
    const ir_instr *def = source_def(c, 0);
    lane_mask among = active_among(c, subgroup_size(c));
    scalar all = truth(true);
    foreach_lane (lane, among) {
        for (unsigned i = 0; i < def->num_components; i++) {
            scalar equal = scalar_apply((alu_op)c->step->meaning->detail, source_in(c, 0, lane)[i],
                                        source_in(c, 0, first_lane(among))[i], def->bit_size);
            all.bits &= equal.bits ? UINT64_MAX : 0;
            all.poison |= equal.poison ? UINT64_MAX : 0;
        }
    }
    give(c, 0, all);
}

/* A subgroup is narrow enough for its mask to fit the first component. */
static void give_mask(const call *c, scalar mask)
{
    give_everywhere(c, defined(0));
    give(c, 0, mask);
}

static void ballot(const call *c)
{
    give_mask(c, poll(c, active_among(c, subgroup_size(c))));
}

enum {
    BELOW = 1,
    OWN = 2,
    ABOVE = 4,
};

/* The lanes that the meaning's detail picks out, by how they lie to this one. */
static uint64_t relative_lanes(const call *c)
{
    uint64_t own = lane_bit(own_number(c));
    uint64_t above = lane_bit(subgroup_size(c)) - 2 * own;
    int which = c->step->meaning->detail;
    return (which & BELOW ? own - 1 : 0) | (which & OWN ? own : 0) | (which & ABOVE ? above : 0);
}

static void load_mask(const call *c)
{
    give_mask(c, defined(relative_lanes(c)));
}

static void inspect_ballot(const call *c)
{
    uint64_t considered = relative_lanes(c);
    scalar mask = {source(c, 0)->bits & considered, source(c, 0)->poison & considered};
    switch (c->step->meaning->op) {
    case INTR_OP_BALLOT_FIND_LSB:
        give(c, 0, scalar_apply(ALU_OP_FIND_LSB, mask, mask, 32));
        break;
    case INTR_OP_BALLOT_FIND_MSB:
        give(c, 0, scalar_apply(ALU_OP_UFIND_MSB, mask, mask, 32));
        break;
    case INTR_OP_INVERSE_BALLOT:
        give(c, 0, mask.poison ? poison(64) : truth(mask.bits));
        break;
    default:
        give(c, 0, scalar_apply(ALU_OP_BIT_COUNT, mask, mask, 32));
    }
}

static void count_below_and_add(const call *c)
{
    inspect_ballot(c);
    give(c, 0, scalar_apply(ALU_OP_IADD, *step_value(c->step, c->lane), *source(c, 1), 32));
}

static void extract_from_ballot(const call *c)
{
    scalar number = *source(c, 1);
    give(c, 0,
         number.bits < subgroup_size(c) ? scalar_apply(ALU_OP_BITNZ, *source(c, 0), number, 32)
                                        : poison(64));
}

static void identify(const call *c)
{
    unsigned size = subgroup_size(c);
    lane_mask active = active_among(c, size);
    uint64_t answer = size;
    switch (c->step->meaning->op) {
    case INTR_OP_ELECT:
        answer = truth(is_first_lane(c->lane, active)).bits;
        break;
    case INTR_OP_FIRST_INVOCATION:
        answer = first_lane(active) % size;
        break;
    case INTR_OP_LAST_INVOCATION:
        answer = (31U - (unsigned)__builtin_clz(active)) % size;
        break;
    case INTR_OP_LOAD_SUBGROUP_INVOCATION:
        answer = own_number(c);
        break;
    case INTR_OP_LOAD_SUBGROUP_ID:
        answer = (c->m->first_invocation + c->lane) / size;
        break;
    case INTR_OP_LOAD_NUM_SUBGROUPS:
        answer = (c->m->first_invocation + c->m->num_lanes + size - 1) / size;
        break;
    default:
        break;
    }
    give(c, 0, defined(answer));
}

/* ---- Reductions ---- */

static scalar identity_of(alu_op op, unsigned bit_size)
{
    switch (op) {
    case ALU_OP_IADD:
    case ALU_OP_IOR:
    case ALU_OP_IXOR:
    case ALU_OP_UMAX:
        return defined(0);
    case ALU_OP_IMUL:
        return defined(1);
    case ALU_OP_IAND:
    case ALU_OP_UMIN:
        return defined(ir_bit_mask(bit_size));
    case ALU_OP_IMIN:
        return defined(ir_bit_mask(bit_size) >> 1);
    case ALU_OP_IMAX:
        return defined(UINT64_C(1) << (bit_size - 1));
    case ALU_OP_FADD:
        return defined(ir_float_bits(-0.0, bit_size));
    case ALU_OP_FMUL:
        return defined(ir_float_bits(1, bit_size));
    case ALU_OP_FMIN:
        return defined(ir_float_bits(INFINITY, bit_size));
    case ALU_OP_FMAX:
        return defined(ir_float_bits(-INFINITY, bit_size));
    default:
        return defined(op & ir_bit_mask(bit_size)); /* any fixed number will do */
    }
}

static void reduce(const call *c)
{
    alu_op op = (alu_op)index_of(c, INTR_INDEX_REDUCTION_OP);
    unsigned bit_size = c->instr->bit_size;
    lane_mask among = (lane_mask)relative_lanes(c) << (c->lane - own_number(c));
    among &= active_among(c, cluster_size(c));
    for (unsigned i = 0; i < source_def(c, 0)->num_components; i++) {
        scalar total = identity_of(op, bit_size);
        foreach_lane (lane, among & c->m->active) {
            scalar next = source_in(c, 0, lane)[i];
            total = is_first_lane(lane, among) ? next : scalar_apply(op, total, next, bit_size);
        }
        give(c, i, total);
    }
    if (!keeps_cluster_size(c))
        give_poison(c);
}

const meaning subgroup_meanings[] = {
    {INTR_OP_SHUFFLE, shuffle, 0, NULL},
    {INTR_OP_SHUFFLE_XOR, shuffle, 0, NULL},
    {INTR_OP_SHUFFLE_UP, shuffle, 0, NULL},
    {INTR_OP_SHUFFLE_DOWN, shuffle, 0, NULL},
    {INTR_OP_ROTATE, shuffle, 0, NULL},
    {INTR_OP_READ_INVOCATION, shuffle, 0, NULL},
    {INTR_OP_LANE_PERMUTE_16_AMD, shuffle, 0, NULL},
    {INTR_OP_READ_FIRST_INVOCATION, read_first, 0, NULL},
    {INTR_OP_AS_UNIFORM, assume_uniform, 0, NULL},
    {INTR_OP_QUAD_BROADCAST, shuffle, 0, NULL},
    {INTR_OP_QUAD_SWAP_HORIZONTAL, swap_in_quad, 1, NULL},
    {INTR_OP_QUAD_SWAP_VERTICAL, swap_in_quad, 2, NULL},
    {INTR_OP_QUAD_SWAP_DIAGONAL, swap_in_quad, 3, NULL},

    {INTR_OP_VOTE_ANY, vote_any, 0, NULL},
    {INTR_OP_VOTE_ALL, vote_all, 0, NULL},
    {INTR_OP_QUAD_VOTE_ANY, vote_any, QUAD_SIZE, NULL},
    {INTR_OP_QUAD_VOTE_ALL, vote_all, QUAD_SIZE, NULL},
    {INTR_OP_VOTE_IEQ, vote_equal, ALU_OP_IEQ, NULL},
    {INTR_OP_VOTE_FEQ, vote_equal, ALU_OP_FEQ, NULL},
    {INTR_OP_BALLOT, ballot, 0, NULL},
    {INTR_OP_BALLOT_RELAXED, ballot, 0, NULL},
    {INTR_OP_INVERSE_BALLOT, inspect_ballot, OWN, NULL},
    {INTR_OP_BALLOT_BIT_COUNT_EXCLUSIVE, inspect_ballot, BELOW, NULL},
    {INTR_OP_BALLOT_BIT_COUNT_INCLUSIVE, inspect_ballot, BELOW | OWN, NULL},
    {INTR_OP_BALLOT_BIT_COUNT_REDUCE, inspect_ballot, BELOW | OWN | ABOVE, NULL},
    {INTR_OP_BALLOT_FIND_LSB, inspect_ballot, BELOW | OWN | ABOVE, NULL},
    {INTR_OP_BALLOT_FIND_MSB, inspect_ballot, BELOW | OWN | ABOVE, NULL},
    {INTR_OP_MBCNT_AMD, count_below_and_add, BELOW, NULL},
    {INTR_OP_BALLOT_BITFIELD_EXTRACT, extract_from_ballot, 0, NULL},

    {INTR_OP_REDUCE, reduce, BELOW | OWN | ABOVE, NULL},
    {INTR_OP_INCLUSIVE_SCAN, reduce, BELOW | OWN, NULL},
    {INTR_OP_EXCLUSIVE_SCAN, reduce, BELOW, NULL},

    {INTR_OP_ELECT, identify, 0, NULL},
    {INTR_OP_FIRST_INVOCATION, identify, 0, NULL},
    {INTR_OP_LAST_INVOCATION, identify, 0, NULL},
    {INTR_OP_LOAD_SUBGROUP_INVOCATION, identify, 0, NULL},
    {INTR_OP_LOAD_SUBGROUP_ID, identify, 0, NULL},
    {INTR_OP_LOAD_SUBGROUP_SIZE, identify, 0, NULL},
    {INTR_OP_LOAD_NUM_SUBGROUPS, identify, 0, NULL},
    {INTR_OP_LOAD_SUBGROUP_EQ_MASK, load_mask, OWN, NULL},
    {INTR_OP_LOAD_SUBGROUP_LT_MASK, load_mask, BELOW, NULL},
    {INTR_OP_LOAD_SUBGROUP_LE_MASK, load_mask, BELOW | OWN, NULL},
    {INTR_OP_LOAD_SUBGROUP_GT_MASK, load_mask, ABOVE, NULL},
    {INTR_OP_LOAD_SUBGROUP_GE_MASK, load_mask, OWN | ABOVE, NULL},
    {0},
};
