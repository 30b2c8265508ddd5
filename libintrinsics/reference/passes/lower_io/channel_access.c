/*
 * One channel is reached by indexing the deref, by stepping COMPONENT, or by adding to a byte
 * offset.
 */
#include "passes/lower_io/channel_access.h"

#include "passes/lower_io/layout.h"

/* What the call loads or stores, or NULL. */
static const ir_instr *data_of(const ir_instr *call)
{
    return ir_has_result(call) ? call : ir_src_with_role(call, INTR_ROLE_VALUE);
}

static bool counts_slots(const ir_instr *call)
{
    intr_split_t split = IR_ASK(split, call);
    return split == INTR_SPLIT_IO_LOAD || split == INTR_SPLIT_IO_STORE;
}

bool is_vector_access(const ir_instr *call)
{
    const ir_instr *data = data_of(call);
    if (!data || data->num_components == 1)
        return false;
    if (access_deref(call))
        return IR_ASK(variable_access, call) != INTR_VARIABLE_ACCESS_ATOMIC;
    /* Those that `split` refuses for their qualifiers earn a note. */
    return IR_ASK(split, call) != INTR_SPLIT_NONE || IR_ASK(has_shifted_offset, call) ||
           (intr_answer_split(call->op) == INTR_ANSWER_DEPENDS &&
            (IR_ASK(is_volatile, call) || IR_ASK(access_is_indivisible, call)));
}

/* Whether the offset counts units larger than a channel. */
static bool has_coarse_offset(const ir_instr *call)
{
    uint32_t shift = IR_GET(offset_shift, call);
    return shift > 0 && shift > (uint32_t)__builtin_ctz(data_of(call)->bit_size) - 3;
}

const char *channel_obstacle(const ir_instr *call)
{
    if (IR_ASK(is_volatile, call))
        return "it is volatile";
    if (IR_ASK(access_is_indivisible, call))
        return "it is atomic";
    if (!access_is_resizable(call))
        return "it has a fixed width";
    if (access_deref(call))
        return NULL;
    if (ir_src_at(call, IR_ASK(offset_src, call))->num_components != 1)
        return "its offset is a vector";
    if (counts_slots(call))
        return ir_has_index(call, INTR_INDEX_COMPONENT) ? NULL : "it has no COMPONENT";
    if (data_of(call)->bit_size < 8)
        return "its channels are smaller than a byte";
    if (has_coarse_offset(call) && IR_GET(base, call) != 0)
        return "its BASE counts units larger than a channel";
    return NULL;
}

/* ---- Slots ---- */

/* IO_XFB and IO_XFB2 together hold a 16-bit field for each component: the run that starts there. */
#define RUN_LENGTH(run) ((run)&0xf)
#define RUN_BUFFER_BITS 0xf0
#define RUN_OFFSET_SHIFT 8

/* Keeps, of the captured runs, just the `words` components from `component`. */
static void narrow_capture(ir_instr *store, unsigned component, unsigned words)
{
    uint64_t runs = IR_GET(io_xfb, store) | (uint64_t)IR_GET(io_xfb2, store) << 32;
    uint64_t kept = 0;
    for (unsigned start = 0; start <= component && component < 4; start++) {
        uint16_t run = (uint16_t)(runs >> 16 * start);
        if (component < start + RUN_LENGTH(run)) {
            uint8_t offset = (uint8_t)((run >> RUN_OFFSET_SHIFT) + component - start);
            kept = words | (run & RUN_BUFFER_BITS) | (unsigned)offset << RUN_OFFSET_SHIFT;
            kept <<= 16 * component;
        }
    }
    IR_SET(io_xfb, store, (uint32_t)kept);
    IR_SET(io_xfb2, store, (uint32_t)(kept >> 32));
}

static ir_instr *build_slot_channel(ir_builder *b, const ir_instr *call, unsigned channel)
{
    unsigned words = io_words(data_of(call)->bit_size);
    unsigned component = IR_GET(component, call) + channel * words;
    /* Only 64-bit values spill. Components 4 to 7 of a 16-bit access are the high halves. */
    unsigned spill = words == 2 ? component / 4 : 0;
    component -= 4 * spill;
    bool is_attribute = b->function->shader->stage == IR_STAGE_VERTEX &&
                        IR_ASK(io_access, call) == INTR_IO_ACCESS_LOAD_INPUT;

    int position = IR_ASK(offset_src, call);
    ir_instr *offset = io_build_offset_plus(b, ir_src_at(call, position), is_attribute ? 0 : spill);
    ir_instr *scalar = reissue_channels(b, call, position, offset, (int)channel, 1);
    IR_SET(component, scalar, component);
    if (is_attribute && spill)
        IR_SET(io_semantics_high_dvec2, scalar, true);
    IR_SET(io_semantics_gs_streams, scalar,
           IR_GET(io_semantics_gs_streams, call) >> 2 * channel & 3);
    narrow_capture(scalar, component, words);
    return scalar;
}

/* ---- Bytes ---- */

static ir_instr *build_memory_channel(ir_builder *b, const ir_instr *call, unsigned channel)
{
    unsigned size = data_of(call)->bit_size / 8;
    int position = IR_ASK(offset_src, call);
    ir_instr *offset = ir_src_at(call, position);
    uint32_t shift = IR_GET(offset_shift, call);
    if (has_coarse_offset(call)) {
        uint32_t finer = (uint32_t)__builtin_ctz(size);
        offset = ir_build_alu2(b, ALU_OP_ISHL, offset, ir_build_uint(b, shift - finer, 32));
        shift = finer;
    }

    offset = io_build_offset_plus(b, offset, channel * size >> shift);
    ir_instr *scalar = reissue_channels(b, call, position, offset, (int)channel, 1);
    IR_SET(offset_shift, scalar, shift);
    uint32_t alignment = IR_GET(align_mul, call);
    if (ir_has_index(call, INTR_INDEX_ALIGN_OFFSET) && alignment != 0)
        IR_SET(align_offset, scalar, (IR_GET(align_offset, call) + channel * size) % alignment);
    else if (channel > 0 && alignment > size)
        IR_SET(align_mul, scalar, size);
    return scalar;
}

ir_instr *build_channel_access(ir_builder *b, const ir_instr *call, unsigned channel)
{
    ir_instr *vector = access_deref(call);
    if (vector) {
        ir_instr *deref = ir_build_deref_element(b, vector, channel);
        return reissue_channels(b, call, IR_ASK(deref_src, call), deref, (int)channel, 1);
    }
    return counts_slots(call) ? build_slot_channel(b, call, channel)
                              : build_memory_channel(b, call, channel);
}
