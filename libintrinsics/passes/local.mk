libreference_a_SOURCES += \
	%D%/pass.c \
	%D%/registry.c
