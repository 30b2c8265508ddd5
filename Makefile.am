# One Makefile builds everything. Each area has a local.mk, included below, that adds (+=) to the
# variables started here. Paths in it are relative to the top; %D% is its own folder.
#
# Code of the reference compiler. Include it as "ir/ir.h"; the generated headers are
# <intrinsics/core.h> and "alu_intrinsics.core.h". config.h is always included.
#     libreference_a_SOURCES += %D%/ir.c
#
# A Check program, made from the .c file of the same name and linked with the libraries of LDADD:
#     check_PROGRAMS += %D%/test_edit
# For several files, set check_reference_ir_test_edit_SOURCES; for other libraries, its _LDADD.
#
# A manual page:
#     dist_man_MANS += man/intrinsic-opt.1
#
# Nothing needs listing for pytest: it finds every test_*.py under check/, and
# check/conftest.py has the fixtures. File names must be unique across those folders.
#     make -C build check-python PYTEST_FLAGS='-k info'
#
# Nothing needs listing for `make dist` either: the DIST_FOLDERS go in whole, headers too.

ACLOCAL_AMFLAGS = -I build-aux/m4
AM_MAKEFLAGS = --no-print-directory

AM_CPPFLAGS = -include config.h -I$(srcdir)/libintrinsics -I$(srcdir)/libintrinsics/reference \
	-I$(srcdir)/check/lib -Igenerated
AM_CFLAGS = -std=c11 $(WARNING_FLAGS) $(SANITIZE_FLAGS) $(CHECK_CFLAGS)
# Programs take the query library from its archive, so they run in the build folder unwrapped.
AM_LDFLAGS = -static
ARFLAGS = cr
AR_FLAGS = cr

LDADD = libreference.a libbase.a libintrinsics.la $(LIBM) $(CHECK_LIBS)

bin_PROGRAMS =
check_PROGRAMS =
check_LTLIBRARIES =
EXTRA_PROGRAMS =
noinst_LIBRARIES =
dist_man_MANS =
BUILT_SOURCES =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = bootstrap pyproject.toml .clang-format .clang-tidy eslint.config.mjs \
	$(notdir $(wildcard $(srcdir)/README*))

include packaging/generate.mk
include generator/local.mk
include libintrinsics/query/local.mk
include libintrinsics/base/local.mk
include libintrinsics/reference/local.mk
include libintrinsics/tools/info/local.mk
include libintrinsics/tools/opt/local.mk
include packaging/install.mk
include packaging/dist.mk
include check/local.mk
