/*
 * Validates texture instructions. The text does not say whether a texture is an array or a shadow,
 * so a width passes if either would explain it.
 */
#include "ir/tex.h"
#include "ir/validator.h"

#define ROLE(name) (UINT64_C(1) << IR_TEX_SRC_##name)
#define GRADIENTS (ROLE(DDX) | ROLE(DDY))
/* Drivers pack other sources into these. */
#define PACKED_ROLES (ROLE(BACKEND1) | ROLE(BACKEND2) | ROLE(LOD_BIAS_MIN_AGX))

/* NULL if no deref names a texture whose texels have a type. */
static const ir_type *texture_type(const ir_instr *instr)
{
    const ir_instr *texture = ir_tex_src(instr, IR_TEX_SRC_TEXTURE_DEREF);
    const ir_type *type = texture && texture->kind == IR_DEREF ? texture->deref->type : NULL;
    return type && type->kind >= IR_TYPE_SAMPLER && type->base != IR_BASE_NONE ? type : NULL;
}

/* ---- Each source ---- */

static void validate_resource(validator *v, const ir_instr *instr, const ir_instr *def,
                              bool sampler)
{
    const ir_type *type = def->kind == IR_DEREF ? def->deref->type : NULL;
    if (!type)
        invalid(v, instr->line, def, "%%%u must be a deref", def->number);
    else if (type->kind != IR_TYPE_SAMPLER && type->kind != IR_TYPE_OPAQUE &&
             (sampler || (type->kind != IR_TYPE_TEXTURE && type->kind != IR_TYPE_IMAGE)))
        invalid(v, instr->line, def, "%%%u has type '%s', which is not a %s", def->number,
                type->name, sampler ? "sampler" : "texture");
}

/* Mesa 25 does not print the dimension, but the texture's type may have it. */
static ir_dim dim_of(const ir_instr *instr)
{
    const ir_type *type = texture_type(instr);
    return instr->tex->dim == IR_DIM_UNKNOWN && type ? type->dim : instr->tex->dim;
}

/* Whether an array layer follows is not in the text, and drivers pack and add coordinates. */
static unsigned least_coordinates(const ir_instr *instr)
{
    ir_dim dim = dim_of(instr);
    return dim == IR_DIM_1D || dim == IR_DIM_BUF || dim == IR_DIM_UNKNOWN ? 1
           : dim == IR_DIM_3D                                             ? 3
                                                                          : 2;
}

static void validate_tex_src(validator *v, const ir_instr *instr, const ir_src *src)
{
    const ir_tex_role_info *role = &ir_tex_roles[src->role];
    const ir_instr *def = src->def;
    unsigned least = src->role == IR_TEX_SRC_COORD ? least_coordinates(instr) : 1;
    if (src->role == IR_TEX_SRC_TEXTURE_DEREF || src->role == IR_TEX_SRC_SAMPLER_DEREF)
        validate_resource(v, instr, def,
                          src->role == IR_TEX_SRC_SAMPLER_DEREF &&
                              ir_tex_ops[instr->op].needs_sampler);
    else if (role->components && def->num_components != role->components)
        invalid(v, instr->line, def, "the %s must have 1 component, not %u", role->name,
                def->num_components);
    else if (def->num_components < least)
        invalid(v, instr->line, def, "the coord must have at least %u components, not %u", least,
                def->num_components);
}

/* A layer has neither a gradient nor an offset. */
static void validate_along_coord(validator *v, const ir_instr *instr, const ir_src *src)
{
    const ir_instr *coord = ir_tex_src(instr, IR_TEX_SRC_COORD);
    unsigned width = src->def->num_components;
    if (!coord || coord->num_components < least_coordinates(instr))
        return;
    if (width < least_coordinates(instr) || width > coord->num_components)
        invalid(v, instr->line, src->def,
                "the %s must have a component for each axis of the coord, not %u",
                ir_tex_roles[src->role].name, width);
}

/* ---- The sources that suit an operation ---- */

static uint64_t foreign_roles(ir_tex_op op)
{
    bool takes_bias = op == IR_TEX_TXB || op == IR_TEX_TG4 || op == IR_TEX_LOD;
    bool finds_lod = op == IR_TEX_TEX || op == IR_TEX_TXB || op == IR_TEX_TXD || op == IR_TEX_LOD;
    return (takes_bias ? 0 : ROLE(BIAS)) | (finds_lod ? ROLE(LOD) : 0);
}

