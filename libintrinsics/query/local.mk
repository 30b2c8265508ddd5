# The installed query library, shared and static. All its C is generated from defs/nir.yaml, so this
# folder holds only how it is built and what it exports.

# CURRENT:REVISION:AGE. A release that adds to the database or the interface raises CURRENT and AGE
# together and zeroes REVISION; any other raises REVISION. Nothing is ever removed, so the soname,
# CURRENT - AGE, stays.
LIBINTRINSICS_VERSION = 2:0:1

lib_LTLIBRARIES = libintrinsics.la
libintrinsics_la_SOURCES =
nodist_libintrinsics_la_SOURCES = generated/intr_intrinsics.c generated/intr_intrinsics.cells.c
libintrinsics_la_CFLAGS = $(AM_CFLAGS) -fvisibility=hidden
libintrinsics_la_LDFLAGS = -version-info $(LIBINTRINSICS_VERSION) -no-undefined
EXTRA_libintrinsics_la_DEPENDENCIES = $(VERSION_SCRIPT)
$(libintrinsics_la_OBJECTS): | $(query_headers)

if HAVE_VERSION_SCRIPT
libintrinsics_la_LDFLAGS += -Wl,--version-script=$(VERSION_SCRIPT)
endif

if HAVE_EXTRA_DEFS
libintrinsics_la_LDFLAGS += -release $(EXTRA_NAME)
VERSION_SCRIPT = libintrinsics-extra.sym
else
VERSION_SCRIPT = $(srcdir)/libintrinsics/query/libintrinsics.sym
endif

# No reviewed list can know what extra definitions add, so this exports all that is visible.
libintrinsics-extra.sym: config.status
	$(AM_V_GEN)echo 'LIBINTRINSICS_EXTRA_$(EXTRA_NAME) { global: intr_*; local: *; };' >$@
CLEANFILES += libintrinsics-extra.sym

# exports.txt is the reviewed list of what the library exports: a change to it shows in a diff, and a
# line that goes is a broken promise.
list_exports = $(NM) -D --defined-only .libs/libintrinsics.so | $(AWK) '$$2 != "A" { print $$3 }' | \
	LC_ALL=C sort

.PHONY: check-exports update-exports
check-exports: libintrinsics.la
	@$(list_exports) | diff -u $(srcdir)/libintrinsics/query/exports.txt - || { \
	    echo "The exports changed. If that is meant, run 'make update-exports'." >&2; exit 1; }

update-exports: libintrinsics.la
	$(list_exports) >$(srcdir)/libintrinsics/query/exports.txt

intrinsicsincludedir = $(includedir)/intrinsics
nodist_intrinsicsinclude_HEADERS = generated/intrinsics/intrinsics.h \
	generated/intrinsics/core.h generated/intrinsics/intrinsics.hpp generated/intrinsics/core.hpp
