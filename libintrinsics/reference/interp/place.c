/*
 * Follows derefs to addresses.
 *
 * A deref is followed when it is used, not when it is reached: in SSA form its indices cannot have
 * changed in between. Arrays of numbers are laid out tightly, and inputs and outputs by location.
 * A step whose offset the text does not give leads to a new object, named by the path.
 */
#include "interp/call.h"

/* Casts can make a chain longer than any type is deep. */
#define MAX_CHAIN (2 * IR_MAX_TYPE_DEPTH)

static bool is_io(const place *p)
{
    return p->at.space == SPACE_INPUT || p->at.space == SPACE_OUTPUT;
}

/* How far apart elements of this type are in the place's space, or 0 if that is not known. */
static uint64_t size_in(const machine *m, const place *p, const ir_type *type)
{
    if (is_io(p)) {
        unsigned size = location_bytes(m->stage, p->at.space);
        return (uint64_t)size * ir_type_slots(type, size > 16);
    }
    uint64_t count = 1;
    for (; type->kind == IR_TYPE_ARRAY || type->kind == IR_TYPE_MATRIX; type = type->element)
        count *= type->length;
    if (type->kind != IR_TYPE_VECTOR)
        return 0;
    return count * type->components * (type->bit_size == 1 ? 4 : type->bit_size / 8);
}

static void enter_object(place *p, uint64_t which)
{
    p->at.object = scramble(scramble(p->at.object, p->at.offset), which);
    p->at.offset = 0;
}

static void set_type(place *p, const ir_type *type)
{
    p->type = type;
    p->base = type->base;
    /* A narrow component of an input or output still takes 32 bits. */
    p->stride = is_io(p) && type->bit_size < 32 ? 4 : 0;
}

static void advance(place *p, uint64_t index, uint64_t size)
{
    if (size > 0)
        p->at.offset += index * size;
    else if (index != 0)
        enter_object(p, index);
}

/* The low bits of a buffer's index are its binding. */
static bool is_aliased(const machine *m, space s, uint64_t index)
{
    return s == SPACE_SSBO && m->world->buffers_alias && !(m->restrict_bindings >> index % 64 & 1);
}

/* Each element of a variable that is an array of blocks is a buffer of its own. */
static bool chooses_aliased_buffer(const machine *m, const place *p)
{
    return p->var && is_aliased(m, p->at.space, p->var->binding) && p->name == p->root &&
           ir_type_without_arrays(p->type)->kind == IR_TYPE_STRUCT;
}

static void step_to_element(const machine *m, place *p, uint64_t index)
{
    const ir_type *whole = p->type;
    bool is_compact = p->var && (p->var->qualifiers & IR_VAR_COMPACT);
    place_require(p, whole->length == 0 || index < whole->length, PLACE_OUT_OF_BOUNDS);
    if (p->wants_vertex)
        p->at.vertex = (uint32_t)index;
    else if (is_io(p) && (whole->kind == IR_TYPE_VECTOR || is_compact))
        advance(p, index, whole->element->bit_size == 64 ? 8 : 4);
    else if (!chooses_aliased_buffer(m, p))
        advance(p, index, size_in(m, p, whole->element));
    p->wants_vertex = false;
    p->element = p->element * whole->length + index;
    set_type(p, whole->element);
}

static void step_to_member(const machine *m, place *p, const ir_member *member)
{
    p->name = hash_name(hash_name(p->name, "."), member->name);
    p->at.label = member->name;
    if (is_io(p) && ir_type_is_complete(p->type)) {
        for (uint32_t i = 0; i < member->index; i++)
            p->at.offset += size_in(m, p, p->type->members.items[i]->type);
    } else {
        /* Members may share a name, and then differ in type. */
        enter_object(p, hash_name(member->type->kind + 8U * member->type->bit_size +
                                      1024U * member->type->components,
                                  member->name));
    }
    set_type(p, member->type);
}

uint32_t place_num_parts(const place *p)
{
    if (p->type->kind == IR_TYPE_STRUCT)
        return (uint32_t)p->type->members.count;
    return p->type->kind == IR_TYPE_ARRAY || p->type->kind == IR_TYPE_MATRIX ? p->type->length : 0;
}

