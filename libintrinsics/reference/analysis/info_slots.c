/*
 * Which input and output locations a call accesses. Where the path or the layout is not known, the
 * answer is the whole variable.
 */
#include "analysis/info_slots.h"

#include "ir/location.h"

typedef struct slot_range {
    uint64_t first, count;
} slot_range;

slot_gatherer info_slots_start(shader_info *info, const ir_shader *shader)
{
    slot_gatherer g = {.info = info, .stage = shader->stage};
    ir_foreach_variable (var, shader->variables) {
        if (var->mode == IR_MODE_SHADER_IN)
            info_set_add(&g.input_starts, (uint64_t)var->location);
        else if (var->mode == IR_MODE_SHADER_OUT)
            info_set_add(&g.output_starts, (uint64_t)var->location);
    }
    return g;
}

static void add_range(info_slots *slots, slot_range range, bool indirect)
{
    for (uint64_t slot = range.first; slot - range.first < range.count && slot < IR_SLOT_END;
         slot++) {
        info_set_add(&slots->all, slot);
        if (indirect)
            info_set_add(&slots->indirectly, slot);
    }
}

/* ---- By offset ---- */

/* Clip and cull distances and tessellation levels, whose `slots` count scalars. */
static bool is_compact(uint32_t location)
{
    return (location >= IR_SLOT_CLIP_DIST0 && location <= IR_SLOT_CULL_DIST0 + 1) ||
           location == IR_SLOT_TESS_LEVEL_OUTER || location == IR_SLOT_TESS_LEVEL_INNER;
}

static void add_by_offset(slot_gatherer *g, const ir_instr *intrinsic, intr_io_access_t access)
{
    bool is_input = access == INTR_IO_ACCESS_LOAD_INPUT;
    bool is_varying = g->stage != (is_input ? IR_STAGE_VERTEX : IR_STAGE_FRAGMENT);
    slot_range range = {IR_GET(io_semantics_location, intrinsic),
                        IR_GET(io_semantics_num_slots, intrinsic)};
    if (range.first >= IR_SLOT_VAR0_16BIT)
        range.count = (range.count + IR_GET(io_semantics_high_16bits, intrinsic) + 1) / 2;
    else if (is_varying && is_compact((uint32_t)range.first))
        range.count = (range.count + 3) / 4;

    info_slots *slots = is_input ? &g->info->inputs_read : &g->info->outputs_read;
    if (access == INTR_IO_ACCESS_STORE_OUTPUT) {
        slots = &g->info->outputs_written;
        g->info->color_is_dual_source |= IR_GET(io_semantics_dual_source_blend_index, intrinsic);
    }
    const ir_instr *offset = ir_src_at(intrinsic, IR_ASK(offset_src, intrinsic));
    add_range(slots, range, offset && offset->kind != IR_CONST);
}

/* ---- Through derefs ---- */

static const info_set *starts_of(const slot_gatherer *g, const ir_variable *var)
{
    return var->mode == IR_MODE_SHADER_IN ? &g->input_starts : &g->output_starts;
}

/* A dump may not define a struct. It ends before the next variable, or with the last location. */
static uint64_t room_after(const slot_gatherer *g, const ir_variable *var)
{
    uint64_t end = (uint64_t)var->location + 1;
    uint64_t limit = var->location < IR_SLOT_PATCH0 ? IR_SLOT_PATCH0 : IR_SLOT_VAR0_16BIT;
    while (end < limit && !info_set_has(starts_of(g, var), end))
        end++;
    return end - (uint64_t)var->location;
}

static uint64_t slots_of_variable(const slot_gatherer *g, const ir_variable *var, bool arrayed)
{
    const ir_type *type = arrayed && var->type->element ? var->type->element : var->type;
    if (var->qualifiers & IR_VAR_COMPACT)
        return ((uint64_t)var->component + type->length + 3) / 4;
    return ir_type_is_complete(type) ? ir_type_slots(type, false) : room_after(g, var);
}

/* How far into its parent a step leads. Not below IR_SLOT_END if that is not known. */
static uint64_t slots_before(const ir_variable *var, const ir_instr *step)
{
    const ir_type *whole = ir_deref_parent(step)->deref->type;
    if (!ir_type_is_complete(whole))
        return IR_SLOT_END;
    if (step->op == IR_DEREF_STRUCT) {
        uint64_t sum = 0;
        for (uint32_t i = 0; i < step->deref->member->index && sum < IR_SLOT_END; i++)
            sum += ir_type_slots(whole->members.items[i]->type, false);
        return sum;
    }
    if (step->op != IR_DEREF_ARRAY || ir_deref_index(step)->kind != IR_CONST ||
        ir_deref_index(step)->values[0] >= whole->length)
        return IR_SLOT_END;
    uint64_t index = ir_deref_index(step)->values[0];
    if (var->qualifiers & IR_VAR_COMPACT)
        return (var->component + index) / 4;
    if (whole->kind == IR_TYPE_VECTOR)
        return whole->bit_size == 64 ? index / 2 : 0;
    return index * ir_type_slots(step->deref->type, false);
}

