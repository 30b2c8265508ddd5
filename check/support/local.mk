check_PROGRAMS += %D%/test_support
check_support_test_support_LDADD = libsupport.a $(CHECK_LIBS)
