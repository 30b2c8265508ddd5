/* libFuzzer harness for the validator and the queries. */
#include <stdlib.h>

#include "../query/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (!exercise_queries(bytes, size))
        abort();
    return 0;
}