static void add_variable(const slot_gatherer *g, info_slots *slots, const ir_variable *var,
                         const ir_instr *deref)
{
    bool arrayed = ir_variable_is_arrayed(var, g->stage);
    bool indirect = false;
    uint64_t whole = slots_of_variable(g, var, arrayed);
    slot_range part = {0, whole};
    for (const ir_instr *step = deref, *parent; (parent = ir_deref_parent(step)); step = parent) {
        if (arrayed && parent->op == IR_DEREF_VAR)
            break; /* this step picks the vertex */
        part.first += slots_before(var, step);
        part.count = ir_type_slots(deref->deref->type, false);
        indirect |= step->op == IR_DEREF_ARRAY && ir_deref_index(step)->kind != IR_CONST;
    }
    if (part.first >= whole || (var->qualifiers & IR_VAR_PER_VIEW))
        part = (slot_range){0, whole};
    part.first += (uint64_t)var->location;
    /* An index into a compact array picks a component, and is lowered before a driver sees it. */
    add_range(slots, part, indirect && !(var->qualifiers & IR_VAR_COMPACT));
}

/* A dump leaves out one of two variables that start at the same place, so it is at one of these. */
static void add_undeclared(slot_gatherer *g, info_slots *slots, const ir_variable *var)
{
    for (size_t i = 0; i < COUNT_OF(slots->all.words); i++)
        slots->all.words[i] |= starts_of(g, var)->words[i];
}

static void add_by_deref(slot_gatherer *g, const ir_instr *deref, bool writes)
{
    if (!deref || deref->kind != IR_DEREF ||
        !(deref->deref->modes & (IR_MODES_IO | IR_MODE_SYSTEM_VALUE)))
        return;
    const ir_variable *var = ir_deref_variable(deref);
    if (!var)
        return;
    shader_info *info = g->info;
    if (var->mode == IR_MODE_SYSTEM_VALUE) {
        info_set_add(&info->system_values_read, (uint64_t)var->location);
        return;
    }

    info_slots *slots = writes ? &info->outputs_written : &info->outputs_read;
    if (var->mode == IR_MODE_SHADER_IN) {
        slots = &info->inputs_read;
        info->uses_sample_qualifier |= (var->qualifiers & IR_VAR_SAMPLE) != 0;
    }
    if (var->qualifiers & IR_VAR_UNDECLARED)
        add_undeclared(g, slots, var);
    /* Two fragment outputs share a place only to be blended, so an undeclared one is a source. */
    info->color_is_dual_source |=
        writes && (var->qualifiers & (IR_VAR_DUAL_SOURCE | IR_VAR_UNDECLARED));
    if (var->location == IR_UNKNOWN)
        return;
    add_variable(g, slots, var, deref);
    if (var->qualifiers & IR_VAR_FB_FETCH_OUTPUT) {
        add_variable(g, &info->outputs_read, var, deref);
        info->uses_fbfetch_output = true;
    }
}

/* A driver's own access may have IO_SEMANTICS, but no offset that counts slots. */
static void add_by_semantics(slot_gatherer *g, const ir_instr *intrinsic)
{
    if (IR_ASK(may_read_any_input, intrinsic))
        add_by_offset(g, intrinsic, INTR_IO_ACCESS_LOAD_INPUT);
    if (!IR_ASK(may_access_any_output, intrinsic))
        return;
    if (IR_ASK(read_modes, intrinsic) & IR_MODE_SHADER_OUT)
        add_by_offset(g, intrinsic, INTR_IO_ACCESS_LOAD_OUTPUT);
    if (IR_ASK(write_modes, intrinsic) & IR_MODE_SHADER_OUT)
        add_by_offset(g, intrinsic, INTR_IO_ACCESS_STORE_OUTPUT);
}

void info_slots_add(slot_gatherer *g, const ir_instr *intrinsic)
{
    intr_io_access_t access = IR_ASK(io_access, intrinsic);
    if (access != INTR_IO_ACCESS_NONE && access != INTR_NO_IO_ACCESS) {
        add_by_offset(g, intrinsic, access);
        return;
    }
    if (ir_has_index(intrinsic, INTR_INDEX_IO_SEMANTICS))
        add_by_semantics(g, intrinsic);
    add_by_deref(g, ir_src_at(intrinsic, intr_op_read_deref_src(intrinsic->op, -1)), false);
    add_by_deref(g, ir_src_at(intrinsic, intr_op_write_deref_src(intrinsic->op, -1)), true);
}
