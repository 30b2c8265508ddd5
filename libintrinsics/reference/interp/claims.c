/* The ledger of claims. */
#include "interp/claims.h"

enum {
    /* Qualifiers that the hardware must be told. */
    OBLIGING = INTR_ACCESS_COHERENT | INTR_ACCESS_ATOMIC | INTR_ACCESS_INCLUDE_HELPERS |
               INTR_ACCESS_CP_GE_COHERENT_AMD,
    /* Promises that a pass may add where nothing else touches the memory. */
    UNDISTURBED = INTR_ACCESS_RESTRICT | INTR_ACCESS_NON_WRITEABLE | INTR_ACCESS_CAN_REORDER,
    /* Promises that only the shader's author or its driver can know to be true. */
    UNPROVABLE = INTR_ACCESS_CAN_SPECULATE | INTR_ACCESS_IN_BOUNDS | INTR_ACCESS_SKIP_HELPERS,
    MANNERS =
        INTR_ACCESS_IS_SWIZZLED_AMD | INTR_ACCESS_USES_FORMAT_AMD | INTR_ACCESS_FMASK_LOWERED_AMD,
};

/* Needs beyond the bits of ACCESS. From PARTNERS_SHIFT up, each is that a lane is active. */
#define IN_RANGE (UINT64_C(1) << 32)
#define SAMPLER_NON_UNIFORM (UINT64_C(1) << 33)
#define DEMANDS_SHIFT 34 /* of IR_ALU_DEMANDS */
#define PARTNERS_SHIFT 48

typedef struct claim {
    uint64_t needs;
    uint64_t waived; /* needs that it can do without */
    uint32_t promises;
    unsigned freshness; /* of a read, by the barriers before it */
    uint32_t traits[NUM_TRAITS];
} claim;

/* Index 0 has what all the claims on one thing had, and index 1 what any had. */
typedef struct record {
    uint64_t needs[2];
    unsigned freshness[2];
    uint32_t promises;
    uint32_t traits[NUM_TRAITS];
} record;

/* A trait on which the reference disagrees with itself. No stated one is even. */
#define DISPUTED 2

static bool keeps_ledger(const machine *m)
{
    return m->is_reference || m->reference;
}

static void enter(machine *m, uint64_t key, const claim *made)
{
    void **slot = map_slot_number(&m->arena, &m->ledger.records, key);
    record *r = *slot;
    if (!r) {
        *slot = r = ARENA_NEW(&m->arena, record);
        *r = (record){
            {made->needs, made->needs}, {made->freshness, made->freshness}, made->promises, {0}};
        memcpy(r->traits, made->traits, sizeof r->traits);
        return;
    }
    r->needs[0] &= made->needs;
    r->needs[1] |= made->needs;
    if (made->freshness < r->freshness[0])
        r->freshness[0] = made->freshness;
    if (made->freshness > r->freshness[1])
        r->freshness[1] = made->freshness;
    r->promises |= made->promises;
    m->ledger.is_mixed |= r->needs[0] != r->needs[1] || r->freshness[0] != r->freshness[1];
    for (trait t = 0; t < NUM_TRAITS; t++) {
        if (r->traits[t] != made->traits[t])
            r->traits[t] = DISPUTED;
    }
}

/* ---- Holding a run to it ---- */

/* Of one of the bits. */
static const char *qualifier_name(uint64_t bits)
{
    for (unsigned n = 0;; n++) {
        intr_member bit = intr_member_at(intr_index_type(INTR_INDEX_ACCESS), n);
        if (!bit.name || (bits & (uint64_t)bit.value))
            return bit.spelling;
    }
}

static bool meets_needs(machine *m, const record *r, const claim *made)
{
    uint64_t lacking = r->needs[m->is_exacting] & ~(made->needs | made->waived);
    if (lacking >> PARTNERS_SHIFT)
        machine_note_breach(m, "fewer lanes take part");
    else if (lacking & IN_RANGE)
        machine_note_breach(m, "an access is outside the range that it claims");
    else if (lacking >> DEMANDS_SHIFT)
        machine_note_breach(m, "an operation is no longer as exact");
    else if (lacking)
        machine_note_breach(
            m, "an access is no longer %s",
            qualifier_name(lacking & SAMPLER_NON_UNIFORM ? INTR_ACCESS_NON_UNIFORM : lacking));
    return lacking == 0;
}

