if ENABLE_INFO

bin_PROGRAMS += intrinsic-info
intrinsic_info_SOURCES = %D%/main.c %D%/shipped.c
intrinsic_info_CFLAGS = $(AM_CFLAGS) $(JANSSON_CFLAGS)
intrinsic_info_LDADD = libinfo.a libbase.a $(JANSSON_LIBS)

# All but the command line, so that the fuzzer can link with it.
noinst_LIBRARIES += libinfo.a
libinfo_a_CFLAGS = $(AM_CFLAGS) $(JANSSON_CFLAGS)
libinfo_a_SOURCES = \
	%D%/affects.c \
	%D%/call.c \
	%D%/compare.c \
	%D%/database.c \
	%D%/evaluate.c \
	%D%/given.c \
	%D%/list.c \
	%D%/lookup.c \
	%D%/page.c \
	%D%/parse.c \
	%D%/print.c \
	%D%/schema.c \
	%D%/signature.c \
	%D%/terms.c \
	%D%/value.c \
	%D%/why.c

# Each line of the export as a C string. Escaping '?' keeps trigraphs out. The export is ASCII, and
# sed takes half the time if it need not decode it.
generated/shipped_lines.h: generated/intr_intrinsics.json
	$(AM_V_GEN)LC_ALL=C $(SED) 's/[\\"?]/\\&/g; s/^/"/; s/$$/",/' \
	    generated/intr_intrinsics.json >$@.tmp && mv -f $@.tmp $@
$(intrinsic_info_OBJECTS): | generated/shipped_lines.h
BUILT_SOURCES += generated/shipped_lines.h

dist_man_MANS += man/intrinsic-info.1

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = %D%/completion/intrinsic-info

endif
