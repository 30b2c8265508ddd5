/*
 * Gathers a shader's summary. Each thing that an intrinsic can add to it is a table of its own, so
 * this file only ORs answers together. Locations are in info_slots.c.
 */
#include "analysis/info.h"

#include "analysis/info_slots.h"
#include "ir/location.h"

typedef struct gatherer {
    shader_info info;
    slot_gatherer slots;
    uint32_t settled_sizes; /* bit sizes of which no operand can tell anything new */
    bool has_unnamed_slots;
    arena scratch;
    bool *reached; /* by function id */
    VECTOR(ir_function *) to_visit;
} gatherer;

/* ---- Variables ---- */

static uint32_t saturate(uint64_t count)
{
    return count < UINT32_MAX ? (uint32_t)count : UINT32_MAX;
}

typedef struct resources {
    bool counted;
    uint32_t textures, images;
} resources;

/* `known` is by type id: a struct may hold another many times over. */
static resources resources_in(resources *known, const ir_type *type)
{
    resources *sum = &known[type->id];
    if (sum->counted)
        return *sum;
    *sum = (resources){true, type->kind == IR_TYPE_SAMPLER || type->kind == IR_TYPE_TEXTURE,
                       type->kind == IR_TYPE_IMAGE};
    if (type->kind == IR_TYPE_ARRAY) {
        resources each = resources_in(known, type->element);
        sum->textures = saturate((uint64_t)each.textures * type->length);
        sum->images = saturate((uint64_t)each.images * type->length);
    }
    for (size_t i = 0; i < type->members.count; i++) {
        resources member = resources_in(known, type->members.items[i]->type);
        sum->textures = saturate((uint64_t)sum->textures + member.textures);
        sum->images = saturate((uint64_t)sum->images + member.images);
    }
    return *sum;
}

static void add_variables(gatherer *g, const ir_shader *shader)
{
    shader_info *info = &g->info;
    resources *known = ARENA_ARRAY(&g->scratch, resources, shader->types.count);
    ir_foreach_variable (var, shader->variables) {
        if (!(var->mode & (IR_MODES_IO | IR_MODE_UNIFORM | IR_MODE_IMAGE)))
            continue;
        resources held = resources_in(known, var->type);
        if (var->mode & IR_MODES_IO) {
            info->uses_bindless |= held.textures > 0 || held.images > 0;
        } else if (var->qualifiers & IR_VAR_BINDLESS) {
            info->uses_bindless = true;
        } else {
            info->num_textures = saturate((uint64_t)info->num_textures + held.textures);
            info->num_images = saturate((uint64_t)info->num_images + held.images);
        }
    }
}

/* ---- Instructions ---- */

static void add_bit_size(shader_info *info, alu_base_type_t type, unsigned bit_size)
{
    *(type == ALU_BASE_TYPE_FLOAT ? &info->bit_sizes_float : &info->bit_sizes_int) |= bit_size;
}

static inline void add_alu(gatherer *g, const ir_instr *alu)
{
    uint32_t sizes = alu->bit_size;
    ir_foreach_src (src, alu)
        sizes |= src->def->bit_size;
    if (!(sizes & ~g->settled_sizes))
        return;

    shader_info *info = &g->info;
    add_bit_size(info, alu_fact_output_type(alu->op), alu->bit_size);
    for (unsigned i = 0; i < alu->num_srcs; i++)
        add_bit_size(info, alu_src_fact_input_type(alu->op, i), alu->srcs[i].def->bit_size);
    /* No float has a single bit. */
    g->settled_sizes = info->bit_sizes_int & (info->bit_sizes_float | 1);
}

static bool reads_subpass(const ir_instr *tex)
{
    const ir_instr *texture = ir_tex_src(tex, IR_TEX_SRC_TEXTURE_DEREF);
    bool has_type = tex->tex->dim == IR_DIM_UNKNOWN && texture && texture->kind == IR_DEREF;
    ir_dim dim = has_type ? texture->deref->type->dim : tex->tex->dim;
    return dim == IR_DIM_SUBPASS || dim == IR_DIM_SUBPASS_MS;
}

static void add_tex(shader_info *info, const ir_instr *tex)
{
    info->needs_coarse_quad_helper_invocations |= ir_tex_has_implicit_derivative(tex);
    info->uses_bindless |=
        ir_tex_src(tex, IR_TEX_SRC_TEXTURE_HANDLE) || ir_tex_src(tex, IR_TEX_SRC_SAMPLER_HANDLE);
    info->uses_fbfetch_output |= reads_subpass(tex) && !ir_tex_ops[tex->op].is_query;
    info->uses_texture_gather |= tex->op == IR_TEX_TG4;
    info->uses_resource_info_query |= tex->op == IR_TEX_TXS || tex->op == IR_TEX_QUERY_LEVELS ||
                                      tex->op == IR_TEX_TEXTURE_SAMPLES;
}

