/* What the IR knows about texture operations and their sources. */
#include "ir/tex.h"

const ir_tex_op_info ir_tex_ops[IR_NUM_TEX_OPS] = {
    [IR_TEX_TEX] = {"tex", .needs_sampler = true},
    [IR_TEX_TXB] = {"txb", .needs_sampler = true},
    [IR_TEX_TXL] = {"txl", .needs_sampler = true},
    [IR_TEX_TXD] = {"txd", .needs_sampler = true},
    [IR_TEX_TXF] = {.name = "txf"},
    [IR_TEX_TXF_MS] = {.name = "txf_ms"},
    [IR_TEX_TXF_MS_FB] = {.name = "txf_ms_fb"},
    [IR_TEX_TXF_MS_MCS_INTEL] = {.name = "txf_ms_mcs_intel"},
    [IR_TEX_TXS] = {"txs", .is_query = true},
    [IR_TEX_LOD] = {"lod", .needs_sampler = true, .is_query = true},
    [IR_TEX_TG4] = {"tg4", .needs_sampler = true},
    [IR_TEX_QUERY_LEVELS] = {"query_levels", .is_query = true},
    [IR_TEX_TEXTURE_SAMPLES] = {"texture_samples", .is_query = true},
    [IR_TEX_SAMPLES_IDENTICAL] = {.name = "samples_identical"},
    [IR_TEX_PREFETCH] = {"tex (pre-dispatchable)", .needs_sampler = true},
    [IR_TEX_LOD_BIAS] = {"lod_bias", .needs_sampler = true, .is_query = true},
    [IR_TEX_FRAGMENT_FETCH_AMD] = {.name = "fragment_fetch_amd"},
    [IR_TEX_FRAGMENT_MASK_FETCH_AMD] = {.name = "fragment_mask_fetch_amd"},
    [IR_TEX_DESCRIPTOR_AMD] = {"descriptor_amd", .is_query = true},
    [IR_TEX_SAMPLER_DESCRIPTOR_AMD] = {"sampler_descriptor_amd", true, true},
    [IR_TEX_IMAGE_MIN_LOD_AGX] = {"image_min_lod_agx", .is_query = true},
    [IR_TEX_HAS_CUSTOM_BORDER_COLOR_AGX] = {"has_custom_border_color_agx", true, true},
    [IR_TEX_CUSTOM_BORDER_COLOR_AGX] = {"custom_border_color_agx", true, true},
    [IR_TEX_HDR_DIM_NV] = {"hdr_dim_nv", true, true},
    [IR_TEX_TEX_TYPE_NV] = {"tex_type_nv", true, true},
    [IR_TEX_SAMPLE_POS_NV] = {"sample_pos_nv", true, true},
    [IR_TEX_LOD_BIAS_AGX] = {"lod_bias_agx", .needs_sampler = true, .is_query = true},
    [IR_TEX_SAMPLE_WEIGHTED_QCOM] = {"sample_weighted_qcom", .needs_sampler = true},
    [IR_TEX_BOX_FILTER_QCOM] = {"box_filter_qcom", .needs_sampler = true},
    [IR_TEX_BLOCK_MATCH_SAD_QCOM] = {"block_match_sad_qcom", .needs_sampler = true},
    [IR_TEX_BLOCK_MATCH_SSD_QCOM] = {"block_match_ssd_qcom", .needs_sampler = true},
    [IR_TEX_RESINFO_INTEL] = {"resinfo_intel", .is_query = true},
    [IR_TEX_SPARSE_RESIDENCY_INTEL] = {"sparse_residency_intel", true, true},
    [IR_TEX_SPARSE_RESIDENCY_TXF_INTEL] = {"sparse_residency_txf_intel", .is_query = true},
};

