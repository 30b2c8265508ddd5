/* Prints the indices of an intrinsic, as the database spells them. read_index.c is the reverse. */
#include <ctype.h>

#include "ir/location.h"
#include "text/printer.h"

/* ---- Values, by type ---- */

static void print_bits(buffer *out, intr_type type, uint64_t bits, char separator, const char *none)
{
    if (bits == 0)
        buffer_puts(out, none);
    for (unsigned i = 0; bits != 0; i++) {
        intr_member member = intr_member_at(type, i);
        uint64_t mask = (uint64_t)member.value;
        if (!member.name) {
            buffer_hex(out, bits, 1);
            return;
        }
        /* A member of several bits is a shorthand for others. */
        if (!(bits & mask) || (mask & (mask - 1)) != 0)
            continue;
        buffer_puts(out, member.spelling);
        bits &= ~mask;
        if (bits != 0)
            buffer_putc(out, separator);
    }
}

/* Mesa puts "readonly" ahead of "writeonly", though its bit is the higher. */
void print_access(buffer *out, uint32_t access, char separator)
{
    intr_type type = intr_index_type(INTR_INDEX_ACCESS);
    uint32_t first = access & ((INTR_ACCESS_NON_READABLE - 1) | INTR_ACCESS_NON_WRITEABLE);
    print_bits(out, type, first, separator, access ? "" : "none");
    if (first != 0 && first != access)
        buffer_putc(out, separator);
    print_bits(out, type, access & ~first, separator, "");
}

void print_enum(buffer *out, intr_type type, int64_t value)
{
    const char *spelling = intr_member_of(type, value).spelling;
    if (spelling)
        buffer_puts(out, spelling);
    else
        buffer_signed(out, value);
}

/* Mesa prints every word as signed, so that all ones is -1. */
static void print_number(buffer *out, int64_t value, unsigned width)
{
    buffer_signed(out, width == 32 ? ir_sign_extend((uint32_t)value, 32) : value);
}

static void print_by_type(buffer *out, intr_type type, const intr_type_info *info, int64_t value)
{
    if (info->kind == INTR_KIND_OF_ENUM)
        print_enum(out, type, value);
    else if (info->kind == INTR_KIND_OF_BITS)
        print_bits(out, type, (uint64_t)value, '|', "0");
    else
        print_number(out, value, info->width);
}

/* ---- Mesa's own spellings ---- */

static void print_channels(buffer *out, const ir_instr *intrinsic, uint64_t mask)
{
    const char *letters =
        channel_letters(mask >> 4 ? IR_MAX_COMPONENTS : ir_intrinsic_width(intrinsic));
    if (mask >> IR_MAX_COMPONENTS) {
        buffer_hex(out, mask, 1);
        return;
    }
    for (; mask != 0; mask &= mask - 1)
        buffer_putc(out, letters[__builtin_ctzll(mask)]);
}

static void print_lane_pattern(buffer *out, intr_op op, uint32_t mask)
{
    bool quad = intr_op_swizzle_spelling(op, 0) == INTR_SWIZZLE_SPELLING_QUAD;
    if (mask >> (quad ? 8 : 15))
        buffer_hex(out, mask, 1);
    else if (quad)
        buffer_printf(out, "%u%u%u%u", mask & 3, mask >> 2 & 3, mask >> 4 & 3, mask >> 6);
    else
        buffer_printf(out, "((id & %u) | %u) ^ %u", mask & 31, mask >> 5 & 31, mask >> 10);
}

static void print_semantics(buffer *out, intr_type type, uint64_t bits)
{
    if (bits != 0 && !(bits & (INTR_MEMORY_SEMANTICS_ACQUIRE | INTR_MEMORY_SEMANTICS_RELEASE)))
        buffer_puts(out, "NONE|");
    print_bits(out, type, bits, '|', "NONE");
}

