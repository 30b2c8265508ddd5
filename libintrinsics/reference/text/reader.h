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

/* A function that may be declared further down. */
typedef struct function_reference {
    span words; /* its name, and in a call perhaps that of the first parameter */
    ir_problem place;
    const ir_instr *call; /* or NULL */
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
    map far_values, undefined, blocks; /* by number */
    VECTOR(reference) references;
    size_t references_before_line;
    bool lost_a_definition; /* a line failed before its number was known */
    bool line_is_plain;     /* an instruction that no control flow depends on */
    VECTOR(ir_src) srcs;    /* of the instruction being read */
    span modes;             /* of the deref being read */
    map constant_indices;   /* by the id of an array deref whose index is printed as a number */
    bool has_marks, lacks_marks; /* div and con */
} body_reader;

/* What stands before the "=". */
typedef struct result {
    uint32_t number;
    uint8_t num_components, bit_size; /* 0, 0 on a line without a result */
    bool named;                       /* `number` has been read */
    bool divergent;
    span debug_name;
} result;

typedef struct reader {
    const char *at, *line_start, *end;
    uint32_t line;
    ir_dump *dump;
    bool allow_unknown;
    bool spelt_otherwise; /* the indices of this line would not print back as they are written */
    bool met_unknown, refused_unknown; /* a word of this line that the database lacks */

    ir_problems *problems;
    jmp_buf next_line;
    bool lost;    /* the structure is in doubt, so reading stops */
    bool partial; /* a dropped line may have mattered to the control flow, or to another line */

    ir_shader *shader;
    arena scratch;
    map functions;             /* by name: the latest to have it */
    map overloads;             /* by a hash of the name and the parameters, as names may repeat */
    map doubtful_declarations; /* see read_variable.c */
    VECTOR(function_reference) function_references;
    map spellings;            /* by type: a map from the spellings of its members */
    const ir_type *in_struct; /* whose declaration is open */
    buffer text;              /* for putting a string together */
    bool past_header, past_a_body;
    bool has_unknown_qualifiers; /* some variable has a `head` */
    bool in_free_text; /* the header has had a name or a label, which may be of several lines */
    bool from_mesa;    /* the header has a line that Mesa always prints, so nothing is shorthand */
    bool in_log;       /* other text has followed the last body */
    body_reader body;
    result result; /* of the line being read */
} reader;

/* ---- scan.c ---- */

ir_problem reader_place(const reader *r, const char *at);
#define reader_report(r, ...) ir_problems_add((r)->problems, __VA_ARGS__)
/* At a mistake: if the dump was cut off in this line, says that instead and returns true. */
bool report_cut(reader *r);
/* Reports a mistake at `at`, and abandons the line. */
_Noreturn void reader_fail(reader *r, const char *at, const char *format, ...) PRINTF_LIKE(3, 4);
/* The same for "expected WHAT", naming what is there instead. */
_Noreturn void reader_expected(reader *r, const char *what);
/* The same for "unknown WHAT 'word'", with the nearest of the names offered. */
_Noreturn void reader_unknown(reader *r, const char *what, struct suggestions *near);

/*
 * For a word that a newer Mesa may have added. If that is allowed, warns and returns true, and the
 * caller passes over the word. Otherwise the caller fails, and its message gains a hint.
 */
bool reader_keeps(reader *r, const char *what, span word);
/* The same for a value, which is always kept if it is Mesa's word for one that it cannot name. */
bool reader_keeps_value(reader *r, const char *what, span word);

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
/* What is left before a comment, without blanks at either end. Takes nothing. */
span rest_of_line(reader *r);
/* Whether only blanks and a comment are left. The complaints of Mesa's validator count as one. */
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

/* ---- read_type.c ---- */

const ir_type *type_spelt(reader *r, span name);
/* The name ends at the first blank that is outside its own brackets. */
const ir_type *read_type(reader *r);
void read_struct_start(reader *r);
void read_struct_line(reader *r);
/* After the "=" of a declaration. */
const ir_initializer *read_initializer(reader *r, const ir_type *type);

/* ---- read_variable.c ---- */

/* 0 if the word is no mode. */
ir_mode mode_named(span word);
void read_variable(reader *r);
/* The variable that a deref means, or NULL. */
ir_variable *find_variable(reader *r, span name, const ir_deref *deref);

/* ---- read_function.c ---- */

void read_declaration(reader *r);
void read_impl(reader *r);
/* After the keyword. */
ir_instr *read_call(reader *r);
void read_preamble(reader *r);
/* When the shader ends. */
void resolve_functions(reader *r);

/* ---- read_index.c, read_index_value.c ---- */

/* False if no member of the enum or bits type is spelt so. */
bool member_spelt(reader *r, intr_type type, span spelling, int64_t *value);
/* 0 for one that is unknown and kept. */
int64_t read_member(reader *r, intr_type type);
/* After the index's key: its bits. */
uint64_t read_index_value(reader *r, ir_instr *intrinsic, intr_index index,
                          const intr_type_info *info);
/* Passes over whatever belongs to an unknown word, up to a `separator` outside its brackets. */
void skip_unknown_value(reader *r, const char *separator);
/* All that follows the sources. */
void read_indices(reader *r, ir_instr *intrinsic);
/* "exact, preserve:sz,nan", as the bits of FP_MATH_CTRL. False if nothing of the kind is next. */
bool accept_float_controls(reader *r, uint32_t *bits);

/* ---- read_body.c ---- */

void begin_body(reader *r, ir_function *function);
void read_body_line(reader *r);
/* After a line failed. */
void abandon_body_line(reader *r);
/* Reads "bN", now or when the function ends. */
void read_block_reference(reader *r, ir_block **block);

/* ---- read_value.c ---- */

/* Whether "%5" starts there; or "ssa_5", which Mesa prints for a debugger. */
static inline bool is_value_name(const char *at)
{
    return *at == '%' ? is_digit(at[1])
                      : *at == 's' && strncmp(at, "ssa_", 4) == 0 && is_digit(at[4]);
}

/* The first of those in `text` that is not inside a word; or its end. */
const char *find_value_name(span text);
/* The instruction's wording, which is made if it has none. */
ir_wording *wording_of(reader *r, ir_instr *instr);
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
/* The same, but leaves the constant. */
ir_instr *read_value_name(reader *r);
/* Adds to r->body.srcs. */
ir_src *read_src(reader *r);

/* ---- read_instr.c and its kin. Each may give NULL once `met_unknown` is set. ---- */

ir_instr *read_instr(reader *r);
ir_instr *read_intrinsic(reader *r);
ir_instr *read_deref(reader *r, ir_deref_kind kind);
ir_instr *read_tex(reader *r);
/* Reads any instruction, and understands only which values it uses. */
ir_instr *read_opaque(reader *r);

/* ---- constant_index.c ---- */

/* Gives each array deref in body.constant_indices a constant to be its index. */
void attach_constant_indices(body_reader *body);

#endif
