libreference_a_SOURCES += \
	%D%/constant_index.c \
	%D%/log.c \
	%D%/print.c \
	%D%/print_const.c \
	%D%/print_index.c \
	%D%/print_instr.c \
	%D%/read.c \
	%D%/read_body.c \
	%D%/read_deref.c \
	%D%/read_function.c \
	%D%/read_index.c \
	%D%/read_index_value.c \
	%D%/read_instr.c \
	%D%/read_intrinsic.c \
	%D%/read_opaque.c \
	%D%/read_tex.c \
	%D%/read_type.c \
	%D%/read_value.c \
	%D%/read_variable.c \
	%D%/scan.c \
	%D%/words.c