void print_float_controls(buffer *out, uint32_t bits)
{
    bool exact = (bits & FLOAT_CONTROLS_EXACT) == FLOAT_CONTROLS_EXACT;
    const char *separator = exact ? ", " : "";
    buffer_puts(out, exact ? "exact" : bits == 0 ? NO_FLOAT_CONTROLS : "");
    for (unsigned rest = exact ? 0 : bits & FLOAT_CONTROLS_EXACT; rest != 0; rest &= rest - 1) {
        buffer_printf(out, "%s%s", separator, float_control_words[__builtin_ctz(rest)]);
        separator = ", ";
    }
    const char *title = "preserve:";
    for (unsigned rest = bits & ~(unsigned)FLOAT_CONTROLS_EXACT; rest != 0; rest &= rest - 1) {
        buffer_printf(out, "%s%s%s", separator, title, float_control_words[__builtin_ctz(rest)]);
        separator = ",";
        title = "";
    }
}

static void print_captures(buffer *out, intr_index index, uint32_t bits)
{
    const char *separator = "";
    buffer_putc(out, '(');
    for (unsigned first = index == INTR_INDEX_IO_XFB ? 0 : 2; bits != 0; bits >>= 16, first++) {
        unsigned count = bits & 15;
        if (count == 0)
            continue;
        buffer_printf(out, "%scomponent%s=%u", separator, count > 1 ? "s" : "", first);
        if (count > 1)
            buffer_printf(out, "..%u", first + count - 1);
        buffer_printf(out, " buffer=%u offset=%u", bits >> 4 & 15, (bits >> 8 & 255) * 4);
        separator = ", ";
    }
    buffer_putc(out, ')');
}

/* False if it has no such name. */
static bool print_matrix_type(buffer *out, uint32_t bits)
{
    const char *scope = intr_spelling_of_scope(bits >> 5 & 7);
    if ((bits & 31) >= COUNT_OF(matrix_element_words) || !scope ||
        bits >> 24 >= COUNT_OF(matrix_use_words))
        return false;
    buffer_printf(out, "coopmat<%s, SCOPE_%s, %u, %u, %s>", matrix_element_words[bits & 31], scope,
                  bits >> 8 & 255, bits >> 16 & 255, matrix_use_words[bits >> 24]);
    return true;
}

/* ---- Indices ---- */

static void print_field(buffer *out, const intr_member *field, uint64_t bits)
{
    intr_type_info info = intr_describe_type(field->type);
    if (info.kind == INTR_KIND_OF_BOOL && bits == 0)
        return;
    buffer_putc(out, ' ');
    buffer_puts(out, field->spelling);
    if (info.kind == INTR_KIND_OF_BOOL)
        return;
    buffer_putc(out, '=');
    print_by_type(out, field->type, &info,
                  info.is_signed ? ir_sign_extend(bits, field->width) : (int64_t)bits);
}

static void print_fields(buffer *out, intr_type type, const intr_type_info *info, uint64_t value)
{
    for (unsigned i = 0; i < info->num_members; i++) {
        intr_member field = intr_member_at(type, i);
        print_field(out, &field, field_bits(value, &field));
    }
}

static void print_io(const printer *p, const ir_instr *instr, intr_type type, uint64_t value)
{
    ir_mode mode = location_mode(instr->op);
    char storage[IR_LOCATION_NAME_SIZE];
    buffer_puts(p->out, " location=");
    buffer_puts(p->out, ir_location_name(p->shader->stage, mode,
                                         (int32_t)IR_GET(io_semantics_location, instr), storage));
    buffer_puts(p->out, " slots=");
    buffer_unsigned(p->out, IR_GET(io_semantics_num_slots, instr));

    /* Those were the first two fields. Of the rest, all are flags but the streams. */
    for (unsigned i = 2;; i++) {
        intr_member field = intr_member_at(type, i);
        if (!field.name || value >> field.offset == 0)
            break;
        if (field.width == 1)
            print_field(p->out, &field, field_bits(value, &field));
    }
    unsigned streams = IR_GET(io_semantics_gs_streams, instr);
    if (streams != 0 || (p->shader->stage == IR_STAGE_GEOMETRY &&
                         intr_op_io_access(instr->op, 0) == INTR_IO_ACCESS_STORE_OUTPUT))
        buffer_printf(p->out, " gs_streams(x=%u y=%u z=%u w=%u)", streams & 3, streams >> 2 & 3,
                      streams >> 4 & 3, streams >> 6);
    intr_type more = intr_index_type(INTR_INDEX_IO_SEMANTICS2);
    intr_type_info info = intr_describe_type(more);
    print_fields(p->out, more, &info, IR_GET(io_semantics2, instr));
}

