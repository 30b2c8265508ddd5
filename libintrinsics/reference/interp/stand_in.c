/* Runs stand-ins. */
#include "interp/stand_in.h"

#include <assert.h>

/* What the facts say of one call. */
typedef struct stand_in {
    meaning meaning;   /* first, so that the step leads here */
    uint64_t identity; /* a hash of its name and indices */
    storage reads, writes;
    bool ticks;
} stand_in;

const char *stand_in_name(const ir_instr *instr)
{
    return instr->kind == IR_CALL ? instr->callee->name : ir_op_name(instr);
}

/* ---- Operands ---- */

static bool is_image_operation(const ir_instr *instr)
{
    return instr->kind == IR_INTRINSIC && intr_has_fact_image_form(instr->op);
}

/* Lowering an image operation changes its name, and moves qualifiers from the variable to it. */
static uint64_t identity_of(const ir_instr *instr, intr_op op)
{
    static const intr_index of_form[] = {INTR_INDEX_RANGE_BASE, INTR_INDEX_FORMAT};
    bool is_image =
        is_image_operation(instr) && intr_sibling(op, INTR_VARIANT_DEREF) != INTR_OP_INVALID;
    return hash_name(hash_indices(instr, of_form, is_image ? COUNT_OF(of_form) : 0),
                     intr_name(is_image ? intr_sibling(op, INTR_VARIANT_DEREF) : op));
}

/* The components of a source. A deref or an image has one, in `named`, that says what it names. */
static unsigned operand(const call *c, unsigned position, scalar *named, const scalar **value)
{
    const ir_instr *def = c->instr->srcs[position].def;
    digest identity;
    if (position == 0 && is_image_operation(c->instr)) {
        identity = image_of(c);
    } else if (def->kind != IR_DEREF) {
        *value = value_of(c->m, def, c->lane);
        return def->num_components;
    } else if (is_resource_type(def->deref->type)) {
        identity = resource_of(c, def);
    } else {
        place p = place_of_deref(c->m, def, c->lane, 0);
        identity = (digest){address_key(&p.at, 0), p.validity != PLACE_VALID};
    }
    *named = identity.is_poison ? poison(32) : defined((uint32_t)identity.hash);
    *value = named;
    return 1;
}

static digest operands_of(const call *c, uint64_t identity)
{
    digest all = {identity, false};
    for (unsigned n = 0; n < c->instr->num_srcs; n++) {
        scalar named;
        const scalar *value;
        unsigned count = operand(c, n, &named, &value);
        digest_add(&all, value, count);
    }
    return all;
}

/* ---- Observing ---- */

/* One call on its way into the observations, a word at a time, since each may be poison. */
typedef struct report {
    const call *call;
    observation next;
} report;

static void report_word(report *r, word value)
{
    r->next.value = value;
    observations_add(&r->call->m->arena, &r->call->m->seen, &r->next);
    r->next.part++;
}

static void report_call(report *r, uint64_t identity, digest surroundings)
{
    const call *c = r->call;
    if (c->m->helpers & lane_bit(c->lane))
        return;
    report_word(r, digest_word((digest){scramble(identity, 0), false}));
    report_word(r, digest_word(surroundings));
    for (unsigned n = 0; n < c->instr->num_srcs; n++) {
        scalar named;
        const scalar *value;
        unsigned count = operand(c, n, &named, &value);
        for (unsigned i = 0; i < count; i++) {
            unsigned size = value == &named ? 32 : c->instr->srcs[n].def->bit_size;
            for (unsigned low = 0; low < size; low += 32)
                report_word(r, (word){(uint32_t)(value[i].bits >> low),
                                      (uint32_t)(value[i].poison >> low), UINT32_MAX});
        }
    }
}

/* In order with all the lane's events. */
static void observe_in_turn(const call *c, const char *name, uint64_t identity, digest surroundings)
{
    report r = {c, {OBSERVED_EVENT, c->lane, c->m->num_events[c->lane], .action = name}};
    c->m->num_events[c->lane] += !(c->m->helpers & lane_bit(c->lane));
    report_call(&r, identity, surroundings);
}

