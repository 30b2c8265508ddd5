# libFuzzer harnesses. Each is built only when named, in a build folder configured with
#     CC=clang CFLAGS='-O1 -g -fsanitize=fuzzer-no-link' --enable-sanitizers --disable-shared
# and run on a scratch folder and its kept inputs, which the tests replay through the tools:
#     make check/fuzz/fuzz_db && mkdir found
#     check/fuzz/fuzz_db -close_fd_mask=3 -max_total_time=600 found SOURCE/check/fuzz/db

FUZZER_LINK_FLAGS = $(AM_LDFLAGS) -fsanitize=fuzzer

if ENABLE_INFO
EXTRA_PROGRAMS += %D%/fuzz_db
check_fuzz_fuzz_db_CFLAGS = $(AM_CFLAGS) $(JANSSON_CFLAGS)
check_fuzz_fuzz_db_LDFLAGS = $(FUZZER_LINK_FLAGS)
check_fuzz_fuzz_db_LDADD = libinfo.a libbase.a $(JANSSON_LIBS)
endif

EXTRA_PROGRAMS += %D%/fuzz_dump
check_fuzz_fuzz_dump_LDFLAGS = $(FUZZER_LINK_FLAGS)
$(check_fuzz_fuzz_dump_OBJECTS): | $(generated_headers)
