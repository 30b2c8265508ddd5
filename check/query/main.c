/* Runs the tests of the installed library's interface, against the shipped database. */
#include "cases.h"
#include "run_suite.h"

int main(void)
{
    Suite *suite = suite_create("query");
    suite_add_tcase(suite, signature_tests());
    suite_add_tcase(suite, index_tests());
    suite_add_tcase(suite, table_tests());
    suite_add_tcase(suite, validator_tests());
    suite_add_tcase(suite, text_tests());
    suite_add_tcase(suite, hostile_tests());
    return run_suite(suite);
}
