/*
 * Storage is a map of aligned words. Each word that was written keeps the versions that are still
 * some invocation's own, and those that were published, newest first.
 */
#include "interp/machine.h"

typedef struct version {
    struct version *next;
    struct cell *cell;
    word value;
    unsigned writer;
    uint32_t published_at; /* 0 while it is the writer's own */
} version;

typedef struct cell {
    address at;
    version *unpublished, *published;
} cell;

static bool shares_outputs(const machine *m)
{
    return m->stage == IR_STAGE_TESS_CTRL || m->stage == IR_STAGE_MESH;
}

static inline uint64_t cell_key(const machine *m, const address *at, unsigned lane)
{
    if (space_is_per_invocation(at->space))
        return address_key(at, lane);
    if (at->space != SPACE_OUTPUT || shares_outputs(m))
        return address_key(at, 0);
    /* Each vertex that is emitted starts with fresh outputs. */
    uint64_t emitted = m->memory.views[lane][SPACE_OUTPUT].num_releases;
    return scramble(address_key(at, lane), emitted);
}

/* ---- Summaries ---- */

/* Zero for a word that has no defined bit. */
static uint64_t word_digest(uint64_t key, word value)
{
    uint32_t known = value.mask & ~value.poison;
    return known ? scramble(key, (uint64_t)known << 32 | (value.bits & known)) : 0;
}

static uint64_t region_key(unsigned lane, region r)
{
    bool has_roots = r.space == SPACE_PRIVATE || r.space == SPACE_DRIVER;
    return scramble(has_roots ? r.root : 0, lane * NUM_SPACES + r.space);
}

static summary *summary_to_change(machine *m, unsigned lane, region r)
{
    void **slot = map_slot_number(&m->arena, &m->memory.summaries, region_key(lane, r));
    if (!*slot)
        *slot = ARENA_NEW(&m->arena, summary);
    return *slot;
}

summary memory_summary(const machine *m, unsigned lane, region r)
{
    const summary *found = map_find_number(&m->memory.summaries, region_key(lane, r));
    return found ? *found : (summary){0};
}

void memory_overwrite(machine *m, unsigned lane, region r)
{
    summary_to_change(m, lane, r)->num_overwrites++;
    /* Outputs must stay where the next stage looks, and lanes must agree on what memory holds. */
    if (r.space != SPACE_OUTPUT && !m->checks_uniformity)
        m->memory.overwritten_spaces |= 1U << r.space;
}

static void summarize_write(machine *m, const transfer *t, uint64_t key, word old, word now)
{
    summary *sum = summary_to_change(m, t->lane, (region){t->at.space, t->root});
    sum->content += word_digest(key, now) - word_digest(key, old);
    sum->num_poisoned += (unsigned)((now.poison != 0) - (old.poison != 0));
}

/* Each overwrite moves the lane on to a fresh copy of the region. */
static unsigned count_overwrites(const machine *m, const transfer *t)
{
    if (!(m->memory.overwritten_spaces >> t->at.space & 1) || t->is_unchanging)
        return 0;
    return memory_summary(m, t->lane, (region){t->at.space, t->root}).num_overwrites;
}

/* ---- Publishing ---- */

/* A patch's outputs name their vertex. Any other producer's are numbered as they come. */
static uint64_t varying_key(const machine *producer, address at, unsigned vertex_number)
{
    at.space = SPACE_OUTPUT;
    if (!shares_outputs(producer))
        at.vertex = vertex_number;
    return address_key(&at, 0);
}

static void pass_to_consumer(machine *m, const version *v)
{
    uint64_t key = varying_key(m, v->cell->at, m->memory.num_vertices);
    void **slot = map_slot_number(&m->arena, &m->memory.varyings, key);
    if (!*slot)
        *slot = ARENA_NEW(&m->arena, word);
    m->memory.varyings_digest -= word_digest(key, *(word *)*slot);
    *(word *)*slot = word_overlay(*(word *)*slot, v->value);
    m->memory.varyings_digest += word_digest(key, *(word *)*slot);
}

static void observe(machine *m, const version *v, unsigned reach)
{
    const address *at = &v->cell->at;
    bool is_output = at->space == SPACE_OUTPUT;
    if (is_output && m->has_consumer) {
        pass_to_consumer(m, v);
        if (is_generic_varying(at))
            return;
    }
    if (!is_output && !space_is_external(at->space))
        return;
    observation seen = {
        .kind = is_output ? OBSERVED_OUTPUT : OBSERVED_STORE,
        .invocation = v->writer,
        .has_address = true,
        .at = *at,
        .value = v->value,
        .reach = reach,
    };
    if (!is_output || !shares_outputs(m))
        seen.sequence = m->memory.views[v->writer][at->space].num_releases;
    observations_add(&m->arena, &m->seen, &seen);
}

