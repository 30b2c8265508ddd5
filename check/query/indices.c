/* Typed access to indices, and reflection over their types. */
#include "cases.h"

START_TEST(a_copy_has_two_access_slots)
{
    const intr_op op = INTR_OP_COPY_DEREF;
    uint32_t words[2] = {0};
    ck_assert(intr_set_src_access(op, words, 2, INTR_ACCESS_VOLATILE));
    ck_assert(intr_set_dst_access(op, words, 2, INTR_ACCESS_COHERENT));
    ck_assert_uint_eq(intr_get_src_access(op, words, 2), INTR_ACCESS_VOLATILE);
    ck_assert_uint_eq(words[intr_index_slot(op, INTR_INDEX_DST_ACCESS)], INTR_ACCESS_COHERENT);
    ck_assert_int_eq(intr_index_slot(op, INTR_INDEX_ACCESS), -1);
}
END_TEST

START_TEST(a_refused_setter_changes_nothing)
{
    uint32_t words[2] = {7, 7};
    ck_assert(!intr_set_access(INTR_OP_COPY_DEREF, words, 2, 0));
    ck_assert(!intr_set_src_access(INTR_OP_COPY_DEREF, words, 1, 0));
    ck_assert(!intr_write_index(INTR_OP_COPY_DEREF, words, 2, INTR_INDEX_SRC_ACCESS, -1));
    ck_assert(words[0] == 7 && words[1] == 7);
    ck_assert_uint_eq(intr_get_src_access(INTR_OP_COPY_DEREF, words, 1), 0);
}
END_TEST

START_TEST(fields_leave_their_neighbours_alone)
{
    const intr_op op = INTR_OP_LOAD_INPUT;
    const size_t size = INTR_MAX_INDEX_WORDS;
    uint32_t words[INTR_MAX_INDEX_WORDS] = {0};
    ck_assert(intr_set_io_semantics_num_slots(op, words, size, 63));
    ck_assert(intr_set_io_semantics_location(op, words, size, 32));
    ck_assert(!intr_set_io_semantics_location(op, words, size, 128));
    ck_assert_uint_eq(intr_get_io_semantics(op, words, size), 63 << 7 | 32);
    ck_assert(intr_set_base(op, words, size, -4));
    ck_assert_int_eq(intr_read_index(op, words, size, INTR_INDEX_BASE), -4);
}
END_TEST

START_TEST(types_describe_themselves)
{
    intr_type dim = intr_index_type(INTR_INDEX_IMAGE_DIM);
    intr_type_info info = intr_describe_type(dim);
    ck_assert_int_eq(info.kind, INTR_KIND_OF_ENUM);
    ck_assert_uint_eq(intr_find_type(info.name), dim);
    ck_assert_str_eq(intr_member_of(dim, 7).spelling, "2D-MSAA");
    ck_assert_ptr_null(intr_member_of(dim, -1).name);
    ck_assert_ptr_null(intr_member_at(dim, info.num_members).name);
    ck_assert_uint_eq(intr_member_at(intr_index_type(INTR_INDEX_IO_SEMANTICS), 1).offset, 7);
    ck_assert_str_eq(intr_index_spelling(INTR_INDEX_WRITE_MASK), "wrmask");
}
END_TEST

TCase *index_tests(void)
{
    TCase *tests = tcase_create("indices");
    tcase_add_test(tests, a_copy_has_two_access_slots);
    tcase_add_test(tests, a_refused_setter_changes_nothing);
    tcase_add_test(tests, fields_leave_their_neighbours_alone);
    tcase_add_test(tests, types_describe_themselves);
    return tests;
}
