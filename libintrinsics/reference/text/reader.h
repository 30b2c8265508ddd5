/*
 * The reader's inside. A dump has one item a line, so the reader is a loop over lines (read.c) that
 * keeps its place in the tree, with a function for each kind of line.
 *
 * A function that meets a mistake calls reader_fail(), which does not return: the loop drops the
 * rest of the line and goes on, so that one run finds every mistake. All memory is in arenas, so
 * nothing needs unwinding. The text ends in a NUL, so nothing needs a bounds check.
 */
#ifndef TEXT_READER_H
#define TEXT_READER_H

#include <setjmp.h>

#include "base/span.h"
#include "base/suggest.h"
#include "text/text.h"
#include "text/words.h"

/* Stands in for the result of a line that failed, so that its uses cause no further messages. */
#define IR_BROKEN IR_MARK

/* A number that may be defined further down: in a phi or a goto. */
typedef struct reference {
    uint32_t number;
    ir_problem place;
    ir_instr **value; /* where the answer goes: one of these two */
    ir_block **block;
} reference;

/* The name of a function that may be declared further down. */
typedef struct function_reference {
    span name;
    ir_problem place;
    ir_function **function;
} function_reference;

/* What the reader knows about the function whose body it is in. */
typedef struct body_reader {
    ir_function *function; /* NULL outside one */
    arena scratch;
    ir_list *list; /* where the next block, if or loop goes */
    unsigned depth;
    uint32_t next_number, next_block_number; /* above those of the text */
    ir_instr **values;                       /* by number, for numbers that are dense */
    size_t value_capacity;
    map far_values, undefined, debug_names, blocks; /* by number */
    VECTOR(reference) references;
    size_t references_before_line;
    bool lost_a_definition; /* a line failed before its number was known */
    bool line_is_plain;     /* an instruction that no control flow depends on */
    VECTOR(ir_src) srcs;    /* of the instruction being read */
    map constant_indices;   /* by the id of an array deref whose index is printed as a number */
    bool has_marks, lacks_marks; /* div and con */
} body_reader;

/* What stands before the "=". */
typedef struct result {
    uint32_t number;
    uint8_t num_components, bit_size; /* 0, 0 on a line without a result */
    bool named;                       /* `number` has been read */
    bool divergent;
} result;

typedef struct reader {
    const char *at, *line_start, *end;
    uint32_t line;
    span log_prefix; /* what a logger put before each line */

    ir_problems *problems;
    jmp_buf next_line;
    bool lost;    /* the structure is in doubt, so reading stops */
    bool partial; /* a dropped line may have mattered to the control flow, or to another line */

    ir_shader *shader;
    arena scratch;
    map functions;
    VECTOR(function_reference) function_references;
    map spellings;            /* by type: a map from the spellings of its members */
    const ir_type *in_struct; /* whose declaration is open */
    buffer attributes;        /* of the function being declared */
    bool past_header, past_a_body;
    bool in_log; /* other text has followed the last body */
    body_reader body;
    result result; /* of the line being read */
} reader;

/* ---- scan.c ---- */

ir_problem reader_place(const reader *r, const char *at);
void reader_report(reader *r, ir_problem place, const char *format, ...) PRINTF_LIKE(3, 4);
/* At a mistake: if the dump was cut off in this line, says that instead and returns true. */
bool report_cut(reader *r);
/* Reports a mistake at `at`, and abandons the line. */
_Noreturn void reader_fail(reader *r, const char *at, const char *format, ...) PRINTF_LIKE(3, 4);
/* The same for "expected WHAT", naming what is there instead. */
_Noreturn void reader_expected(reader *r, const char *what);
/* The same for "unknown WHAT 'word'", with the nearest of the names offered. */
_Noreturn void reader_unknown(reader *r, const char *what, struct suggestions *near);

/* The next character that is not a blank. */
static inline char peek(reader *r)
{
    const char *at = r->at;
    while (*at == ' ' || *at == '\t')
        at++;
    r->at = at;
    return *at;
}

