check_PROGRAMS += %D%/test_base
check_base_test_base_LDADD = libbase.a $(CHECK_LIBS)
