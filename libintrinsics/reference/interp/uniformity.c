/* Holds the divergence analysis to its word: an unmarked value is the same across each subgroup. */
#include <inttypes.h>

#include "interp/call.h"

static bool differ(scalar a, scalar b)
{
    return ((a.bits ^ b.bits) & ~a.poison & ~b.poison) != 0;
}

/* Two lanes that hold different values. */
typedef struct disagreement {
    unsigned lanes[2], component;
} disagreement;

static bool find_disagreement(const machine *m, const ir_instr *def, lane_mask lanes,
                              disagreement *found)
{
    for (unsigned i = 0; lanes && i < def->num_components; i++) {
        unsigned witness = first_lane(lanes);
        foreach_lane (lane, lanes) {
            *found = (disagreement){{witness, lane}, i};
            if (differ(value_of(m, def, witness)[i], value_of(m, def, lane)[i]))
                return true;
            if (value_of(m, def, witness)[i].poison)
                witness = lane;
        }
    }
    return false;
}

bool machine_value_varies(const machine *m, const ir_instr *def, lane_mask lanes)
{
    disagreement unused;
    for (; def && def->kind == IR_DEREF; def = def->num_srcs > 0 ? def->srcs[0].def : NULL) {
        if (def->num_srcs > 1 && find_disagreement(m, def->srcs[1].def, lanes, &unused))
            return true;
    }
    return def && find_disagreement(m, def, lanes, &unused);
}

static bool texture_varies_unannounced(const machine *m, const ir_instr *tex, lane_mask lanes)
{
    ir_foreach_src (src, tex) {
        unsigned announced = names_texture(src->role)   ? IR_TEX_TEXTURE_NON_UNIFORM
                             : names_sampler(src->role) ? IR_TEX_SAMPLER_NON_UNIFORM
                                                        : 0;
        if (announced && !(tex->tex->flags & announced) && machine_value_varies(m, src->def, lanes))
            return true;
    }
    return false;
}

/* A shader promises that a resource is uniform unless it says otherwise. Made-up inputs may lie. */
static bool breaks_promise(const machine *m, const ir_instr *instr, lane_mask lanes)
{
    if (instr->kind == IR_TEX)
        return texture_varies_unannounced(m, instr, lanes);
    const step *s = &m->steps[instr->id];
    return instr->kind == IR_INTRINSIC && meaning_starts_with_resource(s->meaning) &&
           !(index_of(&(call){.instr = instr, .step = s}, INTR_INDEX_ACCESS) &
             INTR_ACCESS_NON_UNIFORM) &&
           machine_value_varies(m, instr->srcs[s->src_position[0]].def, lanes);
}

static void spoil(machine *m, const ir_instr *instr, lane_mask lanes)
{
    m->steps[instr->id].alike = 0;
    foreach_lane (lane, lanes) {
        for (unsigned i = 0; i < instr->num_components; i++)
            value_of(m, instr, lane)[i] = poison(instr->bit_size);
    }
}

/* What a stand-in gives is arbitrary, so it may as well be what the mark says. */
static void unify(machine *m, const ir_instr *instr, lane_mask lanes)
{
    m->steps[instr->id].alike = 0;
    foreach_lane (lane, lanes)
        copy_scalars(value_of(m, instr, lane), value_of(m, instr, first_lane(lanes)),
                     instr->num_components);
}

static bool is_assumed(const machine *m, const ir_instr *instr)
{
    const ir_instr *deref = instr->num_srcs > 0 ? instr->srcs[0].def : NULL;
    return m->steps[instr->id].is_stand_in ||
           (instr->kind == IR_INTRINSIC && deref && deref->kind == IR_DEREF &&
            deref->deref->modes == IR_MODE_SYSTEM_VALUE);
}

/* The decl_reg that `instr` reads, if that says that its register is uniform. */
static const ir_instr *uniform_register_of(const ir_instr *instr)
{
    const ir_instr *declaration =
        instr->kind == IR_INTRINSIC ? ir_src_with_role(instr, INTR_ROLE_REGISTER) : NULL;
    return declaration && declaration->kind == IR_INTRINSIC &&
                   ir_has_index(declaration, INTR_INDEX_DIVERGENT) &&
                   !IR_GET(divergent, declaration)
               ? declaration
               : NULL;
}

static void check_subgroup(machine *m, const ir_instr *instr, lane_mask lanes)
{
    disagreement found;
    if (!find_disagreement(m, instr, lanes, &found))
        return;
    if (is_assumed(m, instr)) {
        unify(m, instr, lanes);
        return;
    }
    const ir_instr *declaration = uniform_register_of(instr);
    if (declaration) {
        machine_stop(m, RUN_MISLED,
                     "the decl_reg %%%" PRIu32 " at line %" PRIu32
                     " promises divergent=0, which is false: invocations %u and %u read different "
                     "values from it",
                     declaration->number, declaration->line, found.lanes[0], found.lanes[1]);
        return;
    }
    if (breaks_promise(m, instr, lanes)) {
        spoil(m, instr, lanes);
        return;
    }
    machine_stop(m, RUN_NOT_UNIFORM,
                 "%%%" PRIu32 " is called uniform, but its component %u is 0x%" PRIx64
                 " in invocation %u and 0x%" PRIx64 " in invocation %u",
                 instr->number, found.component,
                 value_of(m, instr, found.lanes[0])[found.component].bits, found.lanes[0],
                 value_of(m, instr, found.lanes[1])[found.component].bits, found.lanes[1]);
}

void machine_check_uniformity(machine *m, const ir_instr *instr)
{
    if ((instr->flags & IR_DIVERGENT) || !m->frame->function->divergence_known)
        return;
    if (m->steps[instr->id].alike == m->active)
        return;
    unsigned size = m->world->subgroup_size;
    for (unsigned first = 0; first < m->num_lanes; first += size) {
        lane_mask lanes = m->active & lane_group(first, size);
        if (lanes)
            check_subgroup(m, instr, lanes);
    }
}
