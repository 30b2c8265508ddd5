/* A summary as the lines of a shader's header, in the form that Mesa prints. */
#include "analysis/info.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "ir/location.h"

/* ---- Writing ---- */

/* "0,15-17". No range goes on into the next word, which starts with the locations of patches. */
static void write_ranges(buffer *text, const info_set *set)
{
    for (unsigned first = 0; first < IR_SLOT_END; first += 64) {
        uint64_t members = set->words[first / 64];
        uint64_t follows = members << 1;
        for (uint64_t ends = members & ~(follows & members >> 1); ends != 0; ends &= ends - 1) {
            unsigned bit = (unsigned)__builtin_ctzll(ends);
            if (text->length > 0)
                buffer_putc(text, follows >> bit & 1 ? '-' : ',');
            buffer_unsigned(text, first + bit);
        }
    }
}

/* "0x00000000'00000000'08000000'00000000" */
static void write_words(buffer *text, const info_set *set)
{
    if (set->words[0] == 0 && set->words[1] == 0)
        return;
    for (unsigned i = 4; i-- > 0;) {
        buffer_puts(text, i == 3 ? "0x" : "'");
        buffer_hex_digits(text, set->words[i / 2] >> 32 * (i % 2), 8);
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

void info_write_header(const shader_info *info, ir_shader *shader)
{
    buffer text = {0};
    for (const info_field *field = NULL; (field = info_next_field(shader->stage, field));) {
        text.length = 0;
        write_field(&text, info, field);
        ir_set_property(shader, field->name, text.length > 0 ? buffer_text(&text) : NULL);
    }
    buffer_free(&text);
}

/* ---- Reading ---- */

static void add_ranges(info_set *set, const char *text)
{
    for (char *end = NULL; isdigit((unsigned char)*text); text = end + strspn(end, ", ")) {
        uint64_t first = strtoull(text, &end, 10);
        uint64_t last = *end == '-' ? strtoull(end + 1, &end, 10) : first;
        for (uint64_t slot = first; slot <= last && slot < IR_SLOT_END; slot++)
            info_set_add(set, slot);
    }
}

/* Hexadecimal digits, whose lowest bit stands for the member `first`. */
static void add_words(info_set *set, const char *text, uint64_t first)
{
    for (size_t i = strlen(text); i-- > 0;) {
        if (!isxdigit((unsigned char)text[i]))
            continue;
        unsigned long digit = strtoul((char[]){text[i], 0}, NULL, 16);
        for (unsigned bit = 0; bit < 4; bit++, first++) {
            if (digit >> bit & 1)
                info_set_add(set, first);
        }
    }
}

void info_add_header(shader_info *info, const ir_shader *shader)
{
    for (const info_field *field = NULL; (field = info_next_field(shader->stage, field));) {
        const char *text = ir_property_text(shader, field->name);
        if (!text)
            continue;
        void *value = (char *)info + field->offset;
        if (field->kind == INFO_FLAG)
            *(bool *)value |= ir_property_number(shader, field->name, 0) != 0;
        else if (field->kind == INFO_MASK)
            *(uint32_t *)value |= (uint32_t)ir_property_number(shader, field->name, 0);
        else if (field->kind == INFO_LOCATIONS)
            add_ranges(value, text);
        else if (info_is_set(field))
            add_words(value, text, field->kind == INFO_PATCHES ? IR_SLOT_PATCH0 : 0);
    }
}
