/*
 * Inputs and outputs by offset, and interpolation.
 *
 * A fragment's input has a value at each of three vertices. Every way of interpolating it is a pair
 * of weights, which are an arbitrary function of the mode, the position within the pixel and the
 * fragment. A flat input is the value at vertex 0.
 */
#include "interp/claims.h"

#include "alu/eval.h"

/* ---- Slots ---- */

static bool is_tess_level(const call *c, uint32_t location)
{
    return (c->m->stage == IR_STAGE_TESS_CTRL || c->m->stage == IR_STAGE_TESS_EVAL) &&
           (location == IR_SLOT_TESS_LEVEL_OUTER || location == IR_SLOT_TESS_LEVEL_INNER);
}

place locate_slot(const call *c, unsigned *position)
{
    space s = (space)c->step->meaning->detail;
    uint64_t size = location_bytes(c->m->stage, s);
    const slot_claims *slot = &c->step->claims->slot;
    uint32_t location = slot->location;
    scalar offset = *source(c, (*position)++);
    uint64_t within = 4 * (uint64_t)slot->component + (slot->high_dvec2 && size > 16 ? 16 : 0) +
                      (slot->high_16bits ? 2 : 0);
    /* Mesa counts a tessellation level's offset in elements, though they share one location. */
    place p =
        place_in(s, slot->dual_source_blend_index,
                 location * size + offset.bits * (is_tess_level(c, location) ? 4 : size) + within);
    const ir_instr *value = ir_has_result(c->instr) ? c->instr : source_def(c, 0);
    p.stride = value->bit_size < 32 ? 4 : 0;
    p.base = c->step->claims->base;
    p.fetches_framebuffer = slot->fb_fetch_output;
    place_require(&p, offset.bits == 0 || offset.bits < slot->num_slots, PLACE_OUT_OF_BOUNDS);
    place_require(&p, !offset.poison, PLACE_UNDEFINED);
    return p;
}

static void choose_vertex(const call *c, place *p, scalar vertex)
{
    p->at.vertex = (uint32_t)vertex.bits;
    place_require(p, c->m->stage != IR_STAGE_FRAGMENT || vertex.bits < 3, PLACE_OUT_OF_BOUNDS);
    place_require(p, !vertex.poison, PLACE_UNDEFINED);
}

static place locate_flat_input(const call *c, unsigned *position)
{
    place p = locate_slot(c, position);
    if (c->m->stage == IR_STAGE_FRAGMENT)
        p.at.vertex = 0;
    return p;
}

static place locate_arrayed_slot(const call *c, unsigned *position)
{
    scalar vertex = *source(c, (*position)++);
    place p = locate_slot(c, position);
    choose_vertex(c, &p, vertex);
    return p;
}

/* ---- Weights ---- */

typedef enum sample_point {
    AT_PIXEL,
    AT_CENTROID,
    AT_OWN_SAMPLE,
    AT_GIVEN_SAMPLE,
    AT_OFFSET,
} sample_point;

/* The shares of vertices 1 and 2, as floats. */
typedef struct weights {
    scalar of[2];
} weights;

static weights weights_at(const machine *m, unsigned lane, int64_t mode, digest point)
{
    uint64_t key = scramble(point.hash, mode == IR_INTERP_NOPERSPECTIVE);
    key = scramble(key, machine_owner(m, lane, PER_INVOCATION));
    double first = world_fraction(m->world, key);
    double second = world_fraction(m->world, key + 1) * (1 - first);
    if (point.is_poison)
        return (weights){{poison(32), poison(32)}};
    return (weights){{defined(ir_float_bits(first, 32)), defined(ir_float_bits(second, 32))}};
}

/* The point is the meaning's detail, with its operands from source `first` on. */
static weights weights_of_call(const call *c, int64_t mode, unsigned first)
{
    /* Hardware steps there along the derivatives. A branch may split the quad, but no kill. */
    int where = c->step->meaning->detail;
    digest point = {(uint64_t)where, (where == AT_OFFSET || where == AT_GIVEN_SAMPLE) &&
                                         (lane_group(c->lane, QUAD_SIZE) & ~c->m->running)};
    digest_sources(&point, c, first);
    return weights_at(c->m, c->lane, mode, point);
}

