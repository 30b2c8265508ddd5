/* Reads a call's indices into the form that its accesses and the ledger use. */
#include "interp/claims.h"

static ir_base_type base_of(int64_t type)
{
    if (type == INTR_ALU_TYPE_INVALID)
        return IR_BASE_NONE;
    if (type & INTR_ALU_TYPE_FLOAT)
        return IR_BASE_FLOAT;
    return (type & INTR_ALU_TYPE_BOOL) == INTR_ALU_TYPE_INT ? IR_BASE_INT : IR_BASE_UINT;
}

/* Each channel may start a run of captured ones, in 16 bits: its length, buffer and offset. */
static void read_feedback(slot_claims *slot, const call *c)
{
    uint64_t runs =
        (uint64_t)index_of(c, INTR_INDEX_IO_XFB2) << 32 | (uint32_t)index_of(c, INTR_INDEX_IO_XFB);
    for (unsigned first = 0; first < 4; first++, runs >>= 16) {
        for (unsigned i = 0; i < (runs & 15) && first + i < 4; i++)
            slot->feedback[first + i] = (uint32_t)(runs & 0xffff) / 16 + 16 * i + 0x1000;
    }
}

static void read_slot(call_claims *claims, const call *c)
{
    const ir_instr *instr = c->instr;
    claims->is_slot = true;
    claims->slot = (slot_claims){
        .location = IR_GET(io_semantics_location, instr),
        .num_slots = IR_GET(io_semantics_num_slots, instr),
        .component = (uint32_t)index_of(c, INTR_INDEX_COMPONENT),
        .streams = IR_GET(io_semantics_gs_streams, instr),
        .high_dvec2 = IR_GET(io_semantics_high_dvec2, instr),
        .high_16bits = IR_GET(io_semantics_high_16bits, instr),
        .dual_source_blend_index = IR_GET(io_semantics_dual_source_blend_index, instr),
        .fb_fetch_output = IR_GET(io_semantics_fb_fetch_output, instr),
    };
    read_feedback(&claims->slot, c);
    claims->traits[TRAIT_BASE] = stated((uint64_t)claims->offset_base - claims->slot.location);
    claims->traits[TRAIT_IO_FLAGS] =
        stated((unsigned)(IR_GET(io_semantics_fb_fetch_output_coherent, instr) |
                          IR_GET(io_semantics_medium_precision, instr) << 1 |
                          IR_GET(io_semantics_per_view, instr) << 2 |
                          IR_GET(io_semantics_no_varying, instr) << 3 |
                          IR_GET(io_semantics_no_sysval_output, instr) << 4 |
                          IR_GET(io_semantics_interp_explicit_strict, instr) << 5));
}

static bool reads_constants(const call *c)
{
    const meaning *it = c->step->meaning;
    if (it->run != run_load)
        return false;
    const ir_instr *first = c->instr->srcs[0].def;
    space s = first->kind == IR_DEREF ? space_of_modes(first->deref->modes) : (space)it->detail;
    return s >= SPACE_UBO && s <= SPACE_CONSTANT;
}

const call_claims *claims_of_call(arena *a, const call *c)
{
    static const call_claims none = {.write_mask = UINT32_MAX, .range = UINT32_MAX};
    if (intr_num_indices(c->instr->op) == 0)
        return &none;
    call_claims *claims = arena_copy(a, &none, sizeof none);
    int64_t access = index_of(c, INTR_INDEX_ACCESS);
    claims->read_access = (uint32_t)(access | index_of(c, INTR_INDEX_SRC_ACCESS));
    claims->write_access = (uint32_t)(access | index_of(c, INTR_INDEX_DST_ACCESS));
    claims->reads_constants = reads_constants(c);
    if (has_index(c, INTR_INDEX_WRITE_MASK))
        claims->write_mask = (uint32_t)index_of(c, INTR_INDEX_WRITE_MASK);
    if (c->instr->num_srcs > 0 && c->instr->srcs[0].def->kind == IR_DEREF &&
        !has_index(c, INTR_INDEX_IMAGE_DIM))
        return claims;

    claims->base =
        base_of(index_of(c, ir_has_result(c->instr) ? INTR_INDEX_DEST_TYPE : INTR_INDEX_SRC_TYPE));
    claims->offset_base = index_of(c, INTR_INDEX_BASE);
    claims->offset_shift = (unsigned)index_of(c, INTR_INDEX_OFFSET_SHIFT) % 64;
    claims->align_mul = (uint32_t)index_of(c, INTR_INDEX_ALIGN_MUL);
    claims->align_offset = (uint32_t)index_of(c, INTR_INDEX_ALIGN_OFFSET);
    if (has_index(c, INTR_INDEX_RANGE)) {
        claims->range = (uint32_t)index_of(c, INTR_INDEX_RANGE);
        claims->range_start = (uint32_t)index_of(
            c, has_index(c, INTR_INDEX_RANGE_BASE) ? INTR_INDEX_RANGE_BASE : INTR_INDEX_BASE);
    }
    if (has_index(c, INTR_INDEX_IMAGE_DIM)) {
        claims->traits[TRAIT_FORMAT] = stated((uint64_t)index_of(c, INTR_INDEX_FORMAT));
        claims->traits[TRAIT_DIMENSION] = stated((uint64_t)(index_of(c, INTR_INDEX_IMAGE_DIM) << 1 |
                                                            index_of(c, INTR_INDEX_IMAGE_ARRAY)));
    }
    if (has_index(c, INTR_INDEX_CLUSTER_SIZE))
        claims->traits[TRAIT_CLUSTER] = stated((uint64_t)index_of(c, INTR_INDEX_CLUSTER_SIZE));
    if (has_index(c, INTR_INDEX_IO_SEMANTICS))
        read_slot(claims, c);
    return claims;
}
