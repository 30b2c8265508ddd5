libreference_a_SOURCES += \
	%D%/access.c \
	%D%/copy.c \
	%D%/dynamic_index.c \
	%D%/mode_option.c \
	%D%/pass.c \
	%D%/registry.c
