/* Loads, stores and atomics, once a locator has said where they go. */
#include <assert.h>

#include "interp/claims.h"

transfer place_transfer(const place *p, const vector_access *how, unsigned i)
{
    transfer t = {
        .lane = how->lane,
        .at = p->at,
        .hint = {usage_of_type(usage_of(how->usages, i), p->base), how->bit_size},
        .root = p->root,
        .fetches_framebuffer = p->fetches_framebuffer,
    };
    t.at.offset += place_component_offset(p, how, i);
    return t;
}

bool place_is_readable(machine *m, const place *p)
{
    /* A pass may turn the index into branches. It may also hoist a read, so only this run minds. */
    if (p->validity == PLACE_UNDEFINED && p->type && m->is_reference)
        machine_stop(m, RUN_UNDEFINED, "indexes with an undefined value");
    return p->validity == PLACE_VALID;
}

/* Whether a write takes effect. If that is not because the lane is a helper, the run has stopped.
 */
static bool place_is_writable(machine *m, const place *p, unsigned lane)
{
    if ((m->helpers & lane_bit(lane)) && space_is_external(p->at.space))
        return false;
    if (p->validity != PLACE_VALID)
        machine_stop(m, RUN_UNDEFINED, "writes %s",
                     p->validity == PLACE_UNDEFINED ? "to an undefined address" : "out of bounds");
    return p->validity == PLACE_VALID;
}

static void observe_access(machine *m, const char *action, const transfer *t, scalar value)
{
    assert(t->hint.bit_size > 0 && t->hint.bit_size <= 64);
    uint64_t mask = ir_bit_mask(t->hint.bit_size);
    for (unsigned low = 0; low < t->hint.bit_size; low += 32)
        machine_event(m, t->lane, action, &t->at,
                      (word){(uint32_t)(value.bits >> low), (uint32_t)(value.poison >> low),
                             (uint32_t)(mask >> low)});
}

/* Nothing else can touch private storage, so it makes no difference there. */
static bool is_volatile(const place *p, const vector_access *how)
{
    return ((how->flags | p->access) & INTR_ACCESS_VOLATILE) &&
           (space_is_external(p->at.space) || p->at.space == SPACE_SHARED) &&
           p->validity == PLACE_VALID;
}

static bool is_handle(const place *p)
{
    return p->type && is_resource_type(p->type) && p->var &&
           (p->at.space == SPACE_UNIFORM || p->at.space == SPACE_IMAGE);
}

static scalar load_component(machine *m, const place *p, const vector_access *how, unsigned i)
{
    if (is_handle(p))
        return defined(i == 0 ? resource_identity(p->name, p->element) : 0);
    transfer t = place_transfer(p, how, i);
    t.is_unchanging = is_unchanging(how->flags) && space_is_external(p->at.space);
    scalar value = memory_read(m, &t);
    if (is_volatile(p, how))
        observe_access(m, "volatile load", &t, value);
    return value;
}

void place_load(machine *m, const place *p, const vector_access *how, scalar *value)
{
    bool readable = place_is_readable(m, p);
    if (readable && p->at.space == SPACE_INPUT && m->stage == IR_STAGE_FRAGMENT && p->var &&
        p->at.vertex == NO_VERTEX) {
        load_fragment_input(m, p, how, value);
        return;
    }
    uint32_t kept = is_handle(p) ? UINT32_MAX : claims_kept_by_access(p, how, READS);
    for (unsigned i = 0; i < how->num_components; i++) {
        value[i] = readable ? load_component(m, p, how, i) : poison(how->bit_size);
        if (kept != UINT32_MAX)
            value[i] = poison_unless_kept(value[i], kept, i, how->bit_size);
    }
}

void place_store(machine *m, const place *p, const vector_access *how, const scalar *value)
{
    if (!place_is_writable(m, p, how->lane))
        return;
    uint32_t kept = claims_kept_by_access(p, how, WRITES);
    for (unsigned i = 0; i < how->num_components; i++) {
        if (!(how->write_mask >> i & 1))
            continue;
        transfer t = place_transfer(p, how, i);
        memory_write(m, &t, poison_unless_kept(value[i], kept, i, how->bit_size));
        if (is_volatile(p, how))
            observe_access(m, "volatile store", &t, value[i]);
    }
}

/* ---- Calls ---- */

static vector_access access_for(const call *c, const ir_instr *value)
{
    return (vector_access){
        .lane = c->lane,
        .num_components = value->num_components,
        .bit_size = value->bit_size,
        .write_mask = UINT32_MAX,
        .flags = c->step->claims->read_access,
        .usages = c->step->usages,
        .call = c,
    };
}

vector_access access_for_result(const call *c)
{
    return access_for(c, c->instr);
}

