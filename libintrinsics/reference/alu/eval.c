/* Splits an ALU instruction into components and hands each to the file that knows its opcode. */
#include "alu/eval_private.h"

static bool (*const evaluators[])(alu_op op, alu_component *x) = {
    ir_alu_eval_float, ir_alu_eval_integer,    ir_alu_eval_comparison,
    ir_alu_eval_bits,  ir_alu_eval_conversion, ir_alu_eval_vendor,
};

static bool eval_each_component(alu_op op, const ir_alu_value *srcs, unsigned num_srcs,
                                ir_alu_value *result, uint32_t *undefined)
{
    /* The first component finds the evaluator for all. */
    size_t chosen = 0;
    for (unsigned i = 0; i < result->num_components; i++) {
        alu_component x = {
            .a = srcs[0].bits[i],
            .b = num_srcs > 1 ? srcs[1].bits[i] : 0,
            .c = num_srcs > 2 ? srcs[2].bits[i] : 0,
            .d = num_srcs > 3 ? srcs[3].bits[i] : 0,
            .size = srcs[0].bit_size,
            .result_size = result->bit_size,
        };
        while (!evaluators[chosen](op, &x)) {
            if (++chosen == sizeof evaluators / sizeof *evaluators)
                return false;
        }
        result->bits[i] = x.result;
        *undefined |= (uint32_t)x.undefined << i;
    }
    return true;
}

bool ir_alu_eval(alu_op op, const ir_alu_value *srcs, unsigned num_srcs, ir_alu_value *result,
                 uint32_t *undefined)
{
    uint32_t mask = 0;
    bool known =
        alu_op_per_component(op, false)
            ? eval_each_component(op, srcs, num_srcs, result, &mask)
            : ir_alu_eval_vector(op, srcs, result) || ir_alu_eval_packing(op, srcs, result);
    if (!known)
        return false;
    for (unsigned i = 0; i < result->num_components; i++)
        result->bits[i] &= low_mask(result->bit_size);
    if (undefined)
        *undefined = mask;
    return true;
}
