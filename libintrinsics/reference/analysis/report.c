/* Writes the analyses' results as JSON. Every name is an identifier, so nothing needs escaping. */
#include "analysis/report.h"

#include <ctype.h>

#include "analysis/info.h"
#include "ir/location.h"

/* Adds a comma, unless the list or object has just been opened. */
static void start_item(buffer *out)
{
    char last = out->bytes[out->length - 1];
    if (last != '[' && last != '{')
        buffer_puts(out, ", ");
}

static void write_divergent_values(buffer *out, const ir_function *function)
{
    ir_foreach_block (block, function) {
        ir_foreach_instr (instr, block) {
            bool may_differ = !function->divergence_known || (instr->flags & IR_DIVERGENT);
            if (ir_has_result(instr) && may_differ) {
                start_item(out);
                buffer_unsigned(out, instr->number);
            }
        }
    }
}

void analysis_report_divergence(buffer *out, ir_shader *shader, divergence_options options)
{
    divergence_analyse(shader, options);
    buffer_puts(out, "{\"divergent\": [");
    const ir_function *entrypoint = ir_entrypoint(shader);
    if (entrypoint)
        write_divergent_values(out, entrypoint);
    buffer_puts(out, "]}\n");
}

static void write_system_value(buffer *out, unsigned value)
{
    const char *name = intr_name_of_system_value((intr_system_value_t)value);
    buffer_puts(out, "SYSTEM_VALUE_");
    if (!name)
        buffer_unsigned(out, value);
    for (; name && *name; name++)
        buffer_putc(out, (char)toupper((unsigned char)*name));
}

static void write_set(buffer *out, ir_stage stage, const info_field *field, info_set members)
{
    buffer_putc(out, '[');
    for (unsigned member = 0; member < INFO_SET_LIMIT; member++) {
        if (!info_set_has(&members, member))
            continue;
        char storage[IR_LOCATION_NAME_SIZE];
        start_item(out);
        buffer_putc(out, '"');
        if (field->kind == INFO_SYSTEM_VALUES)
            write_system_value(out, member);
        else
            buffer_puts(out, ir_location_name(stage, field->mode, (int32_t)member, storage));
        buffer_putc(out, '"');
    }
    buffer_putc(out, ']');
}

void analysis_report_info(buffer *out, ir_shader *shader)
{
    shader_info info = info_gather(shader);
    buffer_putc(out, '{');
    for (const info_field *field = NULL; (field = info_next_field(shader->stage, field));) {
        start_item(out);
        buffer_printf(out, "\"%s\": ", field->name);
        if (info_is_set(field))
            write_set(out, shader->stage, field, info_members(&info, field));
        else if (field->kind == INFO_FLAG)
            buffer_puts(out, info_number(&info, field) ? "true" : "false");
        else
            buffer_unsigned(out, info_number(&info, field));
    }
    buffer_puts(out, "}\n");
}
