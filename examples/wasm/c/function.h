/* The client's own IR: a function that is one straight line of stack code. */
#ifndef FUNCTION_H
#define FUNCTION_H

#include "wasm_intrinsics.h"

#define BLANKS " \t\r\f"

enum {
    MAX_ITEMS = 4096, /* instructions, or types in one list */
    MAX_TEXT = 256,
    NUM_WORDS = WASM_MAX_INDEX_WORDS,
};

struct instr {
    wasm_op op;
    uint32_t words[NUM_WORDS];
    wasm_operand srcs[WASM_MAX_SRCS];
    wasm_operand dest;
    struct instr *args[WASM_MAX_SRCS]; /* what pushed each source; NULL for a variable */

    struct instr *original; /* the first instruction that computes the same value */
    bool is_kept;
    bool is_pushed; /* something takes its value from the stack */
    bool is_saved;  /* a later copy of it reads its value from `local` */
    unsigned local;
};

enum list {
    PARAMS,
    RESULTS,
    LOCALS,
    NUM_LISTS,
};

static const char *const list_names[NUM_LISTS] = {"param", "result", "local"};

struct types {
    unsigned count;
    wasm_operand at[2 * MAX_ITEMS]; /* with room for a new local for each instruction */
};

struct function {
    struct types lists[NUM_LISTS];
    unsigned count, height;
    struct instr instrs[MAX_ITEMS];
    struct instr *stack[MAX_ITEMS];
};

/* glue.c */
wasm_call call_of(const struct instr *instr);
void encode(const struct instr *instr);

/* reader.c. Each returns what is wrong, or NULL. */
const char *read_declarations(struct function *function, char *words);
const char *read_instr(struct function *function, const char *text);
const char *check_results(const struct function *function);

/* passes.c */
void merge_common_values(struct function *function);
void remove_dead_code(struct function *function);

/* writer.c */
void write_function(const struct function *function);

#endif
