/* The `modes=` option of the passes that work on some kinds of variable only. */
#ifndef PASSES_MODE_OPTION_H
#define PASSES_MODE_OPTION_H

#include "ir/ir.h"

/* The words of a PASS_SET option, and some of its values. */
extern const char *const mode_option_words[];

enum {
    MODE_OPTION_IN = 1 << 0,
    MODE_OPTION_OUT = 1 << 1,
    MODE_OPTION_TEMP = 1 << 2,
    MODE_OPTION_MEMORY = 0x1e8, /* shared, ubo, push_const, ssbo and global */
    MODE_OPTION_ALL = (1 << 12) - 1,
};

/* Whether the option's value has all of `modes`, which are of ir_mode. */
bool mode_option_covers(uint32_t value, uint32_t modes);

#endif
