/* libFuzzer harness for the generated parser and printer. */
#include <stdlib.h>

#include "../query/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (!exercise_text(bytes, size))
        abort();
    return 0;
}
