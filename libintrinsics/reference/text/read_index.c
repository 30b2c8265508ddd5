/*
 * Reads the indices of an intrinsic. The database says what each is called and which values it
 * has; words.h lists the few that Mesa spells in a way of their own. A number is always accepted,
 * and an index that is left out has its default, unless that would be a guess at what the call
 * does.
 */
#include <ctype.h>
#include <strings.h>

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

/* Passes over whatever belongs to an unknown word, up to a `separator` outside its brackets. */
static void skip_unknown_value(reader *r, const char *separator)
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
    if (word.length == 0 || r->at != span_end(word))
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

/* "component=2 buffer=0 offset=16", as the 16 bits of the channel that it starts at. */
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
    if (first - first_channel > 1 || last - first > 14)
        reader_fail(r, start, "this list is for captures that start at component %u or %u",
                    first_channel, first_channel + 1);
    expect_text(r, "buffer=");
    uint64_t buffer_number = read_bits(r, 4, "a buffer");
    expect_text(r, "offset=");
    start = r->at;
    uint64_t offset = read_bits(r, 10, "an offset");
    if (offset % 4 != 0)
        reader_fail(r, start, "the offset of a capture must be a multiple of 4");
    return ((last - first + 1) | buffer_number << 4 | offset / 4 << 8)
           << 16 * (first - first_channel);
}

static uint64_t read_captures(reader *r, intr_index index)
{
    uint64_t captures = 0;
    if (accept_char(r, ')'))
        return 0;
    do
        captures |= read_capture(r, index == INTR_INDEX_IO_XFB ? 0 : 2);
    while (accept_char(r, ','));
    expect_char(r, ')');
    return captures;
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

/* ---- Indices ---- */

/* "location=VARYING_SLOT_POS slots=1 mediump" */
static uint64_t read_fields(reader *r, intr_op op, intr_index index)
{
    intr_type type = intr_index_type(index);
    bool is_io = style_of_index(index) == STYLE_IO;
    uint64_t value = 0;
    while (peek(r) != ',' && *r->at != ')') {
        span word = take_identifier(r);
        const intr_member *field = map_find(spellings_of(r, type), word.text, word.length);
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
                       ? read_io_location(r, op, field->width)
                       : read_by_type(r, field->type, &info, field->width, field->spelling);
        }
        value = (value & ~(ir_bit_mask(field->width) << field->offset)) | bits << field->offset;
    }
    return value;
}

static uint64_t read_index_value(reader *r, intr_op op, intr_index index,
                                 const intr_type_info *info)
{
    index_style style = style_of_index(index);
    if (style == STYLE_CAPTURES && accept_char(r, '('))
        return read_captures(r, index);
    if (info->kind == INTR_KIND_OF_FIELDS && peek(r) != '=')
        return read_fields(r, op, index);
    expect_char(r, '=');
    if (style == STYLE_CHANNELS && !at_number(r))
        return read_channels(r);
    if (style == STYLE_LANE_PATTERN)
        return read_lane_pattern(r, op);
    return read_by_type(r, intr_index_type(index), info, info->width, intr_index_name(index));
}

static bool is_key(span key, const char *spelling)
{
    return strncasecmp(key.text, spelling, key.length) == 0 && spelling[key.length] == '\0';
}

/* Returns only if the index is kept. */
static void unknown_index(reader *r, intr_op op, const char *start)
{
    span key = {start, strcspn(start, "=,()<: \t\n")};
    r->at = start;
    if (key.length == 0)
        reader_expected(r, "the name of an index");
    if (reader_keeps(r, "index", key)) {
        skip_unknown_value(r, ", ");
        return;
    }
    const char *known = "";
    for (unsigned i = 0; i < intr_num_indices(op); i++) {
        char *all = arena_printf(&r->scratch, "%s%s%s", known, i ? ", " : "",
                                 intr_index_spelling(intr_index_at(op, i)));
        for (char *c = all; *c; c++)
            *c = (char)tolower((unsigned char)*c);
        known = all;
    }
    reader_fail(r, key.text, "%s has no index '%.*s'; it has %s", intr_name(op), SPAN_ARGS(key),
                *known ? known : "none");
}

/* Its position, or -1. Mesa prints them in order, so the search starts at `first`. */
static int find_index(intr_op op, span key, unsigned first)
{
    unsigned count = intr_num_indices(op);
    for (unsigned i = first; i < first + count; i++) {
        intr_index index = intr_index_at(op, i % count);
        if (is_key(key, intr_index_spelling(index)) || is_key(key, intr_index_name(index)) ||
            (is_matrix_type(index) && span_is(key, "coopmat")))
            return (int)(i % count);
    }
    return -1;
}

