/* Compares and hashes instructions. An intrinsic's indices are words like any other payload. */
#include "passes/optimise/equality.h"

#include <string.h>

static uint64_t signature_of(const ir_instr *instr)
{
    return instr->op | (uint64_t)instr->kind << 16 | (uint64_t)instr->num_components << 24 |
           (uint64_t)instr->bit_size << 32;
}

/* The swizzle of an ALU source shares its word with a texture's role and a phi's predecessor. */
static inline bool srcs_are_equal(const ir_src *a, const ir_src *b)
{
    return a->swizzle == b->swizzle && ir_resolve(a) == ir_resolve(b);
}

static bool are_swapped(const ir_instr *a, const ir_instr *b)
{
    return a->kind == IR_ALU && (alu_flags(a->op) & ALU_FLAG_COMMUTATIVE) &&
           srcs_are_equal(&a->srcs[0], &b->srcs[1]) && srcs_are_equal(&a->srcs[1], &b->srcs[0]);
}

static bool payloads_are_equal(const ir_instr *a, const ir_instr *b)
{
    switch (a->kind) {
    case IR_ALU:
    case IR_UNDEF:
        return true;
    case IR_PHI:
        return a->block == b->block;
    case IR_CONST:
        for (unsigned i = 0; i < a->num_components; i++) {
            if (a->values[i] != b->values[i])
                return false;
        }
        return true;
    case IR_INTRINSIC:
    case IR_DEREF:
    case IR_TEX:
        if (ir_is_opaque(a))
            return false;
        return ir_payload_size(a) == 0 || memcmp(a->indices, b->indices, ir_payload_size(a)) == 0;
    default:
        return false;
    }
}

bool instrs_are_equal(const ir_instr *a, const ir_instr *b)
{
    if (a->op != b->op || a->kind != b->kind || !ir_same_shape(a, b) || a->num_srcs != b->num_srcs)
        return false;
    for (unsigned i = 0; i < a->num_srcs; i++) {
        if (srcs_are_equal(&a->srcs[i], &b->srcs[i]))
            continue;
        if (i > 0 || !are_swapped(a, b))
            return false;
        i++;
    }
    return payloads_are_equal(a, b);
}

static uint64_t hash_words(uint64_t hash, const void *words, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)words + at, sizeof(word));
        hash = hash_mix(hash, word);
    }
    return hash;
}

static inline uint64_t hash_src(const ir_src *src)
{
    uint64_t hash = hash_mix(src->swizzle, (uintptr_t)ir_resolve(src));
    return hash ^ hash >> 32;
}

uint32_t instr_hash(const ir_instr *instr)
{
    uint64_t hash = hash_mix(0, signature_of(instr));
    const ir_src *src = instr->srcs;
    if (instr->kind == IR_CONST) {
        for (unsigned i = 0; i < instr->num_components; i++)
            hash = hash_mix(hash, instr->values[i]);
    } else if (instr->kind != IR_ALU) {
        hash = hash_words(hash, instr->indices, ir_payload_size(instr));
    } else if (instr->num_srcs >= 2) {
        /* A sum has no order, in case the opcode is commutative. */
        hash = hash_mix(hash, hash_src(src) + hash_src(src + 1));
        src += 2;
    }
    for (; src != instr->srcs + instr->num_srcs; src++)
        hash = hash_mix(hash, hash_src(src));
    return (uint32_t)(hash >> 32);
}
