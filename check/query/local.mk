check_PROGRAMS += %D%/test_query
check_query_test_query_SOURCES = %D%/main.c %D%/signatures.c %D%/indices.c %D%/tables.c \
	%D%/validator.c %D%/text.c %D%/hostile.c %D%/exercise.c %D%/exercise_text.c
check_query_test_query_LDADD = libintrinsics.la $(CHECK_LIBS)

EXTRA_PROGRAMS += check/fuzz/fuzz_query
check_fuzz_fuzz_query_SOURCES = check/fuzz/fuzz_query.c %D%/exercise.c
check_fuzz_fuzz_query_LDFLAGS = $(FUZZER_LINK_FLAGS)
check_fuzz_fuzz_query_LDADD = libintrinsics.la

EXTRA_PROGRAMS += check/fuzz/fuzz_text
check_fuzz_fuzz_text_SOURCES = check/fuzz/fuzz_text.c %D%/exercise_text.c
check_fuzz_fuzz_text_LDFLAGS = $(FUZZER_LINK_FLAGS)
check_fuzz_fuzz_text_LDADD = libintrinsics.la

dist_man_MANS += man/libintrinsics.3
