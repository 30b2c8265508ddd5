/* Texture instructions. Their sources come in any order, each with a role. */
#ifndef IR_TEX_H
#define IR_TEX_H

#include "ir/instr.h"

typedef enum ir_tex_op {
    IR_TEX_TEX,
    IR_TEX_TXB,
    IR_TEX_TXL,
    IR_TEX_TXD,
    IR_TEX_TXF,
    IR_TEX_TXF_MS,
    IR_TEX_TXF_MS_FB,
    IR_TEX_TXF_MS_MCS_INTEL,
    IR_TEX_TXS,
    IR_TEX_LOD,
    IR_TEX_TG4,
    IR_TEX_QUERY_LEVELS,
    IR_TEX_TEXTURE_SAMPLES,
    IR_TEX_SAMPLES_IDENTICAL,
    IR_TEX_PREFETCH,
    IR_TEX_LOD_BIAS,
    IR_TEX_FRAGMENT_FETCH_AMD,
    IR_TEX_FRAGMENT_MASK_FETCH_AMD,
    IR_TEX_DESCRIPTOR_AMD,
    IR_TEX_SAMPLER_DESCRIPTOR_AMD,
    IR_TEX_IMAGE_MIN_LOD_AGX,
    IR_TEX_HAS_CUSTOM_BORDER_COLOR_AGX,
    IR_TEX_CUSTOM_BORDER_COLOR_AGX,
    IR_TEX_HDR_DIM_NV,
    IR_TEX_TEX_TYPE_NV,
    IR_TEX_SAMPLE_POS_NV,
    IR_TEX_LOD_BIAS_AGX, /* what Mesa 25.0 calls lod_bias */
    IR_TEX_SAMPLE_WEIGHTED_QCOM,
    IR_TEX_BOX_FILTER_QCOM,
    IR_TEX_BLOCK_MATCH_SAD_QCOM,
    IR_TEX_BLOCK_MATCH_SSD_QCOM,
    IR_TEX_RESINFO_INTEL,
    IR_TEX_SPARSE_RESIDENCY_INTEL,
    IR_TEX_SPARSE_RESIDENCY_TXF_INTEL,
    IR_NUM_TEX_OPS,
} ir_tex_op;

typedef enum ir_tex_role {
    IR_TEX_SRC_COORD,
    IR_TEX_SRC_TEXTURE_DEREF,
    IR_TEX_SRC_SAMPLER_DEREF,
    IR_TEX_SRC_LOD,
    IR_TEX_SRC_BIAS,
    IR_TEX_SRC_PROJECTOR,
    IR_TEX_SRC_COMPARATOR,
    IR_TEX_SRC_OFFSET,
    IR_TEX_SRC_MIN_LOD,
    IR_TEX_SRC_MS_INDEX,
    IR_TEX_SRC_DDX,
    IR_TEX_SRC_DDY,
    IR_TEX_SRC_TEXTURE_OFFSET,
    IR_TEX_SRC_SAMPLER_OFFSET,
    IR_TEX_SRC_TEXTURE_HANDLE,
    IR_TEX_SRC_SAMPLER_HANDLE,
    IR_TEX_SRC_TEXTURE_DEREF_INTRINSIC,
    IR_TEX_SRC_SAMPLER_DEREF_INTRINSIC,
    IR_TEX_SRC_PLANE,
    IR_TEX_SRC_MAX_LOD_KK,
    IR_TEX_SRC_MS_MCS_INTEL,
    IR_TEX_SRC_LOD_BIAS_MIN_AGX,
    IR_TEX_SRC_BACKEND1,
    IR_TEX_SRC_BACKEND2,
    IR_TEX_SRC_REF_COORD,
    IR_TEX_SRC_TEXTURE_2_DEREF,
    IR_TEX_SRC_SAMPLER_2_DEREF,
    IR_TEX_SRC_TEXTURE_2_HANDLE,
    IR_TEX_SRC_REF_SAMPLER_HANDLE,
    IR_TEX_SRC_BLOCK_SIZE,
    IR_TEX_SRC_BOX_SIZE,
    IR_TEX_SRC_TEXTURE_HEAP_OFFSET,
    IR_TEX_SRC_SAMPLER_HEAP_OFFSET,
    IR_NUM_TEX_ROLES,
} ir_tex_role;

typedef enum ir_tex_flag {
    IR_TEX_GATHER_IMPLICIT_LOD = 1 << 0,
    IR_TEX_TEXTURE_NON_UNIFORM = 1 << 1,
    IR_TEX_SAMPLER_NON_UNIFORM = 1 << 2,
    IR_TEX_SPARSE = 1 << 3, /* the last component is a residency code */
    IR_TEX_SKIP_HELPERS = 1 << 4,
    IR_TEX_IDLE_SAMPLER = 1 << 5, /* the text numbers a sampler that the operation does not use */
} ir_tex_flag;

/* Has no padding, so two can be compared with memcmp(). */
typedef struct ir_tex {
    uint32_t texture_index, sampler_index; /* where no deref names them */
    uint32_t backend_flags;
    int8_t gather_offsets[4][2];
    uint8_t gather_component;
    uint8_t base;  /* of the result: an ir_base_type */
    uint8_t dim;   /* an ir_dim */
    uint8_t flags; /* of ir_tex_flag */
} ir_tex;

typedef struct ir_tex_op_info {
    const char *name;
    bool needs_sampler;
    bool is_query; /* asks about the resource, and reads no texel */
} ir_tex_op_info;

typedef struct ir_tex_role_info {
    const char *name;
    ir_base_type base;  /* IR_BASE_NONE where it depends on the operation */
    uint8_t components; /* 0 where that does */
} ir_tex_role_info;

extern const ir_tex_op_info ir_tex_ops[IR_NUM_TEX_OPS];
extern const ir_tex_role_info ir_tex_roles[IR_NUM_TEX_ROLES];

/* The position of the source with that role, or -1. */
int ir_tex_src_position(const ir_instr *tex, ir_tex_role role);
/* Its value, or NULL. */
ir_instr *ir_tex_src(const ir_instr *tex, ir_tex_role role);
/* How source `i` is read. */
ir_base_type ir_tex_src_base(const ir_instr *tex, unsigned i);

/* Whether it takes derivatives across the quad, so that control flow around it matters. */
bool ir_tex_has_implicit_derivative(const ir_instr *tex);

#endif
