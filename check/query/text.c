/* Printing and parsing the catalogue's operations. */
#include <string.h>

#include "cases.h"

START_TEST(only_what_is_not_a_default_is_printed)
{
    const intr_op op = INTR_OP_COPY_DEREF;
    uint32_t words[2];
    char text[64];
    intr_default_indices(op, words, 2);
    intr_print(op, words, 2, text, sizeof text);
    ck_assert_str_eq(text, "copy_deref");
    intr_set_src_access(op, words, 2, INTR_ACCESS_COHERENT | INTR_ACCESS_VOLATILE);
    intr_print(op, words, 2, text, sizeof text);
    ck_assert_str_eq(text, "copy_deref SRC_ACCESS=coherent|volatile");
}
END_TEST

START_TEST(a_fault_locates_the_text)
{
    const char *text = "load_ssbo ALIGN_MUL=four";
    uint32_t words[INTR_MAX_INDEX_WORDS];
    intr_parse_fault fault;
    ck_assert(!intr_parse(text, strlen(text), words, INTR_MAX_INDEX_WORDS, &fault));
    ck_assert(fault.kind == INTR_PARSE_FAULT_BAD_VALUE && fault.offset == 20 && fault.length == 4);
    ck_assert(fault.op == INTR_OP_LOAD_SSBO && fault.index == INTR_INDEX_ALIGN_MUL);
}
END_TEST

TCase *text_tests(void)
{
    TCase *tests = tcase_create("text");
    tcase_add_test(tests, only_what_is_not_a_default_is_printed);
    tcase_add_test(tests, a_fault_locates_the_text);
    return tests;
}