static void add_stream(shader_info *info, const ir_instr *intrinsic)
{
    intr_effect_t effect = IR_ASK(side_effect, intrinsic);
    if (effect != INTR_EFFECT_EMIT_VERTEX && effect != INTR_EFFECT_END_PRIMITIVE)
        return;
    info->uses_end_primitive |= effect == INTR_EFFECT_END_PRIMITIVE;
    uint32_t stream = IR_GET(stream_id, intrinsic);
    info->active_stream_mask |= stream < 32 ? UINT32_C(1) << stream : 0;
}

static void add_intrinsic(gatherer *g, const ir_instr *intrinsic)
{
    shader_info *info = &g->info;
    info_slots_add(&g->slots, intrinsic);
    g->has_unnamed_slots |=
        IR_ASK(may_read_any_input, intrinsic) || IR_ASK(may_access_any_output, intrinsic);
    add_stream(info, intrinsic);
    if (intr_answer_reads_system_value(intrinsic->op) != INTR_ANSWER_NONE)
        info_set_add(&info->system_values_read, IR_ASK(reads_system_value, intrinsic));

    info->writes_memory |= IR_ASK(writes_external_memory, intrinsic);
    info->uses_discard |= IR_ASK(uses_discard, intrinsic);
    info->uses_control_barrier |= IR_ASK(uses_control_barrier, intrinsic);
    info->uses_memory_barrier |= IR_ASK(uses_memory_barrier, intrinsic);
    info->uses_wide_subgroup_intrinsics |= IR_ASK(uses_wide_subgroup, intrinsic);
    info->uses_resource_info_query |= IR_ASK(uses_resource_query, intrinsic);
    info->uses_bindless |= IR_ASK(uses_bindless, intrinsic);
    info->uses_sample_qualifier |= IR_ASK(uses_sample_qualifier, intrinsic);
    info->uses_fbfetch_output |= IR_ASK(uses_fbfetch, intrinsic);

    intr_quad_helpers_t helpers = IR_ASK(quad_helpers, intrinsic);
    info->needs_coarse_quad_helper_invocations |= helpers != INTR_QUAD_HELPERS_NONE;
    info->needs_full_quad_helper_invocations |= helpers == INTR_QUAD_HELPERS_FULL;
}

/* ---- The shader ---- */

static void reach(gatherer *g, ir_function *function)
{
    if (!function || !function->body.first || g->reached[function->id])
        return;
    g->reached[function->id] = true;
    VECTOR_PUSH(&g->scratch, g->to_visit, function);
}

static void add_function(gatherer *g, const ir_function *function)
{
    ir_foreach_block (block, function) {
        for (const ir_instr *instr = block->first; instr; instr = instr->next) {
            if (instr->kind == IR_ALU)
                add_alu(g, instr);
            else if (instr->kind == IR_INTRINSIC && intr_op_adds_to_summary(instr->op, true))
                add_intrinsic(g, instr);
            else if (instr->kind == IR_TEX)
                add_tex(&g->info, instr);
            else if (instr->kind == IR_CALL)
                reach(g, instr->callee);
        }
    }
}

static bool header_says(const ir_shader *shader, const char *key)
{
    return ir_property_number(shader, key, 0) != 0;
}

/* What follows from the findings, and what only the shader's source could tell. */
static void conclude(shader_info *info, const ir_shader *shader)
{
    if (info_set_has(&info->system_values_read, INTR_SYSTEM_VALUE_COLOR0))
        info_set_add(&info->inputs_read.all, IR_SLOT_COL0);
    if (info_set_has(&info->system_values_read, INTR_SYSTEM_VALUE_COLOR1))
        info_set_add(&info->inputs_read.all, IR_SLOT_COL1);
    if (info->uses_wide_subgroup_intrinsics && header_says(shader, "require_full_quads"))
        info->needs_coarse_quad_helper_invocations = info->needs_full_quad_helper_invocations =
            true;
    info->writes_memory |= header_says(shader, "has_transform_feedback_varyings");
    info->uses_sample_shading = header_says(shader, "uses_sample_shading");
    info->active_stream_mask |= (uint32_t)ir_property_number(shader, "active_stream_mask", 0);
}

shader_info info_gather(ir_shader *shader)
{
    gatherer g = {0};
    g.slots = info_slots_start(&g.info, shader);
    g.reached = ARENA_ARRAY(&g.scratch, bool, shader->num_functions);
    add_variables(&g, shader);
    reach(&g, ir_entrypoint(shader));
    while (g.to_visit.count > 0)
        add_function(&g, VECTOR_POP(g.to_visit));
    if (g.has_unnamed_slots)
        info_add_header(&g.info, shader);
    conclude(&g.info, shader);
    arena_free(&g.scratch);
    return g.info;
}