/* An index without a spelling of its own is written in lower case. */
static void print_key(buffer *out, intr_index index)
{
    const char *spelling = intr_index_spelling(index);
    size_t length = strlen(spelling);
    char *key = memcpy(buffer_extend(out, length), spelling, length);
    if (strcmp(spelling, intr_index_name(index)) != 0)
        return;
    for (size_t i = 0; i < length; i++)
        key[i] = (char)tolower((unsigned char)key[i]);
}

static void print_index_value(buffer *out, const ir_instr *instr, intr_index index, int64_t value)
{
    intr_type type = intr_index_type(index);
    intr_type_info info = intr_describe_type(type);
    index_style style = style_of_index(index);
    if (info.kind == INTR_KIND_OF_FIELDS && style == STYLE_BY_TYPE) {
        print_fields(out, type, &info, (uint64_t)value);
        return;
    }
    buffer_putc(out, '=');
    if (style == STYLE_NUMBER)
        print_number(out, value, info.width);
    else if (style == STYLE_TRUE_FALSE)
        buffer_puts(out, value ? "true" : "false");
    else if (style == STYLE_CHANNELS)
        print_channels(out, instr, (uint64_t)value);
    else if (style == STYLE_LANE_PATTERN)
        print_lane_pattern(out, instr->op, (uint32_t)value);
    else if (style == STYLE_ACCESS)
        print_access(out, (uint32_t)value, '|');
    else if (style == STYLE_SEMANTICS)
        print_semantics(out, type, (uint64_t)value);
    else
        print_by_type(out, type, &info, value);
}

static void print_index(const printer *p, const ir_instr *instr, intr_index index, int64_t value)
{
    index_style style = style_of_index(index);
    if (style == STYLE_MATRIX_TYPE && print_matrix_type(p->out, (uint32_t)value))
        return;
    if (style == STYLE_FLOAT_CONTROLS && (uint64_t)value >> COUNT_OF(float_control_words) == 0) {
        print_float_controls(p->out, (uint32_t)value);
        return;
    }
    print_key(p->out, index);
    if (style == STYLE_IO)
        print_io(p, instr, intr_index_type(index), (uint64_t)value);
    else if (style == STYLE_CAPTURES)
        print_captures(p->out, index, (uint32_t)value);
    else
        print_index_value(p->out, instr, index, value);
}

static bool print_as_written(buffer *out, const ir_instr *intrinsic)
{
    const ir_wording *wording = intrinsic->wording;
    if (!wording || !wording->detail || wording->op != intrinsic->op ||
        memcmp(wording->indices, intrinsic->indices, ir_payload_size(intrinsic)) != 0)
        return false;
    buffer_puts(out, *wording->detail == '(' ? " " : "");
    buffer_puts(out, wording->detail);
    return true;
}

void print_indices(const printer *p, const ir_instr *intrinsic)
{
    if (print_as_written(p->out, intrinsic))
        return;
    bool any = false;
    for (unsigned i = 0, count = intr_num_indices(intrinsic->op); i < count; i++) {
        intr_index index = intr_index_at(intrinsic->op, i);
        int64_t value =
            intr_read_index(intrinsic->op, intrinsic->indices, INTR_MAX_INDEX_WORDS, index);
        if (!is_index_printed(intrinsic, i))
            continue;
        buffer_add(p->out, any ? ", " : " (", 2);
        print_index(p, intrinsic, index, value);
        any = true;
    }
    if (any)
        buffer_putc(p->out, ')');
}