static inline bool accept_char(reader *r, char c)
{
    bool found = peek(r) == c;
    r->at += found;
    return found;
}

_Noreturn void reader_expected_char(reader *r, char c);

static inline void expect_char(reader *r, char c)
{
    if (!accept_char(r, c))
        reader_expected_char(r, c);
}

/* Text that ends in a letter does not match the start of a longer name. */
bool accept_text(reader *r, const char *text);
void expect_text(reader *r, const char *text);
/* The position of the one of `words` that comes next, or -1. */
int accept_one_of(reader *r, const char *const *words, size_t count);

/* Whether one of those characters is in the rest of the line. */
bool line_has(const reader *r, const char *characters);
/* Whether only blanks and a comment are left. */
bool at_line_end(reader *r);
void expect_line_end(reader *r);
/* To just after the next ")", which must be on the line. */
void skip_to_closing(reader *r);

/* Letters, digits and underscores. This and the next two may give nothing. */
span take_identifier(reader *r);
/* Up to a blank. */
span take_word(reader *r);
/* Up to a blank or one of `,|()`: a member of an index's type, such as 2D-MSAA. */
span take_spelling(reader *r);

uint32_t read_decimal(reader *r, const char *what);
/* Decimal or 0x, perhaps negative, and then in two's complement. */
uint64_t read_integer(reader *r, const char *what);
/* An integer that fits `bits` bits, signed or not; cut to those. */
uint64_t read_bits(reader *r, unsigned bits, const char *what);

/* ---- read_variable.c ---- */

/* A type's name ends at a blank or a ")". */
const ir_type *read_type(reader *r);
/* 0 if the word is no mode. */
ir_mode mode_named(span word);
void read_variable(reader *r);
void read_struct_start(reader *r);
void read_struct_line(reader *r);

/* ---- read_index.c ---- */

/* False if no member of the enum or bits type is spelt so. */
bool member_spelt(reader *r, intr_type type, span spelling, int64_t *value);
int64_t read_member(reader *r, intr_type type);
/* After the opening parenthesis. */
void read_indices(reader *r, ir_instr *intrinsic);

/* ---- read_body.c ---- */

void begin_body(reader *r, ir_function *function);
void read_body_line(reader *r);
/* After a line failed. */
void abandon_body_line(reader *r);
/* Reads "bN", now or when the function ends. */
void read_block_reference(reader *r, ir_block **block);

/* ---- read_value.c ---- */

/* "32x4 %5 =" */
void read_result(reader *r);
/* "32x4" */
void read_shape(reader *r, uint8_t *num_components, uint8_t *bit_size);
/* An instruction with the line's result. It is dropped unless it comes to add_instr(). */
ir_instr *new_instr(reader *r, ir_instr_kind kind, unsigned op, unsigned num_srcs);
/* The same, with the sources in r->body.srcs. */
ir_instr *new_instr_with_srcs(reader *r, ir_instr_kind kind, unsigned op);
void add_instr(reader *r, ir_instr *instr);
ir_instr *value_numbered(const reader *r, uint32_t number);
void report_undefined(reader *r, ir_problem place, uint32_t number, const char *where);
/* "%5", and the constant that may be shown after it. */
uint32_t read_value_number(reader *r);
/* The same, for a value that must be defined already. */
ir_instr *read_value(reader *r);
/* Adds to r->body.srcs. */
ir_src *read_src(reader *r);

/* ---- read_instr.c, read_deref.c, read_tex.c ---- */

ir_instr *read_instr(reader *r);
ir_instr *read_deref(reader *r, ir_deref_kind kind);
ir_instr *read_tex(reader *r);
/* Reads a name, and fills `function` when the shader ends. */
void read_function_reference(reader *r, ir_function **function);

/* ---- constant_index.c ---- */

/* Gives each array deref in body.constant_indices a constant to be its index. */
void attach_constant_indices(body_reader *body);

#endif
