/* What the generated code cannot know: the client's struct, and WebAssembly's binary format. */
#include <strings.h>

#include "bytes.h"
#include "function.h"

wasm_call call_of(const struct instr *instr)
{
    return (wasm_call){.op = instr->op,
                       .srcs = instr->srcs,
                       .num_srcs = wasm_num_srcs(instr->op),
                       .dests = &instr->dest,
                       .num_dests = wasm_num_dests(instr->op),
                       .indices = instr->words,
                       .num_indices = NUM_WORDS};
}

void encode(const struct instr *instr)
{
    put_opcode(wasm_fact_code(instr->op));
    /* The alignment goes first, and as an exponent. An index's type decides the rest. */
    if (wasm_index_slot(instr->op, WASM_INDEX_ALIGN) >= 0)
        put_leb128(ffs(wasm_get_align(instr->op, instr->words, NUM_WORDS)) - 1, false);
    for (unsigned n = 0; n < wasm_num_indices(instr->op); n++) {
        wasm_index index = wasm_index_at(instr->op, n);
        wasm_type_info type = wasm_describe_type(wasm_index_type(index));
        for (unsigned element = 0; element < wasm_index_count(index); element++) {
            int64_t value = wasm_read_element(instr->op, instr->words, NUM_WORDS, index, element);
            if (type.kind == WASM_KIND_OF_FLOAT || wasm_index_count(index) > 1)
                put_little_endian(value, type.width / 8);
            else if (type.kind == WASM_KIND_OF_INTEGER && index != WASM_INDEX_ALIGN)
                put_leb128(value, type.is_signed);
        }
    }
    put_little_endian(0, wasm_fact_zero_bytes(instr->op));
}
