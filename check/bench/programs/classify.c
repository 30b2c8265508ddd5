/* Asks one question of each intrinsic named on standard input: `classify LOOP ROUNDS`. */
#include <intrinsics/intrinsics.h>
#include <string.h>

#include "harness.h"

static intr_op ops[MOST_ITEMS];

static inline unsigned flag_by_table(intr_op op)
{
    return (intr_flags(op) & INTR_FLAG_CAN_ELIMINATE) != 0;
}

/* As Mesa has it: an array of 128-byte entries, read with no check of the opcode. */
static struct {
    uint32_t flags;
    char rest[124];
} infos[UINT16_MAX];

static inline unsigned flag_by_array(intr_op op)
{
    return (infos[op].flags & INTR_FLAG_CAN_ELIMINATE) != 0;
}

static inline unsigned bool_by_table(intr_op op)
{
    return intr_op_writes_external_memory(op, false);
}

static inline unsigned enum_by_table(intr_op op)
{
    return intr_op_memory_access(op, INTR_MEMORY_ACCESS_NONE);
}

// clang-format off
static inline unsigned bool_by_switch(intr_op op)
{
    switch (op) {
    INTR_CASES_WRITES_EXTERNAL_MEMORY_TRUE: return 1;
    default: return 0;
    }
}

static inline unsigned enum_by_switch(intr_op op)
{
    switch (op) {
    INTR_CASES_MEMORY_ACCESS_LOAD: return INTR_MEMORY_ACCESS_LOAD;
    INTR_CASES_MEMORY_ACCESS_STORE: return INTR_MEMORY_ACCESS_STORE;
    INTR_CASES_MEMORY_ACCESS_ATOMIC: return INTR_MEMORY_ACCESS_ATOMIC;
    INTR_CASES_MEMORY_ACCESS_COPY: return INTR_MEMORY_ACCESS_COPY;
    default: return INTR_MEMORY_ACCESS_NONE;
    }
}
// clang-format on

/* A loop each, so that both forms are inlined as they would be in a pass. */
#define LOOP(question)                                                                             \
    static void loop_##question(const char *rounds, size_t count)                                  \
    {                                                                                              \
        MEASURE(rounds, count, i, question(ops[i]))                                                \
    }
LOOP(flag_by_table)
LOOP(bool_by_table)
LOOP(enum_by_table)
LOOP(flag_by_array)
LOOP(bool_by_switch)
LOOP(enum_by_switch)

static const struct {
    const char *name;
    void (*loop)(const char *rounds, size_t count);
} loops[] = {
    {"flag_by_table", loop_flag_by_table},   {"bool_by_table", loop_bool_by_table},
    {"enum_by_table", loop_enum_by_table},   {"flag_by_array", loop_flag_by_array},
    {"bool_by_switch", loop_bool_by_switch}, {"enum_by_switch", loop_enum_by_switch},
};

int main(int argc, char **argv)
{
    for (unsigned op = 0; op < intr_opcode_limit(); op++)
        infos[op].flags = intr_flags((intr_op)op);
    size_t count = 0;
    for (char name[128]; count < MOST_ITEMS && fgets(name, sizeof name, stdin); count++)
        ops[count] = intr_lookup(name, strcspn(name, "\n"));
    for (size_t i = 0; i < sizeof loops / sizeof *loops; i++)
        if (argc == 3 && strcmp(argv[1], loops[i].name) == 0)
            loops[i].loop(argv[2], count);
    return print_checksum();
}
