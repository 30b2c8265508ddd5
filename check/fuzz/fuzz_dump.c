/*
 * Fuzzes the dump reader, and the passes behind it. What reads and validates must print as text
 * that does so too, and must stay valid through passes, which a hash of the input picks.
 * The hash also allows unknown words in three inputs of four.
 * Seed it with the .nir files of check/reference.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/source.h"
#include "ir/validate.h"
#include "passes/pass.h"
#include "text/text.h"

enum {
    PASSES_PER_INPUT = 4
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds, const char *step, const ir_problems *problems)
{
    if (holds)
        return;
    for (size_t i = 0; i < problems->kept.count; i++)
        printf("%s: %s\n", step, problems->kept.items[i].message);
    fflush(stdout);
    abort();
}

static void check_round_trip(ir_shader *shader)
{
    ir_problems problems = {0};
    buffer printed = {0};
    ir_print(&printed, shader);
    const char *text = buffer_text(&printed);
    ir_dump dump = {0};
    ir_next_dump((span){text, printed.length}, &dump);
    ir_shader *again = ir_read_dump(&dump, true, &problems);
    require(again && ir_validate(again, &problems), "reading back", &problems);
    ir_problems_free(&problems);
    ir_shader_free(again);
    buffer_free(&printed);
}

static void run_passes(ir_shader *shader, uint64_t choice)
{
    ir_foreach_function (function, shader) {
        if (function->unstructured)
            return;
    }
    size_t count = 1;
    while (pass_at(count))
        count++;
    ir_shader *next = ir_shader_clone(shader);
    for (int i = 0; i < PASSES_PER_INPUT; i++) {
        choice = hash_mix(choice, 1);
        pass_call call = pass_with_defaults(pass_at((choice >> 32) % count));
        ir_problems problems = {0};
        pass_run(&call, shader, next, &problems);
        ir_problems_free(&problems);
        require(ir_validate(shader, &problems) && ir_validate(next, &problems), call.pass->name,
                &problems);
        ir_problems_free(&problems);
    }
    ir_shader_free(next);
    check_round_trip(shader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct source source;
    if (!source_from_bytes(&source, "input", data, size))
        return 0;
    uint64_t choice = 0;
    for (size_t i = 0; i < size; i++)
        choice = hash_mix(choice, data[i]);

    for (ir_dump dump = {0}; ir_next_dump((span){source.text, source.length}, &dump);) {
        ir_problems problems = {0};
        ir_dump_property(&dump, "name");
        ir_shader *shader = ir_read_dump(&dump, choice >> 62 != 0, &problems);
        if (shader && ir_validate(shader, &problems)) {
            check_round_trip(shader);
            run_passes(shader, choice);
        }
        ir_shader_free(shader);
        ir_problems_free(&problems);
    }
    source_free(&source);
    return 0;
}