const ir_tex_role_info ir_tex_roles[IR_NUM_TEX_ROLES] = {
    [IR_TEX_SRC_COORD] = {"coord", IR_BASE_NONE, 0},
    [IR_TEX_SRC_TEXTURE_DEREF] = {"texture_deref", IR_BASE_UINT, 0},
    [IR_TEX_SRC_SAMPLER_DEREF] = {"sampler_deref", IR_BASE_UINT, 0},
    [IR_TEX_SRC_LOD] = {"lod", IR_BASE_NONE, 1},
    [IR_TEX_SRC_BIAS] = {"bias", IR_BASE_FLOAT, 1},
    [IR_TEX_SRC_PROJECTOR] = {"projector", IR_BASE_FLOAT, 1},
    [IR_TEX_SRC_COMPARATOR] = {"comparator", IR_BASE_FLOAT, 1},
    [IR_TEX_SRC_OFFSET] = {"offset", IR_BASE_INT, 0},
    [IR_TEX_SRC_MIN_LOD] = {"min_lod", IR_BASE_FLOAT, 1},
    [IR_TEX_SRC_MS_INDEX] = {"ms_index", IR_BASE_INT, 1},
    [IR_TEX_SRC_DDX] = {"ddx", IR_BASE_FLOAT, 0},
    [IR_TEX_SRC_DDY] = {"ddy", IR_BASE_FLOAT, 0},
    [IR_TEX_SRC_TEXTURE_OFFSET] = {"texture_offset", IR_BASE_UINT, 1},
    [IR_TEX_SRC_SAMPLER_OFFSET] = {"sampler_offset", IR_BASE_UINT, 1},
    [IR_TEX_SRC_TEXTURE_HANDLE] = {"texture_handle", IR_BASE_UINT, 0},
    [IR_TEX_SRC_SAMPLER_HANDLE] = {"sampler_handle", IR_BASE_UINT, 0},
    [IR_TEX_SRC_TEXTURE_DEREF_INTRINSIC] = {"texture_deref_intrinsic", IR_BASE_UINT, 0},
    [IR_TEX_SRC_SAMPLER_DEREF_INTRINSIC] = {"sampler_deref_intrinsic", IR_BASE_UINT, 0},
    [IR_TEX_SRC_PLANE] = {"plane", IR_BASE_INT, 1},
    [IR_TEX_SRC_MAX_LOD_KK] = {"max_lod_kk", IR_BASE_FLOAT, 1},
    [IR_TEX_SRC_MS_MCS_INTEL] = {"ms_mcs_intel", IR_BASE_UINT, 0},
    [IR_TEX_SRC_LOD_BIAS_MIN_AGX] = {"lod_bias_min_agx", IR_BASE_FLOAT, 0},
    [IR_TEX_SRC_BACKEND1] = {"backend1", IR_BASE_UINT, 0},
    [IR_TEX_SRC_BACKEND2] = {"backend2", IR_BASE_UINT, 0},
    [IR_TEX_SRC_REF_COORD] = {"ref_coord", IR_BASE_FLOAT, 0},
    [IR_TEX_SRC_TEXTURE_2_DEREF] = {"texture_2_deref", IR_BASE_UINT, 0},
    [IR_TEX_SRC_SAMPLER_2_DEREF] = {"sampler_2_deref", IR_BASE_UINT, 0},
    [IR_TEX_SRC_TEXTURE_2_HANDLE] = {"texture_2_handle", IR_BASE_UINT, 0},
    [IR_TEX_SRC_REF_SAMPLER_HANDLE] = {"ref_sampler_handle", IR_BASE_UINT, 0},
    [IR_TEX_SRC_BLOCK_SIZE] = {"block_size", IR_BASE_UINT, 0},
    [IR_TEX_SRC_BOX_SIZE] = {"box_size", IR_BASE_FLOAT, 0},
    [IR_TEX_SRC_TEXTURE_HEAP_OFFSET] = {"texture_heap_offset", IR_BASE_UINT, 1},
    [IR_TEX_SRC_SAMPLER_HEAP_OFFSET] = {"sampler_heap_offset", IR_BASE_UINT, 1},
};

int ir_tex_src_position(const ir_instr *tex, ir_tex_role role)
{
    for (unsigned i = 0; i < tex->num_srcs; i++) {
        if (tex->srcs[i].role == role)
            return (int)i;
    }
    return -1;
}

ir_instr *ir_tex_src(const ir_instr *tex, ir_tex_role role)
{
    int position = ir_tex_src_position(tex, role);
    return position < 0 ? NULL : ir_src_def(tex, (unsigned)position);
}

ir_base_type ir_tex_src_base(const ir_instr *tex, unsigned i)
{
    ir_base_type base = ir_tex_roles[tex->srcs[i].role].base;
    if (base != IR_BASE_NONE)
        return base;
    /* Without a sampler there is no filtering: coordinates and levels count texels. */
    return ir_tex_ops[tex->op].needs_sampler ? IR_BASE_FLOAT : IR_BASE_INT;
}

bool ir_tex_has_implicit_derivative(const ir_instr *tex)
{
    /* It stands for any sampling operation, and takes derivatives unless told the level. */
    if (tex->op == IR_TEX_SPARSE_RESIDENCY_INTEL)
        return !ir_tex_src(tex, IR_TEX_SRC_LOD) && !ir_tex_src(tex, IR_TEX_SRC_DDX);
    return tex->op == IR_TEX_TEX || tex->op == IR_TEX_TXB || tex->op == IR_TEX_LOD ||
           (tex->op == IR_TEX_TG4 && tex->tex->flags & IR_TEX_GATHER_IMPLICIT_LOD);
}
