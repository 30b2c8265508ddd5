noinst_LIBRARIES += libsupport.a
libsupport_a_SOURCES = \
	%D%/diagnostic.c \
	%D%/option.c \
	%D%/output.c \
	%D%/source.c \
	%D%/suggest.c \
	%D%/tool.c \
	%D%/unicode.c
