/* The list of passes as an array. */
#include "passes/registry.h"

#define ADDRESS_OF_PASS(name) &pass_##name,
static const pass *const passes[] = {EACH_PASS(ADDRESS_OF_PASS)};

const pass *pass_at(size_t i)
{
    return i < COUNT_OF(passes) ? passes[i] : NULL;
}
