/* Names, shapes, families and case labels. */
#include "cases.h"

#include <string.h>

START_TEST(every_name_finds_its_opcode_and_no_near_miss_does)
{
    for (intr_op op = 1; op < intr_opcode_limit(); op++) {
        char name[256];
        size_t length = intr_name_length(op);
        if (!intr_name(op))
            continue;
        memcpy(name, intr_name(op), length);
        ck_assert_int_eq(intr_lookup(name, length), op);
        for (size_t i = 0; i < length; i++) {
            name[i] ^= 0x40;
            ck_assert_int_eq(intr_lookup(name, length), INTR_OP_INVALID);
            name[i] ^= 0x40;
        }
    }
}
END_TEST

START_TEST(a_name_need_not_be_terminated)
{
    ck_assert_int_eq(intr_lookup("terminate_if", 9), INTR_OP_TERMINATE);
    ck_assert_int_eq(intr_lookup("terminate_if", 0), INTR_OP_INVALID);
    ck_assert_int_eq(intr_lookup(NULL, 9), INTR_OP_INVALID);
}
END_TEST

START_TEST(a_signature_has_named_shapes_and_roles)
{
    ck_assert_uint_eq(intr_num_srcs(INTR_OP_STORE_SSBO), 3);
    ck_assert(!intr_has_dest(INTR_OP_STORE_SSBO));
    ck_assert_str_eq(intr_src_shape(INTR_OP_STORE_SSBO, 0).name, "value");
    ck_assert_int_eq(intr_src_components(INTR_OP_STORE_SSBO, 0), INTR_COMPONENTS_VEC);
    ck_assert_ptr_null(intr_src_shape(INTR_OP_STORE_SSBO, 3).name);
    ck_assert_int_eq(intr_src_position(INTR_OP_STORE_SSBO, INTR_ROLE_OFFSET), 2);
    ck_assert_int_eq(intr_src_position(INTR_OP_STORE_SSBO, INTR_ROLE_CONDITION), -1);
    ck_assert_int_eq(intr_find_src(INTR_OP_STORE_SSBO, "offset"), 2);
    ck_assert_int_eq(intr_dest_shape(INTR_OP_REDUCE, 0).bit_size_of, 0);
    ck_assert_uint_eq(intr_flags(INTR_OP_LOAD_SSBO), INTR_FLAG_CAN_ELIMINATE);
}
END_TEST

START_TEST(siblings_map_both_ways)
{
    intr_op bindless = intr_sibling(INTR_OP_IMAGE_DEREF_LOAD, INTR_VARIANT_BINDLESS);
    ck_assert_int_eq(bindless, INTR_OP_BINDLESS_IMAGE_LOAD);
    ck_assert_str_eq(intr_variant(bindless), "bindless");
    ck_assert_int_eq(intr_sibling(bindless, INTR_VARIANT_DEREF), INTR_OP_IMAGE_DEREF_LOAD);
    ck_assert_int_eq(intr_sibling(bindless, "no_such_variant"), INTR_OP_INVALID);
    ck_assert_int_eq(intr_sibling(INTR_OP_NOP, INTR_VARIANT_DEREF), INTR_OP_INVALID);
}
END_TEST

static int class_by_switch(intr_op op)
{
    // clang-format off
    switch (op) {
    INTR_CASES_CAN_REORDER_FALSE: return 0;
    INTR_CASES_CAN_REORDER_TRUE: return 1;
    INTR_CASES_DEPENDS_CAN_REORDER: return 2;
    default: return -1;
    }
    // clang-format on
}

static bool is_image_by_switch(intr_op op)
{
    // clang-format off
    switch (op) {
    INTR_CASES_FAMILY_IMAGE: return true;
    default: return false;
    }
    // clang-format on
}

START_TEST(case_labels_agree_with_the_queries)
{
    for (intr_op op = 1; op < intr_opcode_limit(); op++) {
        if (!intr_name(op))
            continue;
        bool depends = intr_answer_can_reorder(op) == INTR_ANSWER_DEPENDS;
        ck_assert_int_eq(class_by_switch(op), depends ? 2 : intr_op_can_reorder(op, false));
        bool is_image = intr_family(op) && strcmp(intr_family(op), "image") == 0;
        ck_assert_int_eq(is_image_by_switch(op), is_image);
    }
}
END_TEST

TCase *signature_tests(void)
{
    TCase *tests = tcase_create("signatures");
    tcase_add_test(tests, every_name_finds_its_opcode_and_no_near_miss_does);
    tcase_add_test(tests, a_name_need_not_be_terminated);
    tcase_add_test(tests, a_signature_has_named_shapes_and_roles);
    tcase_add_test(tests, siblings_map_both_ways);
    tcase_add_test(tests, case_labels_agree_with_the_queries);
    return tests;
}
