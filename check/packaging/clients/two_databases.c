/* Three databases in one program: the shipped library, and two generated with other prefixes. */
#include <intrinsics/intrinsics.h>
#include <stdio.h>

#include "jit_intrinsics.h"
#include "mine_intrinsics.h"

int main(void)
{
    printf("%s %s %s\n", intr_name(INTR_OP_TERMINATE), jit_name(JIT_OP_POPCOUNT),
           mine_name(MINE_OP_MY_TERMINATE));
    printf("%d %d %d\n", intr_lookup("terminate", 9) != INTR_OP_INVALID,
           jit_lookup("terminate", 9) != JIT_OP_INVALID,
           mine_lookup("terminate", 9) != MINE_OP_INVALID);
    return 0;
}
