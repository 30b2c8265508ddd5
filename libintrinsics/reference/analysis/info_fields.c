/* The fields of a shader's summary, by name. */
#include "analysis/info.h"

#include "ir/location.h"

enum {
    ANY = INTR_STAGE_UNKNOWN,
    FRAGMENT = INTR_STAGE_FRAGMENT,
    GEOMETRY = INTR_STAGE_GEOMETRY,
    TESSELLATION = INTR_STAGE_TESS_CTRL | INTR_STAGE_TESS_EVAL,
};

#define FIELD(member, kind, stages) #member, offsetof(shader_info, member), kind, stages, 0
#define SLOTS(name, member, kind, stages, mode)                                                    \
    name, offsetof(shader_info, member), kind, stages, IR_MODE_SHADER_##mode

static const info_field fields[] = {
    {SLOTS("inputs_read", inputs_read.all, INFO_LOCATIONS, ANY, IN)},
    {SLOTS("outputs_written", outputs_written.all, INFO_LOCATIONS, ANY, OUT)},
    {SLOTS("outputs_read", outputs_read.all, INFO_LOCATIONS, ANY, OUT)},
    {SLOTS("inputs_read_indirectly", inputs_read.indirectly, INFO_LOCATIONS, ANY, IN)},
    {SLOTS("outputs_written_indirectly", outputs_written.indirectly, INFO_LOCATIONS, ANY, OUT)},
    {FIELD(system_values_read, INFO_SYSTEM_VALUES, ANY)},
    {FIELD(writes_memory, INFO_FLAG, ANY)},
    {FIELD(uses_control_barrier, INFO_FLAG, ANY)},
    {FIELD(uses_memory_barrier, INFO_FLAG, ANY)},
    {FIELD(uses_wide_subgroup_intrinsics, INFO_FLAG, ANY)},
    {FIELD(uses_texture_gather, INFO_FLAG, ANY)},
    {FIELD(uses_resource_info_query, INFO_FLAG, ANY)},
    {FIELD(uses_bindless, INFO_FLAG, ANY)},
    {FIELD(num_textures, INFO_COUNT, ANY)},
    {FIELD(num_images, INFO_COUNT, ANY)},
    {FIELD(bit_sizes_float, INFO_MASK, ANY)},
    {FIELD(bit_sizes_int, INFO_MASK, ANY)},
    {FIELD(uses_discard, INFO_FLAG, FRAGMENT)},
    {FIELD(uses_sample_shading, INFO_FLAG, FRAGMENT)},
    {FIELD(uses_sample_qualifier, INFO_FLAG, FRAGMENT)},
    {FIELD(uses_fbfetch_output, INFO_FLAG, FRAGMENT)},
    {FIELD(color_is_dual_source, INFO_FLAG, FRAGMENT)},
    {FIELD(needs_coarse_quad_helper_invocations, INFO_FLAG, FRAGMENT)},
    {FIELD(needs_full_quad_helper_invocations, INFO_FLAG, FRAGMENT)},
    {FIELD(uses_end_primitive, INFO_FLAG, GEOMETRY)},
    {FIELD(active_stream_mask, INFO_MASK, GEOMETRY)},
    {SLOTS("patch_inputs_read", inputs_read.all, INFO_PATCHES, TESSELLATION, IN)},
    {SLOTS("patch_outputs_written", outputs_written.all, INFO_PATCHES, TESSELLATION, OUT)},
    {SLOTS("patch_outputs_read", outputs_read.all, INFO_PATCHES, TESSELLATION, OUT)},
};

const info_field *info_next_field(ir_stage stage, const info_field *previous)
{
    for (size_t i = previous ? (size_t)(previous - fields) + 1 : 0; i < COUNT_OF(fields); i++) {
        if (fields[i].stages >> stage & 1)
            return &fields[i];
    }
    return NULL;
}

static const void *value_of(const shader_info *info, const info_field *field)
{
    return (const char *)info + field->offset;
}

uint32_t info_number(const shader_info *info, const info_field *field)
{
    const void *value = value_of(info, field);
    return field->kind == INFO_FLAG ? *(const bool *)value : *(const uint32_t *)value;
}

info_set info_members(const shader_info *info, const info_field *field)
{
    const info_set *all = value_of(info, field);
    if (field->kind == INFO_SYSTEM_VALUES)
        return *all;
    _Static_assert(IR_SLOT_PATCH0 == 64 && IR_SLOT_END < 128, "the second word has the rest");
    uint64_t rest = all->words[1] & ir_bit_mask(IR_SLOT_END - 64);
    uint64_t patches = ir_bit_mask(IR_SLOT_VAR0_16BIT - 64);
    if (field->kind == INFO_PATCHES)
        return (info_set){{0, rest & patches}};
    return (info_set){{all->words[0], rest & ~patches}};
}
