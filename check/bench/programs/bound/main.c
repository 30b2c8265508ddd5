/* Asks each table in all three ways about the same random calls, and fails if the answers differ.
 */
#include <stdlib.h>

#include "bound.h"

static unsigned draw(unsigned bound)
{
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return (state >> 16) % bound;
}

static bool agree(int by_hand, int bound, int by_view)
{
    return by_hand == bound && by_hand == by_view;
}

int main(int argc, char **argv)
{
    const struct instr values[] = {{.divergent = false}, {.divergent = true}};
    for (long n = argc == 2 ? strtol(argv[1], NULL, 10) : 0; n > 0; n--) {
        struct instr i = {.op = (enum opcode)draw(NUM_OPCODES)};
        i.access = draw(4);
        i.args[0] = &values[draw(2)];
        i.args[1] = &values[draw(2)];
        if (!agree(hand_can_reorder(&i), bound_can_reorder(&i), view_can_reorder(&i)) ||
            !agree(hand_divergent(&i), bound_divergent(&i), view_divergent(&i)) ||
            !agree(hand_address_src(&i), bound_address_src(&i), view_address_src(&i)))
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
