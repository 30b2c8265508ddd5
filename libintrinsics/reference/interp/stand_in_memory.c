/* The storage that stand-ins read and write. */
#include "interp/stand_in.h"

#define EXTERNAL_SPACES (1U << SPACE_SSBO | 1U << SPACE_GLOBAL | 1U << SPACE_IMAGE)

/* Storage that has no space of its own here shares that of the variables which it may overlap. */
static space space_of_fact(intr_space_t fact)
{
    switch (fact) {
    case INTR_SPACE_INPUT:
        return SPACE_INPUT;
    case INTR_SPACE_UNIFORM:
        return SPACE_UNIFORM;
    case INTR_SPACE_PUSH_CONST:
        return SPACE_PUSH_CONST;
    case INTR_SPACE_CONSTANT:
    case INTR_SPACE_GLOBAL_CONSTANT:
        return SPACE_CONSTANT;
    case INTR_SPACE_UBO:
        return SPACE_UBO;
    case INTR_SPACE_SSBO:
    case INTR_SPACE_COUNTER:
        return SPACE_SSBO;
    case INTR_SPACE_GLOBAL:
    case INTR_SPACE_DRIVER:
        return SPACE_GLOBAL;
    case INTR_SPACE_IMAGE:
        return SPACE_IMAGE;
    case INTR_SPACE_OUTPUT:
        return SPACE_OUTPUT;
    case INTR_SPACE_PIXEL_LOCAL:
        return SPACE_PIXEL_LOCAL;
    case INTR_SPACE_SHARED:
        return SPACE_SHARED;
    case INTR_SPACE_TASK_PAYLOAD:
        return SPACE_TASK_PAYLOAD;
    case INTR_SPACE_SCRATCH:
        return SPACE_PRIVATE;
    default:
        return SPACE_DRIVER;
    }
}

static uint32_t spaces_with_modes(uint32_t modes)
{
    uint32_t spaces = 0;
    for (space s = SPACE_OUTPUT; s < NUM_SPACES; s++)
        spaces |= (uint32_t)((modes & space_modes(s)) != 0) << s;
    return spaces ? spaces : EXTERNAL_SPACES;
}

storage storage_of(const ir_instr *instr, direction way)
{
    intr_op op = instr->op;
    if (!(way == READS ? intr_has_fact_reads(op) : intr_has_fact_writes(op)))
        return (storage){0};
    intr_space_t fact = way == READS ? intr_fact_reads(op) : intr_fact_writes(op);
    if (fact == INTR_SPACE_DEREF || fact == INTR_SPACE_OBJECT)
        return (storage){.through_derefs = true};
    if (fact == INTR_SPACE_BY_MODES)
        return (storage){.spaces = spaces_with_modes(IR_GET(memory_modes, instr))};
    space s = space_of_fact(fact);
    return (storage){1U << s, s == SPACE_DRIVER ? fact : 0, false};
}

storage storage_everywhere(void)
{
    return (storage){EXTERNAL_SPACES | 1U << SPACE_CALL_DATA, 0, true};
}

/* ---- State ---- */

/* Whether source `position` is a deref that the call goes through in that direction. */
static bool goes_through(const ir_instr *instr, unsigned position, direction way)
{
    int written =
        instr->kind == IR_INTRINSIC ? intr_src_position(instr->op, INTR_ROLE_DST_DEREF) : -1;
    return instr->srcs[position].def->kind == IR_DEREF &&
           (written < 0 || (written == (int)position) == (way == WRITES));
}

static region region_of_source(const call *c, unsigned position)
{
    place p = place_of_deref(c->m, c->instr->srcs[position].def, c->lane, 0);
    return (region){p.at.space, p.root};
}

static void add_state(digest *state, const call *c, region r)
{
    const machine *m = c->m;
    if (r.space == SPACE_INPUT && m->producer)
        state->hash += m->producer->memory.varyings_digest;
    summary sum = memory_summary(m, c->lane, r);
    state->hash += sum.content + sum.num_overwrites * scramble(r.space, 0);
    /* A pass may also write back undefined bits that it has read. */
    state->is_poison |= sum.num_poisoned > 0 && (!m->reference || m->is_reference);
}

digest storage_state(const call *c, storage where)
{
    digest state = {0};
    foreach_bit (s, where.spaces)
        add_state(&state, c, (region){s, where.root});
    for (unsigned i = 0; where.through_derefs && i < c->instr->num_srcs; i++) {
        if (goes_through(c->instr, i, READS))
            add_state(&state, c, region_of_source(c, i));
    }
    return state;
}

static void overwrite(const call *c, region r)
{
    bool is_discarded = (c->m->helpers & lane_bit(c->lane)) && (EXTERNAL_SPACES >> r.space & 1);
    if (r.space < NUM_WRITABLE_SPACES && !is_discarded)
        memory_overwrite(c->m, c->lane, r);
}

void storage_overwrite(const call *c, storage where)
{
    foreach_bit (s, where.spaces)
        overwrite(c, (region){s, where.root});
    for (unsigned i = 0; where.through_derefs && i < c->instr->num_srcs; i++) {
        if (goes_through(c->instr, i, WRITES))
            overwrite(c, region_of_source(c, i));
    }
}

