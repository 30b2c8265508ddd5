/* Faults as data, and in words. */
#include "cases.h"

#include <string.h>

static intr_operand srcs[2], dest;
static uint32_t words[INTR_MAX_INDEX_WORDS];
static intr_call call;

static void make_valid_load(void)
{
    srcs[0] = srcs[1] = (intr_operand){.components = 1, .bit_size = 32};
    dest = (intr_operand){.components = 4, .bit_size = 32};
    call =
        (intr_call){INTR_OP_LOAD_SSBO, 4, srcs, &dest, words, NULL, 2, 1, INTR_MAX_INDEX_WORDS, 0};
    intr_default_indices(call.op, words, call.num_indices);
    intr_set_align_mul(call.op, words, call.num_indices, 16);
    ck_assert_uint_eq(intr_validate(&call, NULL, 0), 0);
}

static const char *only_fault(intr_fault_kind kind)
{
    static char text[256];
    intr_fault fault;
    ck_assert_uint_eq(intr_validate(&call, &fault, 1), 1);
    ck_assert_int_eq(fault.kind, kind);
    intr_describe_fault(&fault, text, sizeof text);
    return text;
}

START_TEST(a_missing_source)
{
    call.num_srcs = 1;
    ck_assert_str_eq(only_fault(INTR_FAULT_COUNT), "load_ssbo: has 1 source, but must have 2");
}
END_TEST

START_TEST(wrong_components)
{
    srcs[1].components = 2;
    ck_assert_str_eq(only_fault(INTR_FAULT_COMPONENTS),
                     "load_ssbo: source 1 (offset) has 2 components, but must have 1");
}
END_TEST

START_TEST(a_bit_size_that_is_not_listed)
{
    call = (intr_call){.op = INTR_OP_LOAD_FRONT_FACE, .dests = &dest, .num_dests = 1};
    dest = (intr_operand){.components = 1, .bit_size = 16};
    ck_assert_str_eq(only_fault(INTR_FAULT_BIT_SIZE),
                     "load_front_face: the result has bit size 16, but must have 1 or 32");
}
END_TEST

START_TEST(stray_bits_in_an_index)
{
    intr_set_access(call.op, words, call.num_indices, 1U << 31);
    ck_assert_ptr_nonnull(strstr(only_fault(INTR_FAULT_INDEX), "index ACCESS is 0x80000000, but"));
}
END_TEST

START_TEST(a_failed_check_shows_what_it_read)
{
    intr_set_align_mul(call.op, words, call.num_indices, 12);
    ck_assert_ptr_nonnull(strstr(only_fault(INTR_FAULT_CHECK), "ALIGN_MUL is 12"));
}
END_TEST

START_TEST(a_bad_opcode)
{
    call.op = (intr_op)70000;
    ck_assert_str_eq(only_fault(INTR_FAULT_OPCODE), "no intrinsic has the opcode 70000");
}
END_TEST

START_TEST(all_faults_are_counted_and_only_those_with_room_stored)
{
    intr_fault faults[2] = {{.found = -1}, {.found = -1}};
    srcs[1].components = 2;
    dest.components = 3;
    ck_assert_uint_eq(intr_validate(&call, faults, 1), 2);
    ck_assert(faults[0].position == 1 && faults[0].found == 2 && faults[0].expected == 1);
    ck_assert_int_eq(faults[1].found, -1);

    char start[5];
    ck_assert_uint_eq(intr_describe_fault(faults, start, sizeof start), 62);
    ck_assert_str_eq(start, "load");
}
END_TEST

TCase *validator_tests(void)
{
    TCase *tests = tcase_create("validator");
    tcase_add_checked_fixture(tests, make_valid_load, NULL);
    tcase_add_test(tests, a_missing_source);
    tcase_add_test(tests, wrong_components);
    tcase_add_test(tests, a_bit_size_that_is_not_listed);
    tcase_add_test(tests, stray_bits_in_an_index);
    tcase_add_test(tests, a_failed_check_shows_what_it_read);
    tcase_add_test(tests, a_bad_opcode);
    tcase_add_test(tests, all_faults_are_counted_and_only_those_with_room_stored);
    return tests;
}
