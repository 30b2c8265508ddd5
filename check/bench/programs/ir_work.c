/*
 * One piece of work on a dump, apart from the rest of what intrinsic-opt does.
 *
 *     ir_work WORK FILE [NEXT] ROUNDS   WORK is read, validate, print or a pass; ROUNDS is 0 or 1
 *     ir_work size FILE                 its instructions, and the heap bytes of a copy
 *     ir_work calls FILE...             a line of numbers for each call of an intrinsic
 */
#include <malloc.h>
#include <string.h>

#include "base/source.h"
#include "harness.h"
#include "ir/validate.h"
#include "passes/pass.h"
#include "text/text.h"

static ir_problems problems;

static struct source load(const char *path)
{
    struct source source;
    if (!source_read(&source, path, IR_MAX_TEXT_SIZE))
        exit(1);
    return source;
}

static ir_shader *parse(struct source source)
{
    ir_shader *shader = ir_read(source.text, source.length, &problems);
    if (!shader)
        exit(1);
    return shader;
}

static void print_call(const intr_call *call)
{
    uint32_t num_words = intr_num_index_words(call->op);
    printf("%u %u %u %u %u %u", call->op, call->width, (unsigned)call->context[INTR_CONTEXT_STAGE],
           call->num_srcs, call->num_dests, num_words);
    for (uint32_t i = 0; i < call->num_srcs + call->num_dests; i++) {
        const intr_operand *operand = i < call->num_srcs ? &call->srcs[i] : call->dests;
        printf(" %u %u", operand->components, operand->bit_size);
    }
    for (uint32_t i = 0; i < num_words; i++)
        printf(" %u", call->indices[i]);
    printf("\n");
}

static size_t count_instrs(ir_shader *shader, bool print_calls)
{
    size_t count = 0;
    ir_foreach_function (function, shader)
        ir_foreach_block (block, function)
            ir_foreach_instr (instr, block) {
                count++;
                if (print_calls && instr->kind == IR_INTRINSIC)
                    print_call(&ir_call_of(instr)->view);
            }
    return count;
}

static size_t heap_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static bool work(const char *name, ir_shader *shader, ir_shader *next)
{
    if (strcmp(name, "validate") == 0)
        return ir_validate(shader, &problems);
    if (strcmp(name, "print") == 0) {
        buffer text = {0};
        ir_print(&text, shader);
        return text.length > 0;
    }
    for (size_t i = 0; pass_at(i); i++) {
        pass_call call = pass_with_defaults(pass_at(i));
        if (strcmp(name, call.pass->name) == 0)
            return pass_run(&call, shader, next, &problems);
    }
    exit(2);
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return 2;
    if (strcmp(argv[1], "calls") == 0) {
        for (int i = 2; i < argc; i++)
            count_instrs(parse(load(argv[i])), true);
        return 0;
    }
    if (strcmp(argv[1], "read") == 0) {
        MEASURE(argv[argc - 1], 1, i, parse(load(argv[2])) != NULL)
        return print_checksum();
    }
    /* A copy, as Mesa's figures are taken on: it knows nothing yet of its control flow graph. */
    ir_shader *original = parse(load(argv[2]));
    ir_shader *next = argc > 4 ? parse(load(argv[3])) : NULL;
    size_t before = heap_in_use();
    ir_shader *shader = ir_shader_clone(original);
    if (strcmp(argv[1], "size") == 0)
        return printf("%zu %zu\n", count_instrs(shader, false), heap_in_use() - before) < 0;
    MEASURE(argv[argc - 1], 1, i, work(argv[1], shader, next))
    return print_checksum();
}
