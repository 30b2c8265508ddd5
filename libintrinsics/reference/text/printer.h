/* The printer's inside. */
#ifndef TEXT_PRINTER_H
#define TEXT_PRINTER_H

#include "text/text.h"
#include "text/words.h"

/* How a value seems to be read. Both bits may be set. */
enum {
    READ_AS_INT = 1,
    READ_AS_FLOAT = 2,
};

typedef struct printer {
    buffer *out;
    const ir_shader *shader;
    const ir_function *function;
    unsigned number_width;   /* of the function's values, for alignment */
    const uint8_t *readings; /* of each constant, by id; or NULL */
    map io_names;            /* by io_name_key() */
} printer;

static inline uint64_t io_name_key(ir_mode mode, uint32_t location, uint32_t component)
{
    return (uint64_t)location << 32 | component << 4 | mode;
}

/* ---- print_const.c ---- */

/* Mesa shows a constant as a float or an integer by what its uses suggest. By id. */
const uint8_t *guess_readings(arena *scratch, ir_function *function);
/* How source `i` is read, if the instruction says: one of the bits above, or 0. */
unsigned src_reading(const ir_instr *instr, unsigned i);
/* In its definition, with every spelling that may matter. */
void print_const_value(const printer *p, const ir_instr *constant);
/* At a use, with one. */
void print_const_use(const printer *p, const ir_instr *constant, unsigned reading);

/* ---- print_index.c ---- */

void print_access(buffer *out, uint32_t access, char separator);
void print_enum(buffer *out, intr_type type, int64_t value);
/* The bits of FP_MATH_CTRL. */
void print_float_controls(buffer *out, uint32_t bits);
void print_indices(const printer *p, const ir_instr *intrinsic);

/* ---- print_instr.c ---- */

void print_value(const printer *p, const ir_instr *value, unsigned reading);
void print_block_name(buffer *out, const ir_block *block);
/* "div " or "con ", if the function's divergence is known. */
void print_divergence(const printer *p, bool divergent);
void print_instr(const printer *p, const ir_instr *instr);

#endif