place place_part(const machine *m, const place *p, uint32_t n)
{
    place part = *p;
    if (p->type->kind == IR_TYPE_STRUCT)
        step_to_member(m, &part, p->type->members.items[n]);
    else
        step_to_element(m, &part, n);
    return part;
}

/* ---- Where a chain starts ---- */

uint64_t place_buffer_object(const machine *m, space s, uint64_t index)
{
    return is_aliased(m, s, index) ? (uint64_t)__builtin_ctzll(~m->restrict_bindings) : index;
}

/* A pointer that may lead to several kinds of memory is taken to lead to global memory. */
static space space_of(uint32_t modes)
{
    space s = space_of_modes(modes);
    return s < NUM_SPACES ? s : SPACE_GLOBAL;
}

static bool has_initial_value(const ir_variable *var)
{
    return var->initializer && (var->initializer->is_null || var->initializer->count > 0) &&
           (var->mode & (IR_MODES_TEMP | IR_MODE_SHADER_OUT | IR_MODE_CONSTANT));
}

static place place_of_variable(machine *m, const ir_variable *var)
{
    uint64_t name = m->program->variable_names[var->id];
    bool is_table = var->mode == IR_MODE_CONSTANT && has_initial_value(var);
    place p = place_in(is_table ? SPACE_PRIVATE : space_of(var->mode), name, 0);
    p.var = var;
    p.name = name;
    p.access = var->access;
    p.fetches_framebuffer = var->qualifiers & IR_VAR_FB_FETCH_OUTPUT;
    p.at.label = var->name;
    if (is_aliased(m, p.at.space, var->binding))
        p.at.object = place_buffer_object(m, SPACE_SSBO, var->binding);
    if (is_io(&p) && var->location != IR_UNKNOWN) {
        p.at.object = (var->qualifiers & IR_VAR_DUAL_SOURCE) != 0;
        p.at.offset = (uint64_t)var->location * location_bytes(m->stage, p.at.space) +
                      UINT64_C(4) * var->component;
    }
    p.wants_vertex =
        is_io(&p) && var->type->kind == IR_TYPE_ARRAY && ir_variable_is_arrayed(var, m->stage);
    set_type(&p, var->type);
    return p;
}

/* A pointer is an escaped deref, a global address, or a buffer's index and an offset. */
static place place_of_pointer(machine *m, const ir_instr *cast, unsigned lane)
{
    const ir_instr *def = cast->srcs[0].def;
    const scalar *pointer = value_of(m, def, lane);
    const place *escaped = map_find_number(&m->places, pointer->bits);
    place p;
    if (escaped) {
        p = *escaped;
    } else {
        space s = space_of(cast->deref->modes);
        if (s == SPACE_SSBO || s == SPACE_UBO)
            p = place_in(s, place_buffer_object(m, s, pointer->bits),
                         def->num_components > 1 ? pointer[def->num_components - 1].bits : 0);
        else
            p = place_in(s, 0, pointer->bits);
        p.name = pointer->bits;
    }
    place_require(&p, !any_poison(pointer, def->num_components), PLACE_UNDEFINED);
    return p;
}

/* ---- Chains ---- */

static void step_by_index(machine *m, place *p, const ir_instr *deref, unsigned lane)
{
    const ir_instr *def = deref->srcs[1].def;
    scalar index = *value_of(m, def, lane);
    uint64_t sign = UINT64_C(1) << (def->bit_size - 1);
    uint64_t extended = (index.bits ^ sign) - sign;
    place_require(p, !index.poison, PLACE_UNDEFINED);
    if (deref->op == IR_DEREF_ARRAY) {
        step_to_element(m, p, extended);
        return;
    }
    const ir_instr *parent = deref->srcs[0].def;
    uint64_t size = size_in(m, p, p->type);
    if (size > 0 && ir_is_deref(parent, IR_DEREF_CAST) && parent->deref->cast.ptr_stride > 0)
        size = parent->deref->cast.ptr_stride;
    advance(p, extended, size);
}

