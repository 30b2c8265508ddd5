/*
 * Reads the list of an intrinsic's indices, by the names that the database gives them. One that is
 * left out has its default, unless that would be a guess at what the call does.
 */
#include <ctype.h>
#include <strings.h>

#include "text/reader.h"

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
    uint64_t bits = read_index_value(r, intrinsic, index, &info);
    int64_t value = info.is_signed ? ir_sign_extend(bits, info.width) : (int64_t)bits;
    if (!intr_write_index(intrinsic->op, intrinsic->indices, INTR_MAX_INDEX_WORDS, index, value) &&
        !r->met_unknown)
        reader_fail(r, key.text, "'%.*s' cannot have this value", SPAN_ARGS(key));
}

static bool accept_float_control_index(reader *r, ir_instr *intrinsic, bool *given)
{
    int slot = intr_index_slot(intrinsic->op, INTR_INDEX_FP_MATH_CTRL);
    uint32_t bits = 0;
    if (slot < 0 || given[slot] ||
        !(accept_text(r, NO_FLOAT_CONTROLS) || accept_float_controls(r, &bits)))
        return false;
    given[slot] = true;
    return intr_set_fp_math_ctrl(intrinsic->op, intrinsic->indices, INTR_MAX_INDEX_WORDS, bits);
}

static void read_list(reader *r, ir_instr *intrinsic, bool *given)
{
    unsigned next = 0;
    do {
        if (accept_float_control_index(r, intrinsic, given))
            continue;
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
    static const intr_index departures[] = {INTR_INDEX_WRITE_MASK, INTR_INDEX_DIVERGENT};
    intr_default_indices(intrinsic->op, intrinsic->indices, intr_num_index_words(intrinsic->op));
    for (size_t i = 0; i < COUNT_OF(departures); i++) {
        if (ir_has_index(intrinsic, departures[i]))
            intr_write_index(intrinsic->op, intrinsic->indices, INTR_MAX_INDEX_WORDS, departures[i],
                             value_when_left_out(intrinsic, departures[i]));
    }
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
