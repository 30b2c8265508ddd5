/*
 * Reads the value of an index. The database says which values it has; words.h lists the few that
 * Mesa spells in a way of their own. A number is always accepted.
 */
#include "ir/location.h"
#include "text/reader.h"

/* ---- Members of the database's types ---- */

static map *spellings_of(reader *r, intr_type type)
{
    map *spellings = map_find_number(&r->spellings, type);
    if (spellings)
        return spellings;
    spellings = ARENA_NEW(&r->scratch, map);
    *map_slot_number(&r->scratch, &r->spellings, type) = spellings;
    /* Backwards, so that the first of two with one spelling wins. */
    for (unsigned i = intr_describe_type(type).num_members; i-- > 0;) {
        intr_member member = intr_member_at(type, i);
        *map_slot(&r->scratch, spellings, member.spelling, strlen(member.spelling)) =
            arena_copy(&r->scratch, &member, sizeof(member));
    }
    return spellings;
}

bool member_spelt(reader *r, intr_type type, span spelling, int64_t *value)
{
    const intr_member *member = map_find(spellings_of(r, type), spelling.text, spelling.length);
    if (member)
        *value = member->value;
    return member != NULL;
}

/* Returns only if the word is kept. */
static void unknown_member(reader *r, intr_type type, span word)
{
    intr_type_info info = intr_describe_type(type);
    const char *kind = info.kind == INTR_KIND_OF_FIELDS ? "field" : "value";
    const char *what = arena_printf(&r->scratch, "%s %s", info.name, kind);
    if (reader_keeps_value(r, what, word))
        return;
    struct suggestions near = suggestions_for(word.text, word.length);
    for (unsigned i = 0; i < info.num_members; i++)
        suggestions_offer(&near, intr_member_at(type, i).spelling);
    reader_unknown(r, what, &near);
}

void skip_unknown_value(reader *r, const char *separator)
{
    unsigned depth = 0;
    for (; *r->at && *r->at != '\n'; r->at++) {
        bool closes = *r->at == ')' || (*r->at == '>' && depth > 0);
        if (depth == 0 && (closes || strncmp(r->at, separator, strlen(separator)) == 0 ||
                           strncmp(r->at, ", ", 2) == 0))
            return;
        depth += (unsigned)((*r->at == '(' || *r->at == '<') - closes);
    }
}

int64_t read_member(reader *r, intr_type type)
{
    span word = take_spelling(r);
    int64_t value = 0;
    if (!member_spelt(r, type, word, &value))
        unknown_member(r, type, word);
    return value;
}

/* ---- Values, by type ---- */

static bool at_number(reader *r)
{
    return is_digit(peek(r)) || *r->at == '-';
}

static bool is_declared(intr_type type, const intr_type_info *info, uint64_t number)
{
    if (info->kind == INTR_KIND_OF_ENUM)
        return intr_member_of(type, (int64_t)number).name != NULL;
    for (unsigned i = 0; i < info->num_members; i++)
        number &= ~(uint64_t)intr_member_at(type, i).value;
    return number == 0;
}

/* Members may start with a digit, so they are tried before numbers. */
static uint64_t read_name_or_number(reader *r, intr_type type, const intr_type_info *info,
                                    unsigned width, const char *key)
{
    span word = take_spelling(r);
    int64_t value;
    if (member_spelt(r, type, word, &value))
        return (uint64_t)value & ir_bit_mask(width);
    if (info->kind == INTR_KIND_OF_BITS && (span_is(word, "none") || span_is(word, "NONE")))
        return 0;
    /* Mesa prints nothing at all for a bit that it has no name for. */
    if (word.length == 0 && info->kind == INTR_KIND_OF_BITS && r->from_mesa) {
        r->met_unknown = true;
        return 0;
    }
    r->at = word.text;
    uint64_t number = at_number(r) ? read_bits(r, width, key) : 0;
    /* Otherwise such a number is left to the validator, which lists the right ones. */
    bool is_newer = r->allow_unknown && !is_declared(type, info, number);
    if (word.length == 0 || r->at != span_end(word) || is_newer)
        unknown_member(r, type, word);
    r->at = span_end(word);
    r->spelt_otherwise |= r->from_mesa && number != 0;
    return number;
}

/* The value's bits, cut to `width`. */
static uint64_t read_by_type(reader *r, intr_type type, const intr_type_info *info, unsigned width,
                             const char *key)
{
    if (info->kind == INTR_KIND_OF_ENUM)
        return read_name_or_number(r, type, info, width, key);
    if (info->kind == INTR_KIND_OF_BITS) {
        uint64_t bits = 0;
        do
            bits |= read_name_or_number(r, type, info, width, key);
        while (accept_char(r, '|'));
        return bits;
    }
    if (info->kind == INTR_KIND_OF_BOOL && !at_number(r)) {
        bool value = accept_text(r, "true");
        if (!value && !accept_text(r, "false"))
            reader_expected(r, "true or false");
        return value;
    }
    return read_bits(r, info->kind == INTR_KIND_OF_BOOL ? 1 : width, key);
}