/* No value of these is the usual one. */
static void need_essential_indices(reader *r, intr_op op, const bool *given)
{
    static const intr_index essential[] = {INTR_INDEX_ATOMIC_OP, INTR_INDEX_REDUCTION_OP,
                                           INTR_INDEX_IMAGE_DIM, INTR_INDEX_IO_SEMANTICS};
    for (size_t i = 0; i < COUNT_OF(essential); i++) {
        int slot = intr_index_slot(op, essential[i]);
        if (slot >= 0 && !given[slot])
            reader_fail(r, r->at, "%s is missing the index %s, which has no default", intr_name(op),
                        intr_index_name(essential[i]));
    }
}

static void read_index(reader *r, ir_instr *intrinsic, intr_index index, span key)
{
    intr_type_info info = intr_describe_type(intr_index_type(index));
    bool keyless = is_matrix_type(index) && accept_char(r, '<');
    r->spelt_otherwise |= keyless && style_of_index(index) != STYLE_MATRIX_TYPE;
    uint64_t bits =
        keyless ? read_matrix_type(r) : read_index_value(r, intrinsic->op, index, &info);
    int64_t value = info.is_signed ? ir_sign_extend(bits, info.width) : (int64_t)bits;
    if (!intr_write_index(intrinsic->op, intrinsic->indices, INTR_MAX_INDEX_WORDS, index, value) &&
        !r->met_unknown)
        reader_fail(r, key.text, "'%.*s' cannot have this value", SPAN_ARGS(key));
}

static void read_list(reader *r, ir_instr *intrinsic, bool *given)
{
    unsigned next = 0;
    do {
        span key = take_identifier(r);
        int position = *r->at == '-' ? -1 : find_index(intrinsic->op, key, next);
        if (position < 0) {
            unknown_index(r, intrinsic->op, key.text);
            continue;
        }
        r->spelt_otherwise |= r->from_mesa && (unsigned)position < next;
        next = (unsigned)position + 1;
        intr_index index = intr_index_at(intrinsic->op, (unsigned)position);
        int slot = intr_index_slot(intrinsic->op, index);
        if (given[slot])
            reader_fail(r, key.text, "the index '%.*s' is given twice", SPAN_ARGS(key));
        given[slot] = true;
        read_index(r, intrinsic, index, key);
    } while (accept_char(r, ','));
    expect_char(r, ')');
    if (!r->met_unknown)
        need_essential_indices(r, intrinsic->op, given);
}

static void set_defaults(ir_instr *intrinsic)
{
    intr_op op = intrinsic->op;
    intr_default_indices(op, intrinsic->indices, intr_num_index_words(op));
    /* A store that is written without its mask means all of its value, not none of it. */
    const ir_instr *value = ir_has_index(intrinsic, INTR_INDEX_WRITE_MASK)
                                ? ir_src_with_role(intrinsic, INTR_ROLE_VALUE)
                                : NULL;
    if (value)
        intr_set_write_mask(op, intrinsic->indices, INTR_MAX_INDEX_WORDS,
                            (uint32_t)ir_bit_mask(value->num_components));
}

/* Each release prints the indices that it has, which need not be those that the printer would. */
static bool has_other_indices(const reader *r, const ir_instr *intrinsic, const bool *given)
{
    for (unsigned i = 0, count = intr_num_indices(intrinsic->op); i < count; i++) {
        bool is_given = given[intr_index_slot(intrinsic->op, intr_index_at(intrinsic->op, i))];
        if (is_given != is_index_printed(intrinsic, i) && (is_given || r->from_mesa))
            return true;
    }
    return false;
}

void read_indices(reader *r, ir_instr *intrinsic)
{
    bool given[INTR_MAX_INDEX_WORDS] = {false};
    const char *start = r->at;
    set_defaults(intrinsic);
    /* Where Mesa leaves out a call's only index, it still closes the list. */
    r->spelt_otherwise = intr_num_indices(intrinsic->op) == 1 && !is_index_printed(intrinsic, 0) &&
                         accept_char(r, ')');
    if (peek(r) == '(' && strncmp(r->at, "(pass_flags:", strlen("(pass_flags:")) != 0 &&
        accept_char(r, '(') && !accept_char(r, ')'))
        read_list(r, intrinsic, given);
    if (!r->spelt_otherwise && !has_other_indices(r, intrinsic, given))
        return;
    span text = span_trim(span_between(start, r->at));
    ir_wording *wording = wording_of(r, intrinsic);
    wording->detail = arena_strndup(&r->shader->arena, text.text, text.length);
    wording->op = intrinsic->op;
    memcpy(wording->indices, intrinsic->indices, ir_payload_size(intrinsic));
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