static void load_barycentric(const call *c)
{
    weights w = weights_of_call(c, index_of(c, INTR_INDEX_INTERP_MODE), 0);
    scalar both = scalar_apply(ALU_OP_FADD, w.of[0], w.of[1], 32);
    give_everywhere(c, scalar_apply(ALU_OP_FSUB, defined(ir_float_bits(1, 32)), both, 32));
    /* The three-component forms start with the share of vertex 0. */
    unsigned first = c->instr->num_components > 2;
    give(c, first, w.of[0]);
    give(c, first + 1, w.of[1]);
}

/* ---- Interpolation ---- */

/* Written so that a value which is the same at every vertex comes out exactly. */
static scalar blend(const scalar at_vertex[3], weights w, unsigned bit_size)
{
    if (any_poison(at_vertex, 3) || any_poison(w.of, 2))
        return poison(bit_size);
    double origin = ir_float_value(at_vertex[0].bits, bit_size);
    double sum = origin;
    for (unsigned i = 0; i < 2; i++) {
        if (at_vertex[i + 1].bits != at_vertex[0].bits)
            sum += ir_float_value(w.of[i].bits, 32) *
                   (ir_float_value(at_vertex[i + 1].bits, bit_size) - origin);
    }
    return defined(ir_float_bits(sum, bit_size));
}

static bool is_flat(const place *p, const vector_access *how)
{
    if (p->base != IR_BASE_FLOAT && p->base != IR_BASE_NONE)
        return true;
    if (how->bit_size != 16 && how->bit_size != 32)
        return true;
    return p->var && (p->var->interpolation == IR_INTERP_FLAT ||
                      p->var->interpolation == IR_INTERP_EXPLICIT ||
                      (p->var->qualifiers & IR_VAR_PER_PRIMITIVE));
}

static void interpolate(machine *m, const place *p, const vector_access *how, weights w,
                        scalar *value)
{
    bool readable = place_is_readable(m, p);
    bool flat = is_flat(p, how);
    uint32_t kept = readable ? claims_kept_by_access(p, how, READS) : 0;
    for (unsigned i = 0; i < how->num_components; i++) {
        transfer t = place_transfer(p, how, i);
        scalar at_vertex[3] = {poison(how->bit_size), {0}, {0}};
        for (t.at.vertex = 0; kept >> 2 * i & 1 && t.at.vertex < (flat ? 1 : 3); t.at.vertex++)
            at_vertex[t.at.vertex] = memory_read(m, &t);
        value[i] = flat ? at_vertex[0] : blend(at_vertex, w, how->bit_size);
    }
}

void load_fragment_input(machine *m, const place *p, const vector_access *how, scalar *value)
{
    sample_point point = p->var->qualifiers & IR_VAR_SAMPLE     ? AT_OWN_SAMPLE
                         : p->var->qualifiers & IR_VAR_CENTROID ? AT_CENTROID
                                                                : AT_PIXEL;
    weights w = weights_at(m, how->lane, p->var->interpolation, (digest){point, false});
    interpolate(m, p, how, w, value);
}

static void load_interpolated_input(const call *c)
{
    unsigned position = 1;
    place p = locate_slot(c, &position);
    vector_access how = access_for_result(c);
    weights w = {{source(c, 0)[0], source(c, 0)[1]}};
    interpolate(c->m, &p, &how, w, step_value(c->step, c->lane));
}

/* Interpolating anything but a fragment's input, such as a copy of one, has no defined result. */
static place interpolated_variable(const call *c)
{
    place p = place_of_deref(c->m, source_def(c, 0), c->lane, 0);
    place_require(&p, p.var && p.at.space == SPACE_INPUT, PLACE_OUT_OF_BOUNDS);
    return p;
}

static void interpolate_variable(const call *c)
{
    place p = interpolated_variable(c);
    vector_access how = access_for_result(c);
    weights w = weights_of_call(c, p.var ? p.var->interpolation : IR_INTERP_NONE, 1);
    interpolate(c->m, &p, &how, w, step_value(c->step, c->lane));
}