/* ---- Accesses with a layout ---- */

uint64_t hash_indices(const ir_instr *instr, const intr_index *left_out, size_t count)
{
    uint64_t hash = 0;
    for (unsigned n = 0; n < intr_num_indices(instr->op); n++) {
        intr_index index = intr_index_at(instr->op, n);
        bool counts = intr_index_type(index) != intr_index_type(INTR_INDEX_ACCESS);
        for (size_t i = 0; i < count; i++)
            counts &= index != left_out[i];
        int64_t value =
            counts ? intr_read_index(instr->op, instr->indices, INTR_MAX_INDEX_WORDS, index) : 0;
        hash += (uint64_t)value * scramble(index, 0);
    }
    return hash;
}

static int position_of(const ir_instr *instr, intr_role role)
{
    int position = intr_src_position(instr->op, role);
    return position < (int)instr->num_srcs ? position : -1;
}

static int offset_position(const ir_instr *instr)
{
    int offset = position_of(instr, INTR_ROLE_OFFSET);
    return offset >= 0 ? offset : position_of(instr, INTR_ROLE_ADDRESS);
}

/* Any source or index that the layout does not explain chooses the object. */
static digest object_of(const call *c)
{
    static const intr_index explained[] = {
        INTR_INDEX_BASE,         INTR_INDEX_OFFSET_SHIFT, INTR_INDEX_ALIGN_MUL,
        INTR_INDEX_ALIGN_OFFSET, INTR_INDEX_RANGE_BASE,   INTR_INDEX_RANGE,
        INTR_INDEX_WRITE_MASK,   INTR_INDEX_ATOMIC_OP,    INTR_INDEX_COMPONENT,
        INTR_INDEX_IO_SEMANTICS, INTR_INDEX_IO_XFB,       INTR_INDEX_IO_XFB2,
        INTR_INDEX_SRC_TYPE,     INTR_INDEX_DEST_TYPE,
    };
    const ir_instr *instr = c->instr;
    digest object = {hash_indices(instr, explained, COUNT_OF(explained)), false};
    for (int i = 0; i < (int)instr->num_srcs; i++) {
        if (i == offset_position(instr) || i == position_of(instr, INTR_ROLE_VALUE) ||
            i == position_of(instr, INTR_ROLE_COMPARE))
            continue;
        bool is_buffer = i == position_of(instr, INTR_ROLE_RESOURCE);
        digest part =
            is_buffer ? buffer_of(c, instr->srcs[i].def) : resource_of(c, instr->srcs[i].def);
        object.hash += part.hash * (is_buffer ? 1 : scramble((uint64_t)i, 0));
        object.is_poison |= part.is_poison;
    }
    return object;
}

/* The sources as storage_give_layout() arranges them. An atomic's new value comes last. */
enum {
    FIRST_DATA,
    LOCATION = MAX_MEANT_SRCS - 1,
};

static place locate_by_layout(const call *c, unsigned *position)
{
    unsigned location = LOCATION;
    *position = FIRST_DATA;
    intr_layout_t layout = intr_fact_layout(c->instr->op);
    if (layout == INTR_LAYOUT_TYPED)
        return place_of_deref(c->m, source_def(c, LOCATION), c->lane, 0);
    place p = layout == INTR_LAYOUT_SLOTS ? locate_slot(c, &location) : locate_offset(c, &location);
    digest object = object_of(c);
    p.root = storage_of(c->instr, ir_has_result(c->instr) ? READS : WRITES).root;
    p.at.object += object.hash + p.root;
    if (p.at.space == SPACE_INPUT && c->m->stage == IR_STAGE_FRAGMENT)
        p.at.vertex = 0;
    place_require(&p, !object.is_poison, PLACE_UNDEFINED);
    return p;
}

bool storage_give_layout(meaning *it, step *s, const ir_instr *instr)
{
    intr_op op = instr->op;
    bool writes = intr_has_fact_writes(op);
    if (!intr_has_fact_layout(op) || intr_has_fact_effect(op) || intr_num_srcs(op) > LOCATION)
        return false;
    storage where = storage_of(instr, writes ? WRITES : READS);
    bool is_typed = intr_fact_layout(op) == INTR_LAYOUT_TYPED;
    int location = is_typed ? position_of(instr, INTR_ROLE_DEREF) : offset_position(instr);
    int value = position_of(instr, INTR_ROLE_VALUE);
    int compare = position_of(instr, INTR_ROLE_COMPARE);
    if (location < 0 || (writes ? value < 0 : !ir_has_result(instr)) ||
        (!is_typed && __builtin_popcount(where.spaces) != 1))
        return false;

    if (writes) {
        s->src_position[intr_num_srcs(op) - 1] = (uint8_t)value;
        s->src_position[FIRST_DATA] = (uint8_t)(compare >= 0 ? compare : value);
    }
    s->src_position[LOCATION] = (uint8_t)location;
    it->run = !writes ? run_load : ir_has_result(instr) ? run_atomic : run_store;
    it->detail = is_typed ? SPACE_PRIVATE : __builtin_ctz(where.spaces);
    it->locate = locate_by_layout;
    return true;
}