static bool has_same_traits(machine *m, const record *r, const claim *made)
{
    static const char *const names[NUM_TRAITS] = {
        [TRAIT_TYPE] = "type",
        [TRAIT_FORMAT] = "format",
        [TRAIT_DIMENSION] = "dimension",
        [TRAIT_MANNER] = "set of qualifiers",
        [TRAIT_WIDTH] = "width",
        [TRAIT_CLUSTER] = "cluster size",
        [TRAIT_INVARIANCE] = "invariance",
        [TRAIT_BASE] = "base",
        [TRAIT_IO_FLAGS] = "set of IO flags",
        [TRAIT_STREAM] = "stream",
        [TRAIT_FEEDBACK] = "transform feedback",
    };
    for (trait t = 0; t < NUM_TRAITS; t++) {
        if ((r->traits[t] & made->traits[t] & 1) && r->traits[t] != made->traits[t]) {
            machine_note_breach(m, "%s has another %s",
                                t == TRAIT_CLUSTER ? "an operation" : "an access", names[t]);
            return false;
        }
    }
    return true;
}

/* `provable` has the promises that the reference run has shown to be true. */
static bool is_kept(machine *m, const record *r, const claim *made, uint32_t provable)
{
    /* Mesa takes these two for one. */
    if (r->promises & (INTR_ACCESS_NON_WRITEABLE | INTR_ACCESS_CAN_REORDER))
        provable |= INTR_ACCESS_NON_WRITEABLE | INTR_ACCESS_CAN_REORDER;
    uint32_t invented = made->promises & ~r->promises & ~provable;
    if (invented) {
        machine_note_breach(m, "an access has become %s without grounds", qualifier_name(invented));
        return false;
    }
    if (made->freshness < r->freshness[m->is_exacting] && !is_unchanging(made->promises)) {
        machine_note_breach(m, "a barrier, or some of its reach, is missing before the read");
        return false;
    }
    return meets_needs(m, r, made) && has_same_traits(m, r, made);
}

static const record *find(const machine *m, uint64_t key)
{
    return map_find_number(&m->reference->ledger.records, key);
}

static bool settle(machine *m, uint64_t key, const claim *made, uint32_t provable)
{
    if (!m->reference) {
        enter(m, key, made);
        return true;
    }
    const record *r = find(m, key);
    return !r || is_kept(m, r, made, provable);
}

/* ---- Calls ---- */

static bool is_uniform(const call *c, const ir_instr *def)
{
    /* A shader that cannot tell its subgroups apart might have all these lanes in one. */
    unsigned size = c->m->program->crosses_lanes ? c->m->world->subgroup_size : MAX_LANES;
    return !machine_value_varies(c->m, def, c->m->active & lane_group(c->lane, size));
}

static claim claim_of_call(const call *c, uint32_t access)
{
    claim made = {.needs = access & INTR_ACCESS_NON_UNIFORM};
    if (c->m->reference && !made.needs && c->m->reference->ledger.has_non_uniform &&
        c->instr->num_srcs > 0) {
        const ir_instr *resource = ir_src_with_role(c->instr, INTR_ROLE_RESOURCE);
        made.waived = is_uniform(c, resource ? resource : c->instr->srcs[0].def)
                          ? INTR_ACCESS_NON_UNIFORM
                          : 0;
    }
    c->m->ledger.has_non_uniform |= made.needs != 0;
    memcpy(made.traits, c->step->claims->traits, sizeof made.traits);
    return made;
}

bool claims_kept_by_call(const call *c, digest operands, lane_mask partners)
{
    if (!keeps_ledger(c->m) || operands.is_poison)
        return true;
    claim made = claim_of_call(c, c->step->claims->read_access);
    made.needs |= (uint64_t)partners << PARTNERS_SHIFT;
    made.traits[TRAIT_FORMAT] = 0;
    return settle(c->m, operands.hash, &made, 0);
}

bool claims_kept_by_texture(const call *c, digest operands)
{
    if (!keeps_ledger(c->m) || operands.is_poison)
        return true;
    unsigned flags = c->instr->tex->flags;
    claim made = {
        .needs = (flags & IR_TEX_TEXTURE_NON_UNIFORM ? INTR_ACCESS_NON_UNIFORM : 0) |
                 (flags & IR_TEX_SAMPLER_NON_UNIFORM ? SAMPLER_NON_UNIFORM : 0),
        .waived = INTR_ACCESS_NON_UNIFORM | SAMPLER_NON_UNIFORM,
        .promises = flags & IR_TEX_SKIP_HELPERS ? INTR_ACCESS_SKIP_HELPERS : 0,
    };
    c->m->ledger.has_non_uniform |= made.needs != 0;
    ir_foreach_src (src, c->instr) {
        uint64_t need = names_texture(src->role)   ? INTR_ACCESS_NON_UNIFORM
                        : names_sampler(src->role) ? SAMPLER_NON_UNIFORM
                                                   : 0;
        if (need && c->m->reference && c->m->reference->ledger.has_non_uniform &&
            !is_uniform(c, src->def))
            made.waived &= ~need;
    }
    return settle(c->m, operands.hash, &made, 0);
}

