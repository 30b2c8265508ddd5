/*
 * gather-info: writes the shader's summary into its header, where Mesa prints it too. The analysis
 * is in analysis/info.c, which lists the tables.
 */
#include "passes/registry.h"

#include "analysis/info.h"
#include "base/buffer.h"
#include "ir/location.h"

/* "0,15-17" */
static void write_ranges(buffer *text, const info_set *set)
{
    for (unsigned slot = 0; slot < IR_SLOT_END; slot++) {
        if (!info_set_has(set, slot))
            continue;
        bool extends = slot > 0 && info_set_has(set, slot - 1);
        if (extends && info_set_has(set, slot + 1))
            continue;
        if (text->length > 0)
            buffer_putc(text, extends ? '-' : ',');
        buffer_unsigned(text, slot);
    }
}

/* "0x00000000'00000000'08000000'00000000" */
static void write_words(buffer *text, const info_set *set)
{
    if (set->words[0] == 0 && set->words[1] == 0)
        return;
    for (unsigned i = 4; i-- > 0;) {
        unsigned word = (uint32_t)(set->words[i / 2] >> 32 * (i % 2));
        buffer_printf(text, "%s%08x", i == 3 ? "0x" : "'", word);
    }
}

static void write_members(buffer *text, info_field_kind kind, info_set members)
{
    uint64_t patches = members.words[IR_SLOT_PATCH0 / 64];
    if (kind == INFO_LOCATIONS)
        write_ranges(text, &members);
    else if (kind == INFO_SYSTEM_VALUES)
        write_words(text, &members);
    else if (patches != 0)
        buffer_hex(text, patches, 8);
}

/* Writes nothing for what is zero, false or empty. */
static void write_field(buffer *text, const shader_info *info, const info_field *field)
{
    if (info_is_set(field)) {
        write_members(text, field->kind, info_members(info, field));
        return;
    }
    uint32_t number = info_number(info, field);
    if (number == 0)
        return;
    if (field->kind == INFO_FLAG)
        buffer_puts(text, "true");
    else if (field->kind == INFO_MASK)
        buffer_hex(text, number, 2);
    else
        buffer_unsigned(text, number);
}

static bool run(pass_context *context)
{
    ir_shader *shader = context->shader;
    shader_info info = info_gather(shader);
    buffer text = {0};
    for (const info_field *field = NULL; (field = info_next_field(shader->stage, field));) {
        text.length = 0;
        write_field(&text, &info, field);
        ir_set_property(shader, field->name, text.length > 0 ? buffer_text(&text) : NULL);
    }
    buffer_free(&text);
    return false;
}

const pass pass_gather_info = {
    .name = "gather-info",
    .summary = "record in the header what the shader reads, writes and relies on",
    .tables = "adds_to_summary io_access offset_src read_deref_src write_deref_src "
              "reads_system_value writes_external_memory side_effect uses_discard "
              "uses_control_barrier uses_memory_barrier uses_wide_subgroup uses_resource_query "
              "uses_bindless uses_sample_qualifier uses_fbfetch quad_helpers",
    .run = run,
};
