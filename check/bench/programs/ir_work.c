/*
 * Pieces of work on dumps, apart from the rest of what intrinsic-opt does.
 *
 *     ir_work WORK,... FILE...   counts what each WORK changes
 *     ir_work size FILE...       their instructions, and the heap bytes of a copy of each
 *     ir_work calls FILE...      a line of numbers for each call of an intrinsic
 *
 * A WORK is read, validate, print, summarise (gather-info, but for writing the header) or a pass.
 * Callgrind counts each call of `measured`: one that reads the dumps, then one for each WORK.
 */
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/info.h"
#include "base/source.h"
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

static int print_size(char **paths)
{
    size_t instrs = 0;
    size_t heap = 0;
    for (; *paths; paths++) {
        ir_shader *original = parse(load(*paths));
        size_t before = heap_in_use();
        instrs += count_instrs(ir_shader_clone(original), false);
        heap += heap_in_use() - before;
    }
    return printf("%zu %zu\n", instrs, heap) < 0;
}

enum {
    MOST_DUMPS = 4096
};

static struct source sources[MOST_DUMPS];
static ir_shader *originals[MOST_DUMPS];
static ir_shader *copies[MOST_DUMPS + 1];
static pass_call chosen_pass;

static bool read_one(int n)
{
    originals[n] = parse(sources[n]);
    return true;
}

static bool validate_one(int n)
{
    return ir_validate(copies[n], &problems);
}

static bool print_one(int n)
{
    buffer text = {0};
    ir_print(&text, copies[n]);
    return text.length > 0;
}

static bool summarise_one(int n)
{
    return info_gather(copies[n]).writes_memory;
}

static bool pass_one(int n)
{
    return pass_run(&chosen_pass, copies[n], NULL, &problems);
}

static bool link_pair(int n)
{
    return n % 2 == 0 && pass_run(&chosen_pass, copies[n], copies[n + 1], &problems);
}

typedef bool work(int n);

static work *choose(const char *name)
{
    if (strcmp(name, "read") == 0)
        return read_one;
    if (strcmp(name, "validate") == 0)
        return validate_one;
    if (strcmp(name, "print") == 0)
        return print_one;
    if (strcmp(name, "summarise") == 0)
        return summarise_one;
    for (size_t i = 0; pass_at(i); i++) {
        chosen_pass = pass_with_defaults(pass_at(i));
        if (strcmp(name, chosen_pass.pass->name) == 0)
            return strcmp(name, "link-varyings") == 0 ? link_pair : pass_one;
    }
    exit(2);
}

static unsigned measured(work *on, int count)
{
    unsigned changed = 0;
    for (int n = 0; n < count; n++)
        changed += on(n);
    return changed;
}

int main(int argc, char **argv)
{
    char **paths = argv + 2;
    int count = argc - 2;
    if (count < 1 || count > MOST_DUMPS)
        return 2;
    if (strcmp(argv[1], "size") == 0)
        return print_size(paths);
    if (strcmp(argv[1], "calls") == 0) {
        for (int n = 0; n < count; n++)
            count_instrs(parse(load(paths[n])), true);
        return 0;
    }
    /* Called through a pointer, so that it is neither inlined nor renamed. */
    unsigned (*volatile measure)(work *, int) = measured;
    for (int n = 0; n < count; n++)
        sources[n] = load(paths[n]);
    measure(read_one, count);
    for (const char *name = strtok(argv[1], ","); name; name = strtok(NULL, ",")) {
        /* Mesa's figures are taken on copies, which know nothing yet of their control flow. */
        for (int n = 0; n < count; n++)
            copies[n] = ir_shader_clone(originals[n]);
        printf("%u\n", measure(choose(name), count));
    }
    return 0;
}