bool claims_kept_by_arithmetic(machine *m, const ir_instr *alu, uint64_t operands)
{
    return settle(m, operands,
                  &(claim){.needs = (uint64_t)(alu->flags & IR_ALU_DEMANDS) << DEMANDS_SHIFT}, 0);
}

/* ---- Memory ---- */

static bool can_fault(space s)
{
    return s == SPACE_SSBO || s == SPACE_GLOBAL || s == SPACE_IMAGE || s == SPACE_UBO ||
           s == SPACE_CONSTANT;
}

static claim claim_on_space(const call *c, uint32_t access, space s, direction way)
{
    machine *m = c->m;
    claim made = claim_of_call(c, access);
    made.needs |= access & (space_is_external(s) ? OBLIGING : INTR_ACCESS_ATOMIC);
    made.promises =
        access & (UNDISTURBED | INTR_ACCESS_NON_READABLE | (can_fault(s) ? UNPROVABLE : 0));
    made.traits[TRAIT_MANNER] = stated(access & MANNERS);
    if (way == READS && s < NUM_WRITABLE_SPACES && !is_unchanging(access))
        made.freshness = m->memory.views[c->lane][s].freshness;
    *(way == READS ? &m->ledger.spaces_read : &m->ledger.spaces_written) |= 1U << s;
    return made;
}

static uint32_t provable_in(const machine *m, space s)
{
    if (!m->reference)
        return 0;
    const ledger *seen = &m->reference->ledger;
    return (seen->spaces_written >> s & 1 ? 0 : UNDISTURBED) |
           (seen->spaces_read >> s & 1 ? 0 : INTR_ACCESS_NON_READABLE);
}

/* Whether a read of what the reference never touched is an error: the pointer may be wild. */
static bool must_not_speculate(const machine *m, space s, uint32_t access)
{
    return m->reference && !m->is_exacting && !m->reference->ledger.skipped_reads && can_fault(s) &&
           !(access & INTR_ACCESS_CAN_SPECULATE);
}

static void stop_speculating(machine *m)
{
    machine_stop(m, RUN_UNDEFINED, "makes a read that may fault");
}

bool claims_kept_by_stand_in(const call *c, digest operands, space s, direction way)
{
    machine *m = c->m;
    m->ledger.skipped_reads |= operands.is_poison && way == READS;
    if (!keeps_ledger(m))
        return true;
    uint32_t access = way == READS ? c->step->claims->read_access : c->step->claims->write_access;
    uint64_t key = scramble(operands.hash, 2 * s + way);
    /* Without qualifiers, only a pointer is taken to be dangerous. */
    bool is_guarded = has_index(c, INTR_INDEX_ACCESS) || s == SPACE_GLOBAL || s == SPACE_CONSTANT;
    if (way == READS && is_guarded && must_not_speculate(m, s, access) &&
        (operands.is_poison || !find(m, key)))
        stop_speculating(m);
    claim made = claim_on_space(c, access, s, way);
    /* A call with no format has its variable's, which lowering may write into it. */
    if (made.traits[TRAIT_FORMAT] == stated(0))
        made.traits[TRAIT_FORMAT] = 0;
    return operands.is_poison || settle(m, key, &made, provable_in(m, s));
}

/* Until a reference run has shown the shader's own claims to be true, a false one is only noted. */
static bool is_aligned(machine *m, const place *p, const call_claims *claims)
{
    if (claims->align_mul == 0 || p->at.offset % claims->align_mul == claims->align_offset)
        return true;
    m->ledger.saw_misalignment = true;
    if (!m->reference || m->reference->ledger.saw_misalignment)
        return true;
    machine_note_breach(m, "an access is not aligned as it claims");
    return false;
}

static bool is_in_range(const machine *m, const call_claims *claims, const address *at)
{
    if (claims->range == UINT32_MAX)
        return true;
    if (claims->is_slot)
        return at->offset / location_bytes(m->stage, at->space) - claims->slot.location <
               claims->range;
    return (uint32_t)(at->offset - claims->range_start) < claims->range;
}