/* In order only with the lane's other writes to that storage, and with its barriers. */
static void observe_write(const call *c, const stand_in *it, digest surroundings)
{
    space s = it->writes.spaces ? (space)__builtin_ctz(it->writes.spaces) : SPACE_PRIVATE;
    summary before = memory_summary(c->m, c->lane, (region){s, it->writes.root});
    report r = {c,
                {OBSERVED_EVENT, c->lane, before.num_overwrites, "write", true,
                 .at = {s, NO_VERTEX, it->writes.root, 0, stand_in_name(c->instr)}}};
    if (s < NUM_WRITABLE_SPACES)
        surroundings.hash += c->m->memory.views[c->lane][s].num_releases;
    report_call(&r, it->identity, surroundings);
}

void observe_call(const call *c)
{
    intr_op op = c->step->meaning->op;
    observe_in_turn(c, intr_name(op), hash_indices(c->instr, NULL, 0), (digest){0});
}

/* ---- Results ---- */

static unsigned owner_of(const call *c)
{
    const machine *m = c->m;
    intr_op op = c->instr->op;
    if (!intr_has_fact_varies(op)) {
        bool is_plain_load =
            intr_has_fact_reads(op) && !intr_has_fact_writes(op) && !intr_has_fact_divergent_if(op);
        return is_plain_load || m->world->quads_agree ? 0 : c->lane;
    }
    switch (intr_fact_varies(op)) {
    case INTR_VARIATION_NEVER:
    case INTR_VARIATION_SOURCES:
    case INTR_VARIATION_LOCATION:
    case INTR_VARIATION_WORKGROUP:
        return 0;
    case INTR_VARIATION_SUBGROUP:
        return c->lane - c->lane % m->world->subgroup_size;
    case INTR_VARIATION_VIEW:
    case INTR_VARIATION_PATCH:
    case INTR_VARIATION_PRIMITIVE:
        return machine_owner(m, c->lane, PER_PRIMITIVE);
    default:
        return machine_owner(m, c->lane, PER_INVOCATION);
    }
}

/* The world keeps each answer, since it is chosen to suit the use that the first asker makes. */
static void give_arbitrary(const call *c, digest question, unsigned owner)
{
    give_poison(c);
    address at = {SPACE_SYSTEM, NO_VERTEX, question.hash, 0, stand_in_name(c->instr)};
    for (unsigned i = 0; i < c->instr->num_components && !question.is_poison; i++) {
        word_hint hint = {usage_of_type(usage_of(c->step->usages, i), c->step->claims->base),
                          c->instr->bit_size};
        assert(hint.bit_size > 0);
        uint64_t bits = 0;
        for (unsigned low = 0; low < hint.bit_size; low += 32) {
            at.offset = 8 * i + low / 8;
            bits |= (uint64_t)world_word(c->m->world, &at, owner, hint) << low;
        }
        give(c, i, defined(bits));
    }
}

/* Flattening ANDs the branch into a condition, so only the lanes in which that holds count. */
static digest participants(const call *c)
{
    const ir_instr *condition = ir_src_with_role(c->instr, INTR_ROLE_CONDITION);
    digest found = {0};
    foreach_lane (lane, c->m->active & lane_group(c->lane, c->m->world->subgroup_size)) {
        scalar counts = condition ? *value_of(c->m, condition, lane) : truth(true);
        found.hash |= counts.bits ? lane_bit(lane) : 0;
        found.is_poison |= counts.poison != 0;
    }
    return found;
}

