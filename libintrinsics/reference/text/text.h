/* The IR as text: what Mesa's nir_print_shader() writes. docs/reference-compiler/ir.md describes
 * the form. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "base/buffer.h"
#include "ir/ir.h"
#include "ir/problems.h"

#define IR_MAX_TEXT_SIZE ((size_t)256 << 20)

/*
 * Reads the shader in UTF-8 text, which has a NUL at `length`. Returns NULL, having added to
 * `problems`, if it cannot. The result is not validated, and does not refer to the text.
 */
ir_shader *ir_read(const char *text, size_t length, ir_problems *problems);

/* Appends a valid shader. Values and blocks keep their numbers; see ir_renumber(). */
void ir_print(buffer *out, ir_shader *shader);

/* Appends one instruction of a block, without indentation or a line end: for messages. */
void ir_print_instr(buffer *out, const ir_instr *instr);

#endif
