/* Two passes that name no instruction: a new one needs no change here. */
#include <string.h>

#include "function.h"

static bool same_value(const struct instr *a, const struct instr *b)
{
    return a && b ? a->original == b->original : a == b;
}

static bool same_sources(const struct instr *a, const struct instr *b, bool is_swappable)
{
    bool same = true;
    for (unsigned n = 0; n < WASM_MAX_SRCS; n++)
        same &= same_value(a->args[n], b->args[n]);
    return same || (is_swappable && same_value(a->args[0], b->args[1]) &&
                    same_value(a->args[1], b->args[0]));
}

void merge_common_values(struct function *function)
{
    for (unsigned i = 0; i < function->count; i++) {
        struct instr *instr = &function->instrs[i];
        wasm_call call = call_of(instr);
        if (!wasm_call_mergeable(&call))
            continue;
        for (unsigned j = i; j-- > 0;) {
            const struct instr *earlier = &function->instrs[j];
            wasm_call earlier_call = call_of(earlier);
            if (wasm_call_clobbers(&earlier_call) & wasm_call_depends_on(&call))
                break;
            if (earlier->op == instr->op &&
                memcmp(earlier->words, instr->words, sizeof instr->words) == 0 &&
                same_sources(earlier, instr, wasm_call_swappable(&call))) {
                instr->original = earlier->original;
                break;
            }
        }
    }
}

static void save_in_local(struct function *function, struct instr *instr)
{
    struct types *locals = &function->lists[LOCALS];
    instr->is_saved = true;
    instr->local = function->lists[PARAMS].count + locals->count;
    locals->at[locals->count++] = instr->dest;
}

void remove_dead_code(struct function *function)
{
    for (unsigned n = 0; n < function->height; n++)
        function->stack[n]->is_pushed = true;
    for (unsigned i = function->count; i-- > 0;) {
        struct instr *instr = &function->instrs[i];
        wasm_call call = call_of(instr);
        if (instr->original == instr || wasm_call_cheap(&call))
            instr->is_kept = instr->is_pushed || instr->is_saved || !wasm_call_removable(&call);
        else if (instr->is_pushed && !instr->original->is_saved)
            save_in_local(function, instr->original);
        for (unsigned n = 0; instr->is_kept && n < WASM_MAX_SRCS; n++)
            if (instr->args[n])
                instr->args[n]->is_pushed = true;
    }
}