/* What the call learns of the other lanes. */
static digest lanes_around(const call *c, digest operands)
{
    intr_op op = c->instr->op;
    if (!intr_has_fact_lanes(op))
        return (intr_flags(op) & (INTR_FLAG_SUBGROUP | INTR_FLAG_CAN_REORDER)) == INTR_FLAG_SUBGROUP
                   ? participants(c)
                   : (digest){0};
    switch (intr_fact_lanes(op)) {
    case INTR_LANES_DERIVATIVE:
    case INTR_LANES_FINE_DERIVATIVE:
        return (digest){0, c->m->stage == IR_STAGE_FRAGMENT && !quad_is_whole(c)};
    case INTR_LANES_PERMUTE:
        operands.hash += c->lane;
        return (digest){
            0, !claims_kept_by_call(
                   c, operands, c->m->active & lane_group(c->lane, c->m->world->subgroup_size))};
    case INTR_LANES_HELPER:
        return (digest){c->m->helpers >> c->lane & 1, false};
    default:
        return participants(c);
    }
}

static void digest_join(digest *d, digest more)
{
    d->hash = scramble(d->hash, more.hash);
    d->is_poison |= more.is_poison;
}

static bool keeps_claims(const call *c, const stand_in *it, digest operands)
{
    bool kept = true;
    foreach_bit (s, it->reads.spaces)
        kept &= claims_kept_by_stand_in(c, operands, s, READS);
    foreach_bit (s, it->writes.spaces)
        kept &= claims_kept_by_stand_in(c, operands, s, WRITES);
    if (!it->reads.spaces && !it->writes.spaces && has_index(c, INTR_INDEX_ACCESS))
        kept &= claims_kept_by_call(c, operands, 0);
    return kept;
}

/* All that the call depends on besides its operands. */
static digest surroundings_of(const call *c, const stand_in *it, digest operands)
{
    digest found = lanes_around(c, operands);
    found.is_poison |= !keeps_claims(c, it, operands);
    storage read = it->reads;
    if (is_unchanging(c->step->claims->read_access))
        read = (storage){.spaces = read.spaces & 1U << SPACE_INPUT};
    /* Nothing moves an output aside, as memory_overwrite() does the rest, to show their order. */
    read.spaces |= it->writes.spaces & 1U << SPACE_OUTPUT;
    digest_join(&found, storage_state(c, read));
    if (it->ticks) {
        unsigned tick = c->m->num_ticks[c->step->is_lost][c->lane]++;
        digest_join(&found, (digest){2 * tick + c->step->is_lost, false});
        digest_join(&found, (digest){c->m->num_events[c->lane], false});
        digest_join(&found, storage_state(c, (storage){.spaces = storage_everywhere().spaces}));
    }
    return found;
}

/* ---- Effects ---- */

static bool condition_holds(const call *c)
{
    const ir_instr *def = ir_src_with_role(c->instr, INTR_ROLE_CONDITION);
    scalar condition = def && intr_has_fact_conditional_of(c->instr->op)
                           ? *value_of(c->m, def, c->lane)
                           : truth(true);
    if (condition.poison)
        machine_stop(c->m, RUN_UNDEFINED, "acts on an undefined condition");
    return condition.bits != 0;
}

static void take_effect(const call *c, intr_effect_t effect)
{
    switch (effect) {
    case INTR_EFFECT_NONE:
    case INTR_EFFECT_DEMOTE_SAMPLES:
    case INTR_EFFECT_END_PRIMITIVE:
        break;
    case INTR_EFFECT_EXIT:
        c->m->running &= ~lane_bit(c->lane);
        c->m->ledger.skipped_reads = true;
        break;
    case INTR_EFFECT_EMIT_VERTEX:
        memory_emit_vertex(c->m, c->lane);
        break;
    default:
        if (effect == INTR_EFFECT_BARRIER && has_index(c, INTR_INDEX_MEMORY_SEMANTICS))
            run_barrier(c);
        else
            run_full_barrier(c);
    }
}

