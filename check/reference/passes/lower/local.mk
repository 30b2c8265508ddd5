check_PROGRAMS += %D%/test_postconditions
