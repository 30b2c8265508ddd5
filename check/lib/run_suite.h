/* The end of every Check program's main(). */
#ifndef CHECK_RUN_SUITE_H
#define CHECK_RUN_SUITE_H

#include <check.h>
#include <stdlib.h>

/* Runs and frees the suite, and gives the exit status. */
static inline int run_suite(Suite *suite)
{
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

#endif