/* ---- Mesa's own spellings ---- */

static uint64_t read_channels(reader *r)
{
    span letters = take_identifier(r);
    uint64_t mask = 0;
    for (size_t i = 0; i < letters.length; i++) {
        const char *all = letters.text[0] < 'w' ? "abcdefghijklmnop" : "xyzw";
        const char *letter = strchr(all, letters.text[i]);
        if (!letter || mask >> (letter - all) != 0)
            reader_fail(r, letters.text + i, "a write mask names channels of '%s', in order", all);
        mask |= 1U << (letter - all);
    }
    return mask;
}

static uint64_t read_lane_pattern(reader *r, intr_op op)
{
    if (accept_text(r, "((id &")) {
        uint64_t mask = read_bits(r, 5, "the lane mask");
        expect_text(r, ") |");
        mask |= read_bits(r, 5, "the lane mask") << 5;
        expect_text(r, ") ^");
        return mask | read_bits(r, 5, "the lane mask") << 10;
    }
    if (intr_op_swizzle_spelling(op, 0) != INTR_SWIZZLE_SPELLING_QUAD ||
        strncmp(r->at, "0x", 2) == 0)
        return read_bits(r, 32, "swizzle_mask");
    uint64_t mask = 0;
    for (unsigned lane = 0; lane < 4; lane++, r->at++) {
        if (*r->at < '0' || *r->at > '3')
            reader_expected(r, "four digits from 0 to 3");
        mask |= (uint64_t)(*r->at - '0') << 2 * lane;
    }
    return mask;
}

/* "(x=0 y=1 z=0 w=0)" */
static uint64_t read_streams(reader *r)
{
    uint64_t streams = 0;
    for (unsigned i = 0; i < 4; i++) {
        expect_char(r, "xyzw"[i]);
        expect_char(r, '=');
        streams |= read_bits(r, 2, "a stream") << 2 * i;
    }
    expect_char(r, ')');
    return streams;
}

static uint64_t read_io_location(reader *r, intr_op op, unsigned width)
{
    span name = take_spelling(r);
    /* Mesa names the locations of a few drivers' intrinsics that read neither inputs nor outputs.
     */
    uint32_t modes = location_mode(op) ? location_mode(op) : IR_MODES_IO;
    for (; modes != 0; modes &= modes - 1) {
        int32_t location;
        if (ir_location_named(r->shader->stage, modes & -modes, name.text, name.length,
                              &location) &&
            (uint32_t)location <= ir_bit_mask(width)) {
            char storage[IR_LOCATION_NAME_SIZE];
            r->spelt_otherwise |=
                r->from_mesa && !span_is(name, ir_location_name(r->shader->stage, location_mode(op),
                                                                location, storage));
            return (uint64_t)location;
        }
    }
    if (!reader_keeps_value(r, "location", name))
        reader_fail(r, name.text, "'%.*s' is not a location that %s can reach in this stage",
                    SPAN_ARGS(name), intr_name(op));
    return 0;
}

/* "component=2 buffer=0 offset=16", as the 16 bits of the channel that it starts at, of four. */
static uint64_t read_capture(reader *r, unsigned first_channel)
{
    bool several = accept_text(r, "components=");
    if (!several)
        expect_text(r, "component=");
    const char *start = r->at;
    uint64_t first = read_bits(r, 2, "a component");
    uint64_t last = first;
    if (several) {
        expect_text(r, "..");
        last = read_decimal(r, "a component");
    }
    if (first < first_channel)
        reader_fail(r, start, "this list is for captures that start at component 2 or 3");
    if (last - first > 14)
        reader_fail(r, start, "the components of a capture must be in order, and at most 15");
    expect_text(r, "buffer=");
    uint64_t buffer_number = read_bits(r, 4, "a buffer");
    expect_text(r, "offset=");
    start = r->at;
    uint64_t offset = read_bits(r, 10, "an offset");
    if (offset % 4 != 0)
        reader_fail(r, start, "the offset of a capture must be a multiple of 4");
    return ((last - first + 1) | buffer_number << 4 | offset / 4 << 8) << 16 * first;
}

/* Until Mesa 26.1, the captures from components 2 and 3 have a list of their own. */
static uint64_t read_captures(reader *r, ir_instr *intrinsic, intr_index index)
{
    uint64_t captures = (uint64_t)IR_GET(io_xfb2, intrinsic) << 32;
    for (bool more = peek(r) != ')'; more; more = accept_char(r, ','))
        captures |= read_capture(r, index == INTR_INDEX_IO_XFB ? 0 : 2);
    expect_char(r, ')');
    if (index != INTR_INDEX_IO_XFB)
        return captures >> 32;
    intr_set_io_xfb2(intrinsic->op, intrinsic->indices, INTR_MAX_INDEX_WORDS,
                     (uint32_t)(captures >> 32));
    return (uint32_t)captures;
}

