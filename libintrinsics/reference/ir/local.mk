libreference_a_SOURCES += \
	%D%/builder.c \
	%D%/cfg.c \
	%D%/clone.c \
	%D%/deref.c \
	%D%/edit.c \
	%D%/function.c \
	%D%/instr.c \
	%D%/intrinsic.c \
	%D%/location.c \
	%D%/problems.c \
	%D%/settle.c \
	%D%/shader.c \
	%D%/tex.c \
	%D%/type.c \
	%D%/uses.c \
	%D%/validate.c \
	%D%/validate_call.c \
	%D%/validate_deref.c \
	%D%/validate_tex.c
