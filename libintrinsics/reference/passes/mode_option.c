/* What the words of a `modes=` option stand for. */
#include "passes/mode_option.h"

const char *const mode_option_words[] = {
    "in",   "out",    "temp",     "shared",       "uniform", "ubo", "push_const",
    "ssbo", "global", "constant", "task_payload", "other",   NULL,
};

/* By the position of the word. The last word takes whatever these leave. */
static const uint32_t named_modes[] = {
    IR_MODE_SHADER_IN, IR_MODE_SHADER_OUT, IR_MODES_TEMP,        IR_MODE_SHARED,
    IR_MODE_UNIFORM,   IR_MODE_UBO,        IR_MODE_PUSH_CONST,   IR_MODE_SSBO,
    IR_MODE_GLOBAL,    IR_MODE_CONSTANT,   IR_MODE_TASK_PAYLOAD,
};

bool mode_option_covers(uint32_t value, uint32_t modes)
{
    for (size_t word = 0; word < COUNT_OF(named_modes); word++) {
        if ((modes & named_modes[word]) && !(value >> word & 1))
            return false;
        modes &= ~named_modes[word];
    }
    return modes == 0 || value >> COUNT_OF(named_modes) & 1;
}