static uint64_t expect_one_of(reader *r, const char *const *words, size_t count, const char *what)
{
    int position = accept_one_of(r, words, count);
    if (position < 0)
        reader_expected(r, what);
    return (uint64_t)position;
}

/* After the "coopmat<" of "coopmat<float, SCOPE_SUBGROUP, 16, 16, A>". */
static uint64_t read_matrix_type(reader *r)
{
    uint64_t value = expect_one_of(r, matrix_element_words, COUNT_OF(matrix_element_words),
                                   "the type of an element");
    expect_char(r, ',');
    if (peek(r) == 'S' && strncmp(r->at, "SCOPE_", 6) == 0)
        r->at += 6;
    value |= (uint64_t)read_member(r, intr_index_type(INTR_INDEX_MEMORY_SCOPE)) << 5;
    expect_char(r, ',');
    value |= read_bits(r, 8, "the rows") << 8;
    expect_char(r, ',');
    value |= read_bits(r, 8, "the columns") << 16;
    expect_char(r, ',');
    value |= expect_one_of(r, matrix_use_words, COUNT_OF(matrix_use_words), "a use") << 24;
    expect_char(r, '>');
    return value;
}

bool accept_float_controls(reader *r, uint32_t *bits)
{
    *bits = 0;
    for (const char *end = r->at;; end = r->at, accept_char(r, ',')) {
        accept_text(r, "preserve:");
        int bit = accept_one_of(r, float_control_words, COUNT_OF(float_control_words));
        if (bit < 0 && !accept_text(r, "exact")) {
            r->at = end;
            return *bits != 0;
        }
        *bits |= bit < 0 ? FLOAT_CONTROLS_EXACT : 1U << bit;
    }
}

/* ---- Any value ---- */

/* Mesa prints the flags of both words of the IO semantics in one list. */
static bool set_second_io_flag(reader *r, ir_instr *intrinsic, span word)
{
    const intr_member *flag = map_find(spellings_of(r, intr_index_type(INTR_INDEX_IO_SEMANTICS2)),
                                       word.text, word.length);
    r->spelt_otherwise |= flag && peek(r) != ',' && *r->at != ')';
    return flag && intr_set_io_semantics2(intrinsic->op, intrinsic->indices, INTR_MAX_INDEX_WORDS,
                                          IR_GET(io_semantics2, intrinsic) | 1U << flag->offset);
}

/* "location=VARYING_SLOT_POS slots=1 mediump" */
static uint64_t read_fields(reader *r, ir_instr *intrinsic, intr_index index)
{
    intr_type type = intr_index_type(index);
    bool is_io = style_of_index(index) == STYLE_IO;
    uint64_t value = 0;
    while (peek(r) != ',' && *r->at != ')') {
        span word = take_identifier(r);
        const intr_member *field = map_find(spellings_of(r, type), word.text, word.length);
        if (!field && is_io && set_second_io_flag(r, intrinsic, word))
            continue;
        if (!field) {
            unknown_member(r, type, word);
            skip_unknown_value(r, " ");
            continue;
        }
        intr_type_info info = intr_describe_type(field->type);
        uint64_t bits = 1;
        if (is_io && field->width == 8 && accept_char(r, '(')) {
            bits = read_streams(r);
        } else if (info.kind != INTR_KIND_OF_BOOL || peek(r) == '=') {
            expect_char(r, '=');
            bits = is_io && field->offset == 0
                       ? read_io_location(r, intrinsic->op, field->width)
                       : read_by_type(r, field->type, &info, field->width, field->spelling);
        }
        value = (value & ~(ir_bit_mask(field->width) << field->offset)) | bits << field->offset;
    }
    return value;
}

uint64_t read_index_value(reader *r, ir_instr *intrinsic, intr_index index,
                          const intr_type_info *info)
{
    index_style style = style_of_index(index);
    if (is_matrix_type(index) && accept_char(r, '<')) {
        r->spelt_otherwise |= style != STYLE_MATRIX_TYPE;
        return read_matrix_type(r);
    }
    if (style == STYLE_CAPTURES && accept_char(r, '('))
        return read_captures(r, intrinsic, index);
    if (info->kind == INTR_KIND_OF_FIELDS && peek(r) != '=')
        return read_fields(r, intrinsic, index);
    expect_char(r, '=');
    if (style == STYLE_CHANNELS && !at_number(r))
        return read_channels(r);
    if (style == STYLE_LANE_PATTERN)
        return read_lane_pattern(r, intrinsic->op);
    return read_by_type(r, intr_index_type(index), info, info->width, intr_index_name(index));
}
