check_PROGRAMS += %D%/test_edit %D%/test_indices
