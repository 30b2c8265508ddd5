/* A first program: looks an intrinsic up, uses its two access slots, and validates two calls. */
#include <intrinsics/intrinsics.h>
#include <stdio.h>
#include <string.h>

static void report(const intr_call *call)
{
    intr_fault fault;
    char message[200] = "valid";
    if (intr_validate(call, &fault, 1))
        intr_describe_fault(&fault, message, sizeof message);
    puts(message);
}

int main(void)
{
    intr_op op = intr_lookup("copy_deref", strlen("copy_deref"));
    uint32_t words[INTR_MAX_INDEX_WORDS] = {0};
    size_t count = intr_num_index_words(op);
    intr_set_src_access(op, words, count, INTR_ACCESS_VOLATILE);
    intr_set_dst_access(op, words, count, INTR_ACCESS_COHERENT);
    printf("%s: src slot %d volatile %d, dst slot %d coherent %d\n", intr_name(op),
           intr_index_slot(op, INTR_INDEX_SRC_ACCESS),
           intr_get_src_access(op, words, count) == INTR_ACCESS_VOLATILE,
           intr_index_slot(op, INTR_INDEX_DST_ACCESS),
           intr_get_dst_access(op, words, count) == INTR_ACCESS_COHERENT);

    intr_operand derefs[2] = {{.components = 1, .bit_size = 32}, {.components = 1, .bit_size = 32}};
    intr_call call = {
        .op = op, .srcs = derefs, .num_srcs = 2, .indices = words, .num_indices = (uint32_t)count};
    report(&call);
    call.num_srcs = 1;
    report(&call);
    return 0;
}