/* The link to the lane's unpublished version, which is NULL if there is none. */
static version **own_version(cell *c, unsigned lane)
{
    version **link = &c->unpublished;
    while (*link && (*link)->writer != lane)
        link = &(*link)->next;
    return link;
}

static void publish(machine *m, cell *c, unsigned lane, unsigned reach)
{
    version **link = own_version(c, lane);
    version *v = *link;
    if (!v)
        return;
    *link = v->next;
    v->next = c->published;
    c->published = v;
    v->published_at = ++m->memory.clock;
    observe(m, v, reach);
}

static void release_space(machine *m, unsigned lane, space s, unsigned reach)
{
    memory_view *view = &m->memory.views[lane][s];
    for (size_t i = 0; i < view->unreleased.count; i++)
        publish(m, view->unreleased.items[i]->cell, lane, reach);
    view->unreleased.count = 0;
    view->num_releases++;
}

void memory_release(machine *m, unsigned lane, uint32_t modes, unsigned reach)
{
    for (space s = shares_outputs(m) ? SPACE_OUTPUT : SPACE_SHARED; s < NUM_WRITABLE_SPACES; s++) {
        if (modes & space_modes(s))
            release_space(m, lane, s, reach);
    }
}

void memory_acquire(machine *m, unsigned lane, uint32_t modes, unsigned reach)
{
    for (space s = shares_outputs(m) ? SPACE_OUTPUT : SPACE_SHARED; s < NUM_WRITABLE_SPACES; s++) {
        if (!(modes & space_modes(s)))
            continue;
        m->memory.views[lane][s].acquired_at = m->memory.clock;
        m->memory.views[lane][s].freshness += reach;
    }
}

void memory_emit_vertex(machine *m, unsigned lane)
{
    release_space(m, lane, SPACE_OUTPUT, 0);
    m->memory.num_vertices++;
}

void memory_finish(machine *m)
{
    for (unsigned lane = 0; lane < m->num_lanes; lane++) {
        if (m->stage != IR_STAGE_GEOMETRY && !(m->helpers & lane_bit(lane)))
            memory_emit_vertex(m, lane);
        for (space s = SPACE_TASK_PAYLOAD; s < NUM_WRITABLE_SPACES; s++)
            release_space(m, lane, s, 0);
    }
}

/* ---- Words ---- */

static const word undefined_word = {0, UINT32_MAX, UINT32_MAX};

static word chosen(machine *m, const address *at, unsigned owner, word_hint hint)
{
    return (word){world_word(m->world, at, owner, hint), 0, UINT32_MAX};
}

static word input_word(machine *m, const transfer *t, const address *at)
{
    sharing how = m->stage == IR_STAGE_VERTEX ? PER_INVOCATION : PER_PRIMITIVE;
    unsigned owner = machine_owner(m, t->lane, how);
    if (!m->producer)
        return chosen(m, at, owner, t->hint);

    const memory *produced = &m->producer->memory;
    unsigned vertex =
        produced->num_vertices ? (3 * owner + at->vertex) % produced->num_vertices : 0;
    const word *varying =
        map_find_number(&produced->varyings, varying_key(m->producer, *at, vertex));
    if (varying)
        return word_overlay(undefined_word, *varying);
    return is_generic_varying(at) ? undefined_word : chosen(m, at, owner, t->hint);
}

/* Shared memory starts arbitrary, not poison: most of the workgroup that would fill it never runs.
 */
static word initial_word(machine *m, const transfer *t, const address *at)
{
    if (t->fetches_framebuffer || at->space == SPACE_SYSTEM ||
        (space_is_per_invocation(at->space) &&
         (at->space != SPACE_PRIVATE || count_overwrites(m, t) > 0)))
        return chosen(m, at, machine_owner(m, t->lane, PER_INVOCATION), t->hint);
    if (at->space == SPACE_PRIVATE || at->space == SPACE_OUTPUT)
        return undefined_word;
    return at->space == SPACE_INPUT ? input_word(m, t, at) : chosen(m, at, 0, t->hint);
}

/* Lays the versions that the lane can see under one another, until they cover `wanted`. */
static word written_word(machine *m, const transfer *t, cell *c, uint32_t wanted)
{
    if (t->is_atomic)
        publish(m, c, t->lane, 0);
    const version *own = *own_version(c, t->lane);
    word found = own ? own->value : (word){0};
    bool races = c->unpublished && (c->unpublished != own || own->next);
    uint32_t horizon =
        t->is_atomic ? UINT32_MAX : m->memory.views[t->lane][c->at.space].acquired_at;

    for (const version *v = c->published; v && (wanted & ~found.mask); v = v->next) {
        if (v->writer == t->lane || v->published_at <= horizon)
            found = word_overlay(v->value, found);
        else
            races = true;
        if (!machine_spend(m, 1))
            break;
    }
    /* Hardware gives the lanes of a subgroup one answer, where this model gives each its own. */
    return races && m->checks_uniformity && !t->is_atomic ? undefined_word : found;
}