static void run_stand_in(const call *c)
{
    const stand_in *it = (const stand_in *)c->step->meaning;
    intr_op op = c->instr->op;
    intr_effect_t effect = intr_has_fact_effect(op) ? intr_fact_effect(op) : INTR_EFFECT_NONE;
    /* A pass turns a conditional call into its plain form, so that is what is observed. */
    if (!condition_holds(c))
        return;
    if (effect == INTR_EFFECT_TERMINATE || effect == INTR_EFFECT_DEMOTE) {
        kill_lane(c, effect == INTR_EFFECT_DEMOTE);
        return;
    }
    digest operands = operands_of(c, it->identity);
    digest surroundings = surroundings_of(c, it, operands);
    bool is_ordered = effect != INTR_EFFECT_NONE ||
                      (c->step->claims->read_access & INTR_ACCESS_VOLATILE) || intr_fact_atomic(op);
    if (is_ordered || (!it->writes.spaces && !ir_has_result(c->instr)) ||
        it->writes.through_derefs) {
        digest_join(&operands, (digest){c->m->num_events[c->lane], false});
        observe_in_turn(c, stand_in_name(c->instr), it->identity, surroundings);
    } else if (it->writes.spaces) {
        observe_write(c, it, surroundings);
    }
    digest_join(&operands, surroundings);
    give_arbitrary(c, operands, owner_of(c));
    storage_overwrite(c, it->writes);
    take_effect(c, effect);
}

void stand_in_for_unknown(const call *c)
{
    bool is_call = c->instr->kind == IR_CALL;
    uint64_t identity = hash_name(1, is_call ? c->instr->callee->name : c->instr->wording->text);
    digest operands = operands_of(c, identity);
    if (!is_call && (c->instr->wording->kind == IR_ALU || c->instr->wording->kind == IR_TEX)) {
        give_arbitrary(c, operands, 0);
        return;
    }
    digest state = storage_state(c, storage_everywhere());
    digest_join(&operands, (digest){c->m->num_events[c->lane], false});
    observe_in_turn(c, stand_in_name(c->instr), identity, state);
    if (!is_call)
        give_arbitrary(c, operands, owner_of(c));
    storage_overwrite(c, storage_everywhere());
    run_full_barrier(c);
}

/* ---- Preparing ---- */

bool stand_in_ticks(const ir_instr *instr)
{
    intr_op op = instr->op;
    return instr->kind == IR_INTRINSIC && ir_has_result(instr) && !ir_is_opaque(instr) &&
           !(intr_flags(op) & (INTR_FLAG_CAN_REORDER | INTR_FLAG_SUBGROUP)) &&
           !intr_has_fact_reads(op) && !intr_has_fact_writes(op) && !intr_has_fact_lanes(op) &&
           !(IR_GET(access, instr) & INTR_ACCESS_CAN_REORDER) &&
           (!intr_has_fact_effect(op) || intr_fact_effect(op) == INTR_EFFECT_NONE);
}

void stand_in_prepare(program *p, step *s, const ir_instr *instr)
{
    intr_op op = instr->op;
    stand_in *it = ARENA_NEW(&p->arena, stand_in);
    it->meaning = (meaning){op, ir_is_opaque(instr) ? stand_in_for_unknown : run_stand_in, 0, NULL};
    s->meaning = &it->meaning;
    memset(s->src_position, 0, sizeof s->src_position);
    program_note_stand_in(p, instr);
    p->summarized_spaces |= ir_is_opaque(instr) ? UINT32_MAX : 0;
    if (ir_is_opaque(instr) || storage_give_layout(&it->meaning, s, instr))
        return;

    it->identity = identity_of(instr, op);
    it->ticks = stand_in_ticks(instr);
    bool calls = intr_has_fact_effect(op) && intr_fact_effect(op) == INTR_EFFECT_CALL;
    it->reads = calls ? storage_everywhere() : storage_of(instr, READS);
    it->writes = calls ? storage_everywhere() : storage_of(instr, WRITES);
    /* A read that says which slot it takes does not depend on the others. */
    if (ir_has_index(instr, INTR_INDEX_IO_SEMANTICS))
        it->reads.spaces &= ~(1U << SPACE_INPUT);
    else if (intr_fact_may_read_input(op))
        it->reads.spaces |= 1U << SPACE_INPUT;
    p->summarized_spaces |= it->ticks ? storage_everywhere().spaces : 0;
    p->summarized_spaces |=
        it->reads.through_derefs ? UINT32_MAX : it->reads.spaces | it->writes.spaces;
}