static claim claim_on_place(const place *p, const vector_access *how, direction way)
{
    uint32_t access = how->flags | p->access;
    claim made = claim_on_space(how->call, access, p->at.space, way);
    bool is_typed = !p->type || p->at.space == SPACE_INPUT || p->at.space == SPACE_OUTPUT;
    /* A 64-bit value travels as pairs of words. */
    if (is_typed && p->base != IR_BASE_NONE && how->bit_size < 64)
        made.traits[TRAIT_TYPE] = stated(p->base == IR_BASE_BOOL ? IR_BASE_UINT : p->base);
    if (p->var && p->at.space == SPACE_OUTPUT)
        made.traits[TRAIT_INVARIANCE] = stated((p->var->qualifiers & IR_VAR_INVARIANT) != 0);
    if (p->format && made.traits[TRAIT_FORMAT] == stated(0))
        made.traits[TRAIT_FORMAT] = stated(p->format);
    if (access & (INTR_ACCESS_ATOMIC | INTR_ACCESS_KEEP_SCALAR))
        made.traits[TRAIT_WIDTH] = stated((uint64_t)how->num_components * how->bit_size);
    return made;
}

/* Fills in the part of a claim that differs between the words of one access. */
static void claim_word(claim *made, const call *c, const address *at, unsigned component)
{
    const call_claims *claims = c->step->claims;
    made->needs = (made->needs & ~IN_RANGE) | (is_in_range(c->m, claims, at) ? IN_RANGE : 0);
    if (!claims->is_slot || ir_has_result(c->instr))
        return;
    made->traits[TRAIT_STREAM] = stated(claims->slot.streams >> 2 * component & 3);
    made->traits[TRAIT_FEEDBACK] = stated(claims->slot.feedback[at->offset / 4 % 4]);
}

static uint64_t word_key(uint64_t object, const address *at, direction way)
{
    return scramble(object + way, at->offset &
                                      (at->space == SPACE_GLOBAL ? UINT64_MAX : UINT32_MAX) &
                                      ~UINT64_C(3));
}

static uint32_t settle_words(const place *p, const vector_access *how, direction way,
                             uint64_t object)
{
    machine *m = how->call->m;
    claim made = claim_on_place(p, how, way);
    uint32_t provable = provable_in(m, p->at.space);
    bool is_unheard_of = way == READS && must_not_speculate(m, p->at.space, how->flags);
    uint32_t kept = UINT32_MAX;
    for (unsigned i = 0; i < how->num_components; i++) {
        address at = p->at;
        at.offset += place_component_offset(p, how, i);
        for (unsigned half = 0; how->write_mask >> i & 1 && 32 * half < how->bit_size; half++) {
            claim_word(&made, how->call, &at, i);
            if (is_unheard_of)
                is_unheard_of = !find(m, word_key(object, &at, READS)) &&
                                !find(m, word_key(object, &at, WRITES));
            if (!settle(m, word_key(object, &at, way), &made, provable))
                kept &= ~(1U << (2 * i + half));
            at.offset += 4;
        }
    }
    if (is_unheard_of)
        stop_speculating(m);
    return kept;
}

/* Linking moves generic varyings about, and packs different types together. */
static bool is_linked(const machine *m, const address *at)
{
    return (at->space == SPACE_OUTPUT ? m->has_consumer
                                      : at->space == SPACE_INPUT && m->producer) &&
           is_generic_varying(at);
}

uint32_t claims_kept_by_access(const place *p, const vector_access *how, direction way)
{
    const call *c = how->call;
    if (!c || !keeps_ledger(c->m))
        return UINT32_MAX;
    machine *m = c->m;
    if (p->validity != PLACE_VALID) {
        m->ledger.skipped_reads = true;
        if (must_not_speculate(m, p->at.space, how->flags))
            stop_speculating(m);
        return 0;
    }
    if (!is_aligned(m, p, c->step->claims))
        return 0;
    space s = p->at.space;
    if (s == SPACE_PRIVATE || is_linked(m, &p->at))
        return UINT32_MAX;

    uint64_t object = scramble(p->at.object, s);
    unsigned freshness = s < NUM_WRITABLE_SPACES ? m->memory.views[c->lane][s].freshness : 0;
    uint64_t question = scramble(object + way, p->at.offset) + freshness;
    ledger *l = &m->ledger;
    if (l->last_instr != c->instr || l->last_question != question ||
        is_first_lane(c->lane, m->active)) {
        l->last_instr = c->instr;
        l->last_question = question;
        l->last_answer = settle_words(p, how, way, object);
    }
    return l->last_answer;
}
