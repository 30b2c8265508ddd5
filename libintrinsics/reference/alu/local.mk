libreference_a_SOURCES += \
	%D%/eval.c \
	%D%/eval_bits.c \
	%D%/eval_compare.c \
	%D%/eval_convert.c \
	%D%/eval_float.c \
	%D%/eval_format.c \
	%D%/eval_integer.c \
	%D%/eval_pack.c \
	%D%/eval_vector.c \
	%D%/eval_vendor.c