static uint64_t needed_roles(ir_tex_op op)
{
    switch (op) {
    case IR_TEX_TEX:
    case IR_TEX_TXF:
    case IR_TEX_TXF_MS:
    case IR_TEX_TG4:
    case IR_TEX_LOD:
        return ROLE(COORD);
    case IR_TEX_TXB:
        return ROLE(COORD) | ROLE(BIAS);
    case IR_TEX_TXL:
        return ROLE(COORD) | ROLE(LOD);
    case IR_TEX_TXD:
        return ROLE(COORD) | GRADIENTS;
    default:
        return 0;
    }
}

static void validate_roles(validator *v, const ir_instr *instr, uint64_t roles)
{
    const char *name = ir_tex_ops[instr->op].name;
    uint64_t foreign = roles & foreign_roles(instr->op);
    /* Once a driver has lowered the instruction, a source may be anywhere. */
    bool is_lowered = !(roles & ROLE(TEXTURE_DEREF)) || roles & PACKED_ROLES;
    uint64_t missing = is_lowered ? 0 : needed_roles(instr->op) & ~roles;
    for (unsigned role = 0; (foreign | missing) >> role != 0; role++) {
        if (foreign >> role & 1)
            invalid(v, instr->line, ir_tex_src(instr, role), "%s takes no %s", name,
                    ir_tex_roles[role].name);
        else if (missing >> role & 1)
            invalid(v, instr->line, NULL, "%s lacks its %s source", name, ir_tex_roles[role].name);
    }
    if (roles & GRADIENTS && instr->op != IR_TEX_TXD && instr->op != IR_TEX_SPARSE_RESIDENCY_INTEL)
        invalid(v, instr->line, NULL, "only txd takes ddx and ddy");
}

static void validate_sample_count(validator *v, const ir_instr *instr)
{
    ir_dim dim = instr->tex->dim;
    bool multisampled = dim == IR_DIM_MS || dim == IR_DIM_SUBPASS_MS;
    if (instr->op == IR_TEX_TXF && multisampled)
        invalid(v, instr->line, NULL, "txf cannot fetch from a multisampled texture; txf_ms does");
    else if (instr->op == IR_TEX_TXF_MS && !multisampled && dim != IR_DIM_UNKNOWN)
        invalid(v, instr->line, NULL, "txf_ms needs a multisampled texture");
}

/* ---- The result ---- */

/* The residency code is not counted. Vendors' queries are not judged. */
static bool is_result_width(const ir_instr *instr, unsigned width)
{
    switch (instr->op) {
    case IR_TEX_TXS:
        return width - least_coordinates(instr) <= (dim_of(instr) == IR_DIM_UNKNOWN ? 3 : 1);
    case IR_TEX_LOD:
        return width == 2;
    case IR_TEX_QUERY_LEVELS:
    case IR_TEX_TEXTURE_SAMPLES:
    case IR_TEX_SAMPLES_IDENTICAL:
        return width == 1;
    default:
        return ir_tex_ops[instr->op].is_query || width == 4 || width == 1;
    }
}

static void validate_texel_type(validator *v, const ir_instr *instr)
{
    const ir_type *type = texture_type(instr);
    bool gives_texels = !ir_tex_ops[instr->op].is_query && instr->op != IR_TEX_SAMPLES_IDENTICAL &&
                        instr->op != IR_TEX_FRAGMENT_MASK_FETCH_AMD &&
                        instr->op != IR_TEX_TXF_MS_MCS_INTEL;
    bool is_float = instr->tex->base == IR_BASE_FLOAT;
    if (type && gives_texels && is_float != (type->base == IR_BASE_FLOAT))
        invalid(v, instr->line, NULL, "the result is %s, but the texels of type '%s' are not",
                is_float ? "a float" : "an integer", type->name);
}

static void validate_result(validator *v, const ir_instr *instr)
{
    validate_texel_type(v, instr);
    bool sparse = instr->tex->flags & IR_TEX_SPARSE;
    if (is_result_width(instr, instr->num_components - (sparse ? 1U : 0U)))
        return;
    if (sparse && is_result_width(instr, instr->num_components))
        invalid(v, instr->line, NULL,
                "a sparse result needs one more component, for its residency");
    else
        invalid(v, instr->line, NULL, "the result of this %s cannot have %u components",
                ir_tex_ops[instr->op].name, instr->num_components);
}

void validate_tex(validator *v, const ir_instr *instr)
{
    uint64_t roles = 0;
    ir_foreach_src (src, instr) {
        if (roles >> src->role & 1)
            invalid(v, instr->line, src->def, "the %s is given twice",
                    ir_tex_roles[src->role].name);
        roles |= UINT64_C(1) << src->role;
        validate_tex_src(v, instr, src);
        if ((GRADIENTS | ROLE(OFFSET)) >> src->role & 1)
            validate_along_coord(v, instr, src);
    }
    validate_roles(v, instr, roles);
    validate_sample_count(v, instr);
    validate_result(v, instr);
}
