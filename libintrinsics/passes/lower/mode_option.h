/* The `modes=` option of the passes that work on some kinds of variable only. */
#ifndef PASSES_LOWER_MODE_OPTION_H
#define PASSES_LOWER_MODE_OPTION_H

#include "ir/ir.h"

/* The words of a PASS_SET option, and some of its values. */
extern const char *const mode_option_words[];

enum {
    MODE_OPTION_IN = 1 << 0,
    MODE_OPTION_OUT = 1 << 1,
    MODE_OPTION_TEMP = 1 << 2,
    MODE_OPTION_ALL = (1 << 10) - 1,
};

/* Whether the option's value has every mode that the deref may point into. */
bool mode_option_covers(uint32_t value, const ir_instr *deref);

#endif
