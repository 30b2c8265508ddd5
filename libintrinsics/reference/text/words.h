/* The words of the text form that the reader and the printer share. */
#ifndef TEXT_WORDS_H
#define TEXT_WORDS_H

#include "ir/ir.h"

/* Those that stand before the mode, by the number of their bit. */
extern const char *const qualifier_words[11];
/* By value; NULL where nothing is printed. */
extern const char *const precision_words[4];
extern const char *const hint_words[6];
extern const char *const jump_words[5];
extern const char *const base_type_words[5];
extern const char *const deref_words[6];
/* By the number of the ir_tex_flag bit. */
extern const char *const tex_flag_words[5];

/* By the number of the bit in FP_MATH_CTRL. The first three are listed after "preserve:". */
extern const char *const float_control_words[6];
#define NO_FLOAT_CONTROLS "fp-fast-math"
enum {
    FLOAT_CONTROLS_EXACT = 0x38 /* the last three, which together are spelt "exact" */
};

static inline uint16_t flags_of_float_controls(uint32_t bits)
{
    return (uint16_t)(bits << 8 | (bits & FLOAT_CONTROLS_EXACT ? IR_EXACT : 0));
}

static inline uint32_t float_controls_of(const ir_instr *alu)
{
    return (alu->flags & IR_FLOAT_CONTROLS) >> 8;
}

/* The letters for the channels of a value that wide. */
static inline const char *channel_letters(unsigned num_components)
{
    return num_components > 4 ? "abcdefghijklmnop" : "xyzw";
}

/* Whether a declaration of this mode has the parenthesis with the location. */
static inline bool mode_has_location(ir_mode mode)
{
    return mode & (IR_MODES_IO | IR_MODE_UNIFORM | IR_MODE_SYSTEM_VALUE | IR_MODE_UBO |
                   IR_MODE_SSBO | IR_MODE_IMAGE);
}

/*
 * An index is spelt as its type in the database suggests, so a new one needs nothing here. These
 * are the departures that Mesa makes for some of its own.
 */
typedef enum index_style {
    STYLE_BY_TYPE,
    STYLE_NUMBER,         /* though its type has names */
    STYLE_TRUE_FALSE,     /* other booleans are 0 or 1 */
    STYLE_CHANNELS,       /* xz */
    STYLE_LANE_PATTERN,   /* as the table swizzle_spelling says */
    STYLE_ACCESS,         /* "none" when empty */
    STYLE_SEMANTICS,      /* "NONE" when it neither acquires nor releases */
    STYLE_IO,             /* named locations, and streams by channel */
    STYLE_CAPTURES,       /* xfb(components=0..1 buffer=0 offset=16) */
    STYLE_MATRIX_TYPE,    /* coopmat<...>, without a key */
    STYLE_FLOAT_CONTROLS, /* exact, preserve:sz,nan; without a key */
    STYLE_UNLESS_ZERO,    /* left out when zero */
} index_style;

index_style style_of_index(intr_index index);

/* Whether some release prints the index as a type, with no key. */
static inline bool is_matrix_type(intr_index index)
{
    return index == INTR_INDEX_CMAT_DESC || index == INTR_INDEX_SRC_CMAT_DESC ||
           index == INTR_INDEX_DST_CMAT_DESC;
}

/* What the text means by leaving out an index. */
int64_t value_when_left_out(const ir_instr *intrinsic, intr_index index);

/* Whether the printer shows the index at that position, with the value that it has now. */
bool is_index_printed(const ir_instr *intrinsic, unsigned position);

/* The mode that names the IO location of a call; 0 if it is just a number. */
ir_mode location_mode(intr_op op);

/* In the name of a cooperative matrix: its element by base_type, and its use by cmat_use. */
extern const char *const matrix_element_words[15];
extern const char *const matrix_use_words[4];

/* The bits of a field, from the value of its index. */
static inline uint64_t field_bits(uint64_t value, const intr_member *field)
{
    return value >> field->offset & ir_bit_mask(field->width);
}

#endif