static word read_word(machine *m, const transfer *t, const address *at, uint32_t wanted)
{
    cell *c = at->space < NUM_WRITABLE_SPACES && !t->is_unchanging
                  ? map_find_number(&m->memory.cells, cell_key(m, at, t->lane))
                  : NULL;
    word found = c ? written_word(m, t, c, wanted) : (word){0};
    return wanted & ~found.mask ? word_overlay(initial_word(m, t, at), found) : found;
}

static void write_word(machine *m, const transfer *t, const address *at, word value)
{
    uint64_t key = cell_key(m, at, t->lane);
    void **slot = map_slot_number(&m->arena, &m->memory.cells, key);
    cell *c = *slot;
    if (!c) {
        *slot = c = ARENA_NEW(&m->arena, cell);
        c->at = *at;
    }
    version **own = own_version(c, t->lane);
    if (!*own) {
        *own = ARENA_NEW(&m->arena, version);
        **own = (version){.cell = c, .writer = t->lane};
        if (at->space != SPACE_PRIVATE)
            VECTOR_PUSH(&m->arena, m->memory.views[t->lane][at->space].unreleased, *own);
    }
    word old = (*own)->value;
    (*own)->value = word_overlay(old, value);
    if (m->program->summarized_spaces >> at->space & 1)
        summarize_write(m, t, key, old, (*own)->value);
    if (t->is_atomic)
        publish(m, c, t->lane, 0);
}

/* ---- Numbers, which may lie across words ---- */

typedef struct piece {
    address at;     /* of the word */
    unsigned shift; /* where the piece lies in the word */
    unsigned width;
    uint32_t mask;
} piece;

static unsigned stored_bits(const transfer *t)
{
    return t->hint.bit_size == 1 ? 32 : t->hint.bit_size;
}

/* The piece that starts `done` bits into the number. */
static inline piece piece_at(const machine *m, const transfer *t, unsigned done)
{
    piece p = {.at = t->at};
    p.at.object += count_overwrites(m, t) * UINT64_C(0x9e3779b97f4a7c15);
    p.at.offset += done / 8;
    /* A vector wraps round as the 32-bit offsets of its components would. */
    if (p.at.space != SPACE_GLOBAL && p.at.space != SPACE_CONSTANT)
        p.at.offset &= UINT32_MAX;
    p.shift = (unsigned)(p.at.offset % 4) * 8;
    p.at.offset -= p.shift / 8;
    p.width = stored_bits(t) - done < 32 - p.shift ? stored_bits(t) - done : 32 - p.shift;
    p.mask = (uint32_t)ir_bit_mask(p.width) << p.shift;
    return p;
}

/* Most numbers are, and then their own address is that of their one piece. */
static bool is_plain_word(const machine *m, const transfer *t)
{
    return t->hint.bit_size == 32 && t->at.offset % 4 == 0 && t->at.offset <= UINT32_MAX &&
           !(m->memory.overwritten_spaces >> t->at.space & 1);
}

scalar memory_read(machine *m, const transfer *t)
{
    if (is_plain_word(m, t)) {
        word found = read_word(m, t, &t->at, UINT32_MAX);
        return (scalar){found.bits, found.poison};
    }
    scalar value = {0};
    for (unsigned done = 0; done < stored_bits(t);) {
        piece p = piece_at(m, t, done);
        word found = read_word(m, t, &p.at, p.mask);
        value.bits |= (uint64_t)((found.bits & p.mask) >> p.shift) << done;
        value.poison |= (uint64_t)((found.poison & p.mask) >> p.shift) << done;
        done += p.width;
    }
    return t->hint.bit_size == 1 ? (scalar){value.bits != 0, value.poison != 0} : value;
}

void memory_write(machine *m, const transfer *t, scalar value)
{
    if (t->at.space >= NUM_WRITABLE_SPACES) {
        machine_stop(m, RUN_UNDEFINED, "writes read-only memory");
        return;
    }
    if (is_plain_word(m, t)) {
        write_word(m, t, &t->at, (word){(uint32_t)value.bits, (uint32_t)value.poison, UINT32_MAX});
        return;
    }
    if (t->hint.bit_size == 1)
        value = (scalar){-value.bits, -value.poison};
    for (unsigned done = 0; done < stored_bits(t);) {
        piece p = piece_at(m, t, done);
        write_word(m, t, &p.at,
                   (word){(uint32_t)(value.bits >> done) << p.shift,
                          (uint32_t)(value.poison >> done) << p.shift, p.mask});
        done += p.width;
    }
}