void run_load(const call *c)
{
    unsigned position = 0;
    place p = c->step->meaning->locate(c, &position);
    vector_access how = access_for_result(c);
    place_load(c->m, &p, &how, step_value(c->step, c->lane));
}

void store_source(const call *c, const place *p, unsigned position)
{
    vector_access how = access_for(c, source_def(c, position));
    how.write_mask = c->step->claims->write_mask;
    place_store(c->m, p, &how, source(c, position));
}

void run_store(const call *c)
{
    unsigned position = 1;
    place p = c->step->meaning->locate(c, &position);
    store_source(c, &p, 0);
}

/* ---- Atomics ---- */

static const alu_op combining_ops[] = {
    [INTR_ATOMIC_OP_IADD] = ALU_OP_IADD, [INTR_ATOMIC_OP_ISUB] = ALU_OP_ISUB,
    [INTR_ATOMIC_OP_IMIN] = ALU_OP_IMIN, [INTR_ATOMIC_OP_UMIN] = ALU_OP_UMIN,
    [INTR_ATOMIC_OP_IMAX] = ALU_OP_IMAX, [INTR_ATOMIC_OP_UMAX] = ALU_OP_UMAX,
    [INTR_ATOMIC_OP_IAND] = ALU_OP_IAND, [INTR_ATOMIC_OP_IOR] = ALU_OP_IOR,
    [INTR_ATOMIC_OP_IXOR] = ALU_OP_IXOR, [INTR_ATOMIC_OP_FADD] = ALU_OP_FADD,
    [INTR_ATOMIC_OP_FMIN] = ALU_OP_FMIN, [INTR_ATOMIC_OP_FMAX] = ALU_OP_FMAX,
};

/* For a swap, `data` is what is expected and `replacement` what is stored. */
static scalar combine(intr_atomic_op_t op, scalar old, scalar data, scalar replacement,
                      unsigned bit_size)
{
    if (op == INTR_ATOMIC_OP_XCHG)
        return data;
    if (old.poison || data.poison)
        return poison(bit_size);
    switch (op) {
    case INTR_ATOMIC_OP_CMPXCHG:
        return old.bits == data.bits ? replacement : old;
    case INTR_ATOMIC_OP_FCMPXCHG:
        return scalar_apply(ALU_OP_FEQ, old, data, bit_size).bits ? replacement : old;
    case INTR_ATOMIC_OP_INC_WRAP:
        return defined(old.bits >= data.bits ? 0 : old.bits + 1);
    case INTR_ATOMIC_OP_DEC_WRAP:
        return old.bits == 0 || old.bits > data.bits ? data : defined(old.bits - 1);
    default:
        if ((size_t)op < COUNT_OF(combining_ops) && combining_ops[op] != ALU_OP_INVALID)
            return scalar_apply(combining_ops[op], old, data, bit_size);
        /* Any function will do for a vendor's operation. */
        return defined((old.bits + data.bits * op) & ir_bit_mask(bit_size));
    }
}

/* A retired atomic has its operation in its name, and so does one that borrows from it. */
static intr_atomic_op_t atomic_op_of(const call *c)
{
    if (has_index(c, INTR_INDEX_ATOMIC_OP))
        return (intr_atomic_op_t)index_of(c, INTR_INDEX_ATOMIC_OP);
    intr_op op = c->instr->op;
    return intr_fact_implied_atomic_op(
        intr_has_fact_implied_atomic_op(op) ? op : intr_fact_behaves_like(op));
}

void run_atomic(const call *c)
{
    unsigned position = 0;
    place p = c->step->meaning->locate(c, &position);
    give_poison(c);
    if (!place_is_writable(c->m, &p, c->lane))
        return;
    intr_atomic_op_t op = atomic_op_of(c);
    if (op == INTR_ATOMIC_OP_FADD || op == INTR_ATOMIC_OP_FMIN || op == INTR_ATOMIC_OP_FMAX)
        p.base = IR_BASE_FLOAT;
    else if (p.base == IR_BASE_NONE)
        p.base = IR_BASE_UINT;
    vector_access how = access_for_result(c);
    transfer t = place_transfer(&p, &how, 0);
    t.is_atomic = true;

    scalar old = memory_read(c->m, &t);
    if (!(claims_kept_by_access(&p, &how, READS) & claims_kept_by_access(&p, &how, WRITES) & 1))
        old = poison(how.bit_size);
    scalar last = *source(c, intr_num_srcs(c->step->meaning->op) - 1);
    scalar result = combine(op, old, *source(c, position), last, how.bit_size);
    memory_write(c->m, &t, result);
    if (p.at.space != SPACE_PRIVATE) {
        observe_access(c->m, "atomic read", &t, old);
        observe_access(c->m, "atomic write", &t, result);
    }
    give(c, 0, old);
}
