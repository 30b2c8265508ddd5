/* Prints a function as flat text, with each instruction's bytes in a comment. */
#include <stdio.h>

#include "function.h"

static void write_instr(const struct instr *instr)
{
    char text[MAX_TEXT];
    wasm_print(instr->op, instr->words, NUM_WORDS, text, sizeof text);
    printf("  %-30s ;;", text);
    encode(instr);
    putchar('\n');
}

static void write_move(wasm_op op, unsigned local)
{
    struct instr move = {.op = op};
    wasm_set_local(op, move.words, NUM_WORDS, local);
    write_instr(&move);
}

static void write_types(const char *name, const struct types *types)
{
    for (unsigned n = 0; n < types->count; n++) {
        char text[MAX_TEXT];
        wasm_describe_operand(&types->at[n], text, sizeof text);
        printf(" (%s %s)", name, text);
    }
}

void write_function(const struct function *function)
{
    printf("(func");
    for (unsigned list = 0; list < NUM_LISTS; list++)
        write_types(list_names[list], &function->lists[list]);
    putchar('\n');
    for (unsigned i = 0; i < function->count; i++) {
        const struct instr *instr = &function->instrs[i];
        if (instr->is_kept)
            write_instr(instr);
        if (instr->is_saved)
            write_move(instr->is_pushed ? WASM_OP_LOCAL_TEE : WASM_OP_LOCAL_SET, instr->local);
        else if (instr->is_pushed && !instr->is_kept)
            write_move(WASM_OP_LOCAL_GET, instr->original->local);
        else if (instr->is_kept && !instr->is_pushed && wasm_has_dest(instr->op))
            write_instr(&(struct instr){.op = WASM_OP_DROP});
    }
    puts(")");
}
