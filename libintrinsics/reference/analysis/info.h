/* The summary of a shader that a driver reads: what it takes in, gives out and relies on. */
#ifndef ANALYSIS_INFO_H
#define ANALYSIS_INFO_H

#include "ir/ir.h"

/* A set of small numbers: locations (ir/location.h), or system values. */
#define INFO_SET_LIMIT 256
typedef struct info_set {
    uint64_t words[INFO_SET_LIMIT / 64];
} info_set;

static inline bool info_set_has(const info_set *set, uint64_t member)
{
    return member < INFO_SET_LIMIT && (set->words[member / 64] >> member % 64 & 1);
}

static inline void info_set_add(info_set *set, uint64_t member)
{
    if (member < INFO_SET_LIMIT)
        set->words[member / 64] |= UINT64_C(1) << member % 64;
}

/* The locations that one kind of access reaches, those of patches among them. */
typedef struct info_slots {
    info_set all, indirectly;
} info_slots;

/* The names are those of Mesa's shader_info. */
typedef struct shader_info {
    info_slots inputs_read, outputs_read, outputs_written;
    info_set system_values_read;
    uint32_t num_textures, num_images;
    uint32_t bit_sizes_float, bit_sizes_int; /* of ALU operands, ORed together */
    bool writes_memory, uses_control_barrier, uses_memory_barrier, uses_wide_subgroup_intrinsics;
    bool uses_texture_gather, uses_resource_info_query, uses_bindless;

    /* These mean something in a fragment shader. */
    bool uses_discard, uses_sample_shading, uses_sample_qualifier, uses_fbfetch_output;
    bool color_is_dual_source;
    bool needs_coarse_quad_helper_invocations, needs_full_quad_helper_invocations;

    /* These do in a geometry shader. */
    bool uses_end_primitive;
    uint32_t active_stream_mask;
} shader_info;

/*
 * Covers the entry point and the functions that it can call. If some call does not say which
 * inputs or outputs it reaches, all that the header says is kept as well.
 */
shader_info info_gather(ir_shader *shader);

void info_write_header(const shader_info *info, ir_shader *shader);

/* Adds the header's flags and the members of its sets. */
void info_add_header(shader_info *info, const ir_shader *shader);

typedef enum info_field_kind {
    INFO_FLAG,          /* a bool */
    INFO_COUNT,         /* a uint32_t */
    INFO_MASK,          /* a uint32_t */
    INFO_LOCATIONS,     /* an info_set, but for the locations of patches */
    INFO_PATCHES,       /* those alone */
    INFO_SYSTEM_VALUES, /* an info_set */
} info_field_kind;

/* Describes a member, for those who write a summary out. */
typedef struct info_field {
    const char *name;
    size_t offset;
    info_field_kind kind;
    uint32_t stages; /* a bit for each that it means something in */
    ir_mode mode;    /* of the locations */
} info_field;

/* The field after `previous` (NULL at first) that applies to the stage. NULL after the last. */
const info_field *info_next_field(ir_stage stage, const info_field *previous);

static inline bool info_is_set(const info_field *field)
{
    return field->kind >= INFO_LOCATIONS;
}

/* The value of a field that is no set, and of one that is. */
uint32_t info_number(const shader_info *info, const info_field *field);
info_set info_members(const shader_info *info, const info_field *field);

#endif
