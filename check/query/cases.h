/* The test cases of the query library, one a file. */
#ifndef CHECK_QUERY_CASES_H
#define CHECK_QUERY_CASES_H

#include <check.h>
#include <intrinsics/intrinsics.h>

TCase *signature_tests(void);
TCase *index_tests(void);
TCase *table_tests(void);
TCase *validator_tests(void);
TCase *text_tests(void);
TCase *hostile_tests(void);

#endif
