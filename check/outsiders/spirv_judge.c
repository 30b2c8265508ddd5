/* Compares the generated code with Khronos's header, for each instruction of names.def. */
#include <stdio.h>
#include <string.h>

#define SPV_ENABLE_UTILITY_CODE
#include <spirv.h>

#include "spirv_intrinsics.h"

extern inline void SpvHasResultAndType(SpvOp opcode, bool *has_result, bool *has_type);

static const struct {
    const char *name;
    SpvOp opcode;
} instructions[] = {
#define INSTRUCTION(name) {#name, Spv##name},
#include "names.def"
};

static bool agrees(const char *name, SpvOp opcode)
{
    bool has_result, has_type;
    SpvHasResultAndType(opcode, &has_result, &has_type);
    spirv_op op = spirv_from_opcode(opcode);
    return op != SPIRV_OP_INVALID && op == spirv_lookup_spelling(name, strlen(name)) &&
           spirv_fact_opcode(op) == opcode && spirv_has_dest(op) == has_result &&
           (spirv_find_src(op, "IdResultType_1") == 0) == has_type;
}

int main(void)
{
    unsigned names = 0, opcodes = 0;
    for (size_t i = 0; i < sizeof instructions / sizeof *instructions; i++) {
        if (agrees(instructions[i].name, instructions[i].opcode))
            names++;
        else
            printf("%s differs\n", instructions[i].name);
    }
    for (uint32_t opcode = 0; opcode <= SpvOpCodeMask; opcode++)
        opcodes += spirv_from_opcode(opcode) != SPIRV_OP_INVALID;
    printf("%u names, %u opcodes\n", names, opcodes);
    return 0;
}
