/* Prints what the C target says of every opcode, then of each call on standard input. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "p_intrinsics.h"

static int64_t next(void)
{
    int64_t number;
    return scanf("%" SCNd64, &number) == 1 ? number : -1;
}

#define PUT(value) printf(" %" PRId64, (int64_t)(value))
#define MAYBE(has, value) ((has) ? PUT(value) : printf(" -"))

static void put_shape(p_op op, bool dest, unsigned n)
{
    p_shape shape = dest ? p_dest_shape(op, n) : p_src_shape(op, n);
    printf(" %s", shape.name);
    PUT(shape.components), PUT(shape.bit_size_of), PUT(shape.optional), PUT(shape.repeated);
    for (unsigned i = 0; i < shape.num_bit_sizes; i++)
        PUT(shape.bit_sizes[i]);
    MAYBE((dest ? p_has_dest_fact_signed : p_has_src_fact_signed)(op, n),
          (dest ? p_dest_fact_signed : p_src_fact_signed)(op, n));
    MAYBE((dest ? p_has_dest_fact_tied_to : p_has_src_fact_tied_to)(op, n),
          (dest ? p_dest_fact_tied_to : p_src_fact_tied_to)(op, n));
}

static void put_op(p_op op)
{
    const char *name = p_name(op);
    p_op shorter = p_lookup(name, strlen(name) - 1);
    printf("%s", name);
    PUT(p_lookup(name, strlen(name))), MAYBE(shorter, shorter), PUT(p_flags(op));
    for (unsigned n = 0; n < p_num_srcs(op); n++)
        put_shape(op, false, n);
    for (unsigned n = 0; n < p_num_dests(op); n++)
        put_shape(op, true, n);
    MAYBE(p_index_slot(op, 0) >= 0, p_index_slot(op, 0));
    MAYBE(p_index_slot(op, 1) >= 0, p_index_slot(op, 1));
    MAYBE(p_src_position(op, 0) >= 0, p_src_position(op, 0));
    MAYBE(p_src_position(op, 1) >= 0, p_src_position(op, 1));
    printf(" %s/%s", p_family(op) ? p_family(op) : "", p_variant(op) ? p_variant(op) : "");
    MAYBE(p_sibling(op, "far"), p_sibling(op, "far"));
    MAYBE(p_sibling(op, "heap"), p_sibling(op, "heap"));
    p_answer_cost(op) == P_ANSWER_DEPENDS ? printf(" ?")
                                          : MAYBE(p_answer_cost(op), p_op_cost(op, 0));
    p_answer_key(op) == P_ANSWER_DEPENDS ? printf(" ?") : MAYBE(p_answer_key(op), p_op_key(op, 0));
    p_answer_model(op) == P_ANSWER_DEPENDS ? printf(" ?")
                                           : MAYBE(p_answer_model(op), p_op_model(op, 0));
    p_answer_needs(op) == P_ANSWER_DEPENDS ? printf(" ?")
                                           : MAYBE(p_answer_needs(op), p_op_needs(op, 0));
    p_answer_speed(op) == P_ANSWER_DEPENDS ? printf(" ?")
                                           : MAYBE(p_answer_speed(op), p_op_speed(op, 0));
    MAYBE(p_has_fact_far_form(op), p_fact_far_form(op));
    MAYBE(p_has_fact_key(op), p_fact_key(op));
    MAYBE(p_has_fact_like(op), p_fact_like(op));
    MAYBE(p_has_fact_model_of(op), p_fact_model_of(op));
    MAYBE(p_has_fact_reads(op), p_fact_reads(op));
    printf("\n");
}

static void put_call(const p_call *call)
{
    p_op op = call->op;
    printf("%s", p_name(op));
    MAYBE(p_answer_cost(op), p_call_cost(call));
    MAYBE(p_answer_key(op), p_call_key(call));
    MAYBE(p_answer_model(op), p_call_model(call));
    MAYBE(p_answer_needs(op), p_call_needs(call));
    MAYBE(p_answer_speed(op), p_call_speed(call));
    MAYBE(p_has_fact_safe(op), p_fact_safe(call));
    uint32_t copy[256];
    size_t size = p_num_index_words(op);
    p_default_indices(op, copy, size);
    if (p_index_slot(op, 0) >= 0) {
        PUT(p_get_access(op, call->indices, call->num_indices));
        PUT(p_set_access(op, copy, size, p_get_access(op, call->indices, call->num_indices)));
    }
    if (p_index_slot(op, 1) >= 0) {
        PUT(p_get_io(op, call->indices, call->num_indices));
        PUT(p_get_io_slot(op, call->indices, call->num_indices));
        PUT(p_set_io_slot(op, copy, size, p_get_io_slot(op, call->indices, call->num_indices)));
        PUT(p_get_io_order(op, call->indices, call->num_indices));
        PUT(p_set_io_order(op, copy, size, p_get_io_order(op, call->indices, call->num_indices)));
    }
    for (size_t i = 0; i < size; i++)
        PUT(copy[i]);
    p_fault faults[64];
    char text[1024];
    for (size_t i = 0, count = p_validate(call, faults, 64); i < count; i++) {
        p_describe_fault(&faults[i], text, sizeof text);
        printf("\n  %s", text);
    }
    printf("\n");
}

static uint32_t read_operands(p_operand *operands, int64_t (*context)[P_NUM_SRC_CONTEXT])
{
    uint32_t count = (uint32_t)next();
    for (uint32_t i = 0; i < count; i++) {
        operands[i] = (p_operand){.components = (uint16_t)next(), .context = context[i]};
        operands[i].bit_size = (uint16_t)next();
        if (next()) {
            operands[i].num_context = P_NUM_SRC_CONTEXT;
            context[i][0] = next();
        }
    }
    return count;
}

int main(void)
{
    printf("%s\n", p_fingerprint());
    for (unsigned op = 0; op < p_opcode_limit(); op++)
        if (p_name((p_op)op))
            put_op((p_op)op);
    for (int64_t op; (op = next()) >= 0;) {
        p_operand srcs[32], dests[32];
        int64_t src_context[32][P_NUM_SRC_CONTEXT], dest_context[32][P_NUM_SRC_CONTEXT],
            context[P_NUM_CONTEXT];
        uint32_t words[256];
        p_call call = {.op = (p_op)op,
                       .width = (uint32_t)next(),
                       .srcs = srcs,
                       .dests = dests,
                       .indices = words,
                       .context = context};
        call.num_srcs = read_operands(srcs, src_context);
        call.num_dests = read_operands(dests, dest_context);
        call.num_indices = (uint32_t)next();
        for (uint32_t i = 0; i < call.num_indices; i++)
            words[i] = (uint32_t)next();
        if (next()) {
            call.num_context = P_NUM_CONTEXT;
            context[0] = next();
        }
        put_call(&call);
    }
}
