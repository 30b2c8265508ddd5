/* Tables and facts, by opcode and by call. */
#include "cases.h"

START_TEST(an_opcode_gives_a_fixed_answer_or_the_callers)
{
    ck_assert(intr_op_writes_external_memory(INTR_OP_STORE_SSBO, false));
    ck_assert(!intr_op_writes_external_memory(INTR_OP_STORE_SHARED, true));
    ck_assert_int_eq(intr_answer_can_reorder(INTR_OP_LOAD_SSBO), INTR_ANSWER_DEPENDS);
    ck_assert(intr_op_can_reorder(INTR_OP_LOAD_SSBO, true));
    ck_assert(!intr_op_can_reorder(INTR_OP_LOAD_SSBO, false));
    ck_assert_int_eq(intr_answer_offset_src(INTR_OP_NOP), INTR_ANSWER_NONE);
    ck_assert_int_eq(intr_op_offset_src(INTR_OP_LOAD_SSBO, -1), 1);
    ck_assert_int_eq(intr_fact_conditional_of(INTR_OP_TERMINATE_IF), INTR_OP_TERMINATE);
    ck_assert(!intr_has_fact_conditional_of(INTR_OP_TERMINATE));
}
END_TEST

START_TEST(access_grants_and_forbids_reordering)
{
    uint32_t words[INTR_MAX_INDEX_WORDS] = {0};
    intr_call call = {.op = INTR_OP_LOAD_SSBO, .indices = words, .num_indices = 1};
    ck_assert(!intr_call_can_reorder(&call));
    intr_set_access(call.op, words, 1, INTR_ACCESS_CAN_REORDER);
    ck_assert(intr_call_can_reorder(&call));
    intr_set_access(call.op, words, 1, INTR_ACCESS_CAN_REORDER | INTR_ACCESS_VOLATILE);
    ck_assert(!intr_call_can_reorder(&call));
}
END_TEST

START_TEST(missing_context_reads_as_the_careful_default)
{
    int64_t uniform[INTR_NUM_SRC_CONTEXT] = INTR_DEFAULT_SRC_CONTEXT;
    uniform[INTR_SRC_CONTEXT_DIVERGENT] = false;
    intr_operand offset = {.components = 1, .bit_size = 32, .context = uniform};
    intr_call call = {.op = INTR_OP_LOAD_CONSTANT, .srcs = &offset, .num_srcs = 1};
    ck_assert(intr_call_divergent(&call));
    offset.num_context = INTR_NUM_SRC_CONTEXT;
    ck_assert(!intr_call_divergent(&call));
}
END_TEST

TCase *table_tests(void)
{
    TCase *tests = tcase_create("tables");
    tcase_add_test(tests, an_opcode_gives_a_fixed_answer_or_the_callers);
    tcase_add_test(tests, access_grants_and_forbids_reordering);
    tcase_add_test(tests, missing_context_reads_as_the_careful_default);
    return tests;
}
