libreference_a_SOURCES += \
	%D%/conditional_discard.c \
	%D%/constant_fold.c \
	%D%/copy_prop.c \
	%D%/cse.c \
	%D%/dce.c \
	%D%/dead_cf.c \
	%D%/equality.c \
	%D%/flatten.c \
	%D%/gather_info.c \
	%D%/mark_divergence.c \
	%D%/optimize.c \
	%D%/peephole_select.c \
	%D%/remove_phis.c \
	%D%/undef.c