static place follow(machine *m, const ir_instr *deref, unsigned lane, uint64_t wildcard,
                    unsigned depth)
{
    if (deref->op == IR_DEREF_VAR)
        return place_of_variable(m, deref->deref->var);
    const ir_instr *parent = deref->srcs[0].def;
    if (depth > MAX_CHAIN)
        machine_stop(m, RUN_UNSUPPORTED, "has too long a chain of derefs");
    if (parent->kind != IR_DEREF || depth > MAX_CHAIN) {
        place root = place_of_pointer(m, deref, lane);
        set_type(&root, deref->deref->type);
        return root;
    }

    uint64_t choices = deref->op == IR_DEREF_WILDCARD ? parent->deref->type->length : 0;
    place p = follow(m, parent, lane, choices ? wildcard / choices : wildcard, depth + 1);
    if (deref->op == IR_DEREF_CAST)
        set_type(&p, deref->deref->type);
    else if (deref->op == IR_DEREF_STRUCT)
        step_to_member(m, &p, deref->deref->member);
    else if (deref->op == IR_DEREF_WILDCARD)
        step_to_element(m, &p, choices ? wildcard % choices : 0);
    else
        step_by_index(m, &p, deref, lane);
    return p;
}

/* Most paths lead every lane to one place, and so are followed once in a run. */
static place follow_or_recall(machine *m, const ir_instr *deref, unsigned lane)
{
    step *s = &m->steps[deref->id];
    if (s->fixed_place_run == m->program->num_runs)
        return *s->fixed_place;
    place p = follow(m, deref, lane, 0, 0);
    if (!ir_deref_is_indirect(deref) && ir_deref_variable(deref)) {
        s->fixed_place = arena_copy(&m->arena, &p, sizeof p);
        s->fixed_place_run = m->program->num_runs;
    }
    return p;
}

place place_of_deref(machine *m, const ir_instr *deref, unsigned lane, uint64_t wildcard)
{
    if (deref->kind == IR_DEREF)
        return wildcard ? follow(m, deref, lane, wildcard, 0) : follow_or_recall(m, deref, lane);
    machine_stop(m, RUN_UNSUPPORTED, "is given a value in place of a deref");
    place nowhere = place_in(SPACE_PRIVATE, 0, 0);
    nowhere.validity = PLACE_UNDEFINED;
    return nowhere;
}

/* A deref that goes into a phi or a call becomes a number from which a cast finds it again. */
void run_escaping_deref(const call *c)
{
    const ir_instr *deref = c->instr;
    if (deref->op == IR_DEREF_CAST && deref->srcs[0].def->kind != IR_DEREF &&
        ir_same_shape(deref, deref->srcs[0].def)) {
        give_vector(c, value_of(c->m, deref->srcs[0].def, c->lane));
        return;
    }
    place p = place_of_deref(c->m, deref, c->lane, 0);
    uint64_t pointer = p.at.offset;
    if (p.at.space != SPACE_GLOBAL || p.at.object != 0) {
        pointer = (uint32_t)(address_key(&p.at, p.validity) | 0x80000000U);
        void **slot = map_slot_number(&c->m->arena, &c->m->places, pointer);
        if (!*slot)
            *slot = arena_copy(&c->m->arena, &p, sizeof p);
    }
    give_everywhere(c, p.validity == PLACE_UNDEFINED ? poison(64) : defined(pointer));
}

/* ---- Initializers ---- */

static void initialize(machine *m, const place *p, const ir_initializer *initial, uint32_t *next)
{
    for (uint32_t n = 0; n < place_num_parts(p) && machine_spend(m, 1); n++) {
        place part = place_part(m, p, n);
        initialize(m, &part, initial, next);
    }
    if (p->type->kind != IR_TYPE_VECTOR)
        return;
    vector_access how = {0, p->type->components, p->type->bit_size, .write_mask = UINT32_MAX};
    scalar value[IR_MAX_COMPONENTS];
    for (unsigned i = 0; i < how.num_components; i++)
        value[i] = defined(*next < initial->count ? initial->values[(*next)++] : 0);
    foreach_lane (lane, m->active) {
        how.lane = lane;
        place_store(m, p, &how, value);
    }
}

void place_initialize_variables(machine *m, ir_variable_list list)
{
    ir_foreach_variable (var, list) {
        if (!machine_spend(m, 1) || !has_initial_value(var))
            continue;
        place p = place_of_variable(m, var);
        uint32_t next = 0;
        initialize(m, &p, var->initializer, &next);
    }
}
