# Plumbing for the tools and the reference compiler. It knows nothing of intrinsics.

noinst_LIBRARIES += libbase.a
libbase_a_SOURCES = \
	%D%/arena.c \
	%D%/buffer.c \
	%D%/diagnostic.c \
	%D%/map.c \
	%D%/option.c \
	%D%/output.c \
	%D%/source.c \
	%D%/suggest.c \
	%D%/tool.c \
	%D%/unicode.c
