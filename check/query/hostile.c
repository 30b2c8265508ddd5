/* Bad opcodes and malformed calls. These tests also run under the sanitizers. */
#include "cases.h"
#include "exercise.h"

START_TEST(a_bad_opcode_has_nothing)
{
    const intr_op bad[] = {INTR_OP_INVALID, (intr_op)intr_opcode_limit(), INTR_UNKNOWN_OP,
                           (intr_op)-1};
    intr_op op = bad[_i];
    ck_assert_ptr_null(intr_name(op));
    ck_assert(!intr_num_srcs(op) && !intr_has_dest(op) && !intr_flags(op) && !intr_family(op));
    ck_assert_int_eq(intr_index_slot(op, INTR_INDEX_BASE), -1);
    ck_assert_int_eq(intr_src_position(op, INTR_ROLE_OFFSET), -1);
    ck_assert_int_eq(intr_answer_divergent(op), INTR_ANSWER_NONE);
    ck_assert(!intr_call_can_reorder(&(intr_call){.op = op}));
}
END_TEST

START_TEST(null_pointers_are_faults_not_crashes)
{
    intr_call call = {.op = INTR_OP_COPY_DEREF, .num_srcs = 2, .num_indices = 2, .num_context = 9};
    ck_assert_uint_eq(intr_validate(&call, NULL, 5), 1);
    ck_assert_uint_eq(intr_validate(NULL, NULL, 0), 1);
    ck_assert_uint_gt(intr_describe_fault(NULL, NULL, 9), 0);
    ck_assert(!intr_call_can_reorder(NULL));
    ck_assert(!intr_set_src_access(call.op, NULL, 2, 0));
}
END_TEST

START_TEST(seeded_calls_get_consistent_answers)
{
    uint64_t state = 1;
    for (unsigned round = 0; round < 20000; round++) {
        uint8_t bytes[512];
        for (size_t i = 0; i < sizeof bytes; i++) {
            state = state * 6364136223846793005U + 1442695040888963407U;
            bytes[i] = (uint8_t)(state >> 56);
        }
        size_t size = round % sizeof bytes;
        if (!exercise_queries(bytes, size) || !exercise_text(bytes, size))
            ck_abort_msg("round %u", round);
    }
}
END_TEST

TCase *hostile_tests(void)
{
    TCase *tests = tcase_create("hostile");
    tcase_add_loop_test(tests, a_bad_opcode_has_nothing, 0, 4);
    tcase_add_test(tests, null_pointers_are_faults_not_crashes);
    tcase_add_test(tests, seeded_calls_get_consistent_answers);
    return tests;
}
