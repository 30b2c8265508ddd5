check_PROGRAMS += %D%/test_base %D%/test_containers
check_base_test_base_LDADD = libbase.a $(CHECK_LIBS)
check_base_test_containers_LDADD = libbase.a $(CHECK_LIBS)
