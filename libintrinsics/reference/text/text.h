/* The IR as text: what Mesa's nir_print_shader() writes. docs/reference-compiler/ir.md describes
 * the form. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "base/buffer.h"
#include "base/span.h"
#include "ir/ir.h"
#include "ir/problems.h"

#define IR_MAX_TEXT_SIZE ((size_t)256 << 20)

/* One shader's part of a log. */
typedef struct ir_dump {
    span text;         /* whole lines, from its first to where the next dump or the log ends */
    uint32_t line;     /* the number of the first */
    const char *start; /* of "shader: " in that line */
    span prefix;       /* what a logger put before each line */
    const char *end;   /* of its last line of IR, once it has been read */
} ir_dump;

/*
 * Finds the dump that follows `dump` in `log`, or the first if `dump` is zeroed. The log is UTF-8
 * with '\n' line ends and a NUL after it. If there is none, returns false and changes nothing.
 */
bool ir_next_dump(span log, ir_dump *dump);

/* `line` itself if it does not start with the prefix. */
const char *after_log_prefix(const char *line, span prefix);

/* The value of a header line such as "shader" or "name", without reading the rest; or nothing. */
span ir_dump_property(const ir_dump *dump, const char *key);

/*
 * Returns NULL, having added to `problems`, if the dump cannot be read. The result is not
 * validated, and does not refer to the text. With `allow_unknown`, what the database lacks draws a
 * warning and makes its instruction opaque.
 */
ir_shader *ir_read_dump(ir_dump *dump, bool allow_unknown, ir_problems *problems);

/* The same for the first dump in a text; NULL also if there is none. */
ir_shader *ir_read(const char *text, size_t length, ir_problems *problems);

/* Appends a valid shader. Values and blocks keep their numbers; see ir_renumber(). */
void ir_print(buffer *out, ir_shader *shader);

/* Appends one instruction of a block, without indentation or a line end: for messages. */
void ir_print_instr(buffer *out, const ir_instr *instr);

#endif
