/* Works sums out in text order, each from those of its sources, so a long chain costs no more. */
#include "passes/reorder/linear.h"

#include <string.h>

enum {
    WHOLE_VECTOR = IR_MAX_COMPONENTS, /* in place of a channel */
    MAX_COPIES = 8,                   /* to look through in a row */
};

static linear unknown(const ir_instr *value, unsigned channel)
{
    return (linear){
        .terms = {{(uint64_t)value->id << 8 | channel, 1}},
        .num_terms = 1,
        .bit_size = value->bit_size,
    };
}

static bool is_copy(const ir_instr *value)
{
    return value->kind == IR_ALU &&
           (alu_op_is_mov(value->op, false) || alu_op_is_vec(value->op, false));
}

static linear of_channel(const linear_values *values, const ir_instr *value, unsigned channel)
{
    for (unsigned steps = 0; steps < MAX_COPIES && is_copy(value); steps++) {
        bool gathers = alu_op_is_vec(value->op, false);
        const ir_src *src = &value->srcs[gathers ? channel : 0];
        channel = ir_swizzle_get(src->swizzle, gathers ? 0 : channel);
        value = ir_resolve(src);
    }
    if (value->kind == IR_CONST)
        return (linear){.bit_size = value->bit_size, .constant = value->values[channel]};
    return values->by_id[value->id] ? values->by_id[value->id][channel] : unknown(value, channel);
}

linear linear_of(const linear_values *values, const ir_instr *value)
{
    return value->num_components == 1 ? of_channel(values, value, 0) : unknown(value, WHOLE_VECTOR);
}

/* ---- Arithmetic ---- */

/* False if there is no room for it. */
static bool append_term(linear *sum, uint64_t which, uint64_t factor)
{
    factor &= ir_bit_mask(sum->bit_size);
    if (factor == 0)
        return true;
    if (sum->num_terms == LINEAR_MAX_TERMS)
        return false;
    sum->terms[sum->num_terms++] = (linear_term){which, factor};
    return true;
}

linear linear_scale(const linear *sum, uint64_t factor)
{
    linear scaled = {
        .bit_size = sum->bit_size,
        .constant = sum->constant * factor & ir_bit_mask(sum->bit_size),
    };
    for (unsigned i = 0; i < sum->num_terms; i++)
        append_term(&scaled, sum->terms[i].unknown, sum->terms[i].factor * factor);
    return scaled;
}

static uint64_t unknown_at(const linear *sum, unsigned i)
{
    return i < sum->num_terms ? sum->terms[i].unknown : UINT64_MAX;
}

/* False if the result has too many terms. */
static bool add(linear *result, const linear *a, const linear *b)
{
    *result = (linear){
        .bit_size = a->bit_size,
        .constant = (a->constant + b->constant) & ir_bit_mask(a->bit_size),
    };
    for (unsigned i = 0, j = 0; i < a->num_terms || j < b->num_terms;) {
        uint64_t in_a = unknown_at(a, i);
        uint64_t in_b = unknown_at(b, j);
        uint64_t factor = in_a <= in_b ? a->terms[i++].factor : 0;
        factor += in_b <= in_a ? b->terms[j++].factor : 0;
        if (!append_term(result, in_a < in_b ? in_a : in_b, factor))
            return false;
    }
    return true;
}

bool linear_same_terms(const linear *a, const linear *b)
{
    return a->bit_size == b->bit_size && memcmp(a->terms, b->terms, sizeof a->terms) == 0;
}

unsigned linear_fixed_bits(const linear *sum)
{
    uint64_t factors = 0;
    for (unsigned i = 0; i < sum->num_terms; i++)
        factors |= sum->terms[i].factor;
    return factors ? (unsigned)__builtin_ctzll(factors) : sum->bit_size;
}

/* ---- Instructions ---- */

static bool may_be_linear(const ir_instr *instr)
{
    return instr->kind == IR_ALU &&
           (instr->op == ALU_OP_IADD || instr->op == ALU_OP_ISUB || instr->op == ALU_OP_IMUL ||
            instr->op == ALU_OP_AMUL || instr->op == ALU_OP_ISHL);
}

static linear of_src(const linear_values *values, const ir_instr *alu, unsigned i, unsigned channel)
{
    return of_channel(values, ir_src_def(alu, i), ir_swizzle_get(alu->srcs[i].swizzle, channel));
}

static linear evaluate(const linear_values *values, const ir_instr *alu, unsigned channel)
{
    linear x = of_src(values, alu, 0, channel);
    linear y = of_src(values, alu, 1, channel);
    if (alu->op == ALU_OP_IADD || alu->op == ALU_OP_ISUB) {
        linear sum;
        linear addend = alu->op == ALU_OP_ISUB ? linear_scale(&y, UINT64_MAX) : y;
        return add(&sum, &x, &addend) ? sum : unknown(alu, channel);
    }
    bool shifts = alu->op == ALU_OP_ISHL;
    if (y.num_terms == 0)
        return linear_scale(&x, shifts ? UINT64_C(1) << y.constant % alu->bit_size : y.constant);
    return x.num_terms == 0 && !shifts ? linear_scale(&y, x.constant) : unknown(alu, channel);
}

linear_values linear_analyse(arena *scratch, ir_function *function)
{
    linear_values values = {ARENA_ARRAY(scratch, const linear *, function->num_ids)};
    ir_foreach_block (block, function) {
        ir_foreach_instr (instr, block) {
            if (!may_be_linear(instr))
                continue;
            linear *channels = ARENA_ARRAY(scratch, linear, instr->num_components);
            for (unsigned i = 0; i < instr->num_components; i++)
                channels[i] = evaluate(&values, instr, i);
            values.by_id[instr->id] = channels;
        }
    }
    return values;
}