static void load_variable_at_vertex(const call *c)
{
    place p = interpolated_variable(c);
    vector_access how = access_for_result(c);
    choose_vertex(c, &p, *source(c, 1));
    place_load(c->m, &p, &how, step_value(c->step, c->lane));
}

const meaning io_meanings[] = {
    {INTR_OP_LOAD_INPUT, run_load, SPACE_INPUT, locate_flat_input},
    {INTR_OP_LOAD_PER_PRIMITIVE_INPUT, run_load, SPACE_INPUT, locate_flat_input},
    {INTR_OP_LOAD_PER_VERTEX_INPUT, run_load, SPACE_INPUT, locate_arrayed_slot},
    {INTR_OP_LOAD_INPUT_VERTEX, run_load, SPACE_INPUT, locate_arrayed_slot},
    {INTR_OP_LOAD_INTERPOLATED_INPUT, load_interpolated_input, SPACE_INPUT, NULL},

    {INTR_OP_LOAD_OUTPUT, run_load, SPACE_OUTPUT, locate_slot},
    {INTR_OP_LOAD_PER_VERTEX_OUTPUT, run_load, SPACE_OUTPUT, locate_arrayed_slot},
    {INTR_OP_LOAD_PER_VIEW_OUTPUT, run_load, SPACE_OUTPUT, locate_arrayed_slot},
    {INTR_OP_LOAD_PER_PRIMITIVE_OUTPUT, run_load, SPACE_OUTPUT, locate_arrayed_slot},
    {INTR_OP_STORE_OUTPUT, run_store, SPACE_OUTPUT, locate_slot},
    {INTR_OP_STORE_PER_VERTEX_OUTPUT, run_store, SPACE_OUTPUT, locate_arrayed_slot},
    {INTR_OP_STORE_PER_VIEW_OUTPUT, run_store, SPACE_OUTPUT, locate_arrayed_slot},
    {INTR_OP_STORE_PER_PRIMITIVE_OUTPUT, run_store, SPACE_OUTPUT, locate_arrayed_slot},

    {INTR_OP_INTERP_DEREF_AT_CENTROID, interpolate_variable, AT_CENTROID, NULL},
    {INTR_OP_INTERP_DEREF_AT_SAMPLE, interpolate_variable, AT_GIVEN_SAMPLE, NULL},
    {INTR_OP_INTERP_DEREF_AT_OFFSET, interpolate_variable, AT_OFFSET, NULL},
    {INTR_OP_INTERP_DEREF_AT_VERTEX, load_variable_at_vertex, 0, NULL},

    {INTR_OP_LOAD_BARYCENTRIC_PIXEL, load_barycentric, AT_PIXEL, NULL},
    {INTR_OP_LOAD_BARYCENTRIC_CENTROID, load_barycentric, AT_CENTROID, NULL},
    {INTR_OP_LOAD_BARYCENTRIC_SAMPLE, load_barycentric, AT_OWN_SAMPLE, NULL},
    {INTR_OP_LOAD_BARYCENTRIC_AT_SAMPLE, load_barycentric, AT_GIVEN_SAMPLE, NULL},
    {INTR_OP_LOAD_BARYCENTRIC_AT_OFFSET, load_barycentric, AT_OFFSET, NULL},
    {INTR_OP_LOAD_BARYCENTRIC_MODEL, load_barycentric, AT_PIXEL, NULL},
    {INTR_OP_LOAD_BARYCENTRIC_COORD_PIXEL, load_barycentric, AT_PIXEL, NULL},
    {INTR_OP_LOAD_BARYCENTRIC_COORD_CENTROID, load_barycentric, AT_CENTROID, NULL},
    {INTR_OP_LOAD_BARYCENTRIC_COORD_SAMPLE, load_barycentric, AT_OWN_SAMPLE, NULL},
    {INTR_OP_LOAD_BARYCENTRIC_COORD_AT_SAMPLE, load_barycentric, AT_GIVEN_SAMPLE, NULL},
    {INTR_OP_LOAD_BARYCENTRIC_COORD_AT_OFFSET, load_barycentric, AT_OFFSET, NULL},
    {0},
};
