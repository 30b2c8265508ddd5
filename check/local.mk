# `make check` runs every Check program, then pytest.

TESTS = $(check_PROGRAMS)

include %D%/base/local.mk
include %D%/query/local.mk
include %D%/reference/ir/local.mk
include %D%/reference/passes/lower/local.mk
include %D%/bench/local.mk
include %D%/fuzz/local.mk

# Check's default of four seconds a test is too short for a busy machine.
AM_TESTS_ENVIRONMENT = export CK_DEFAULT_TIMEOUT=120 srcdir='$(abs_srcdir)';

# Preloaded by the fixture fail_each_allocation. -rpath makes Libtool build it shared.
check_LTLIBRARIES += check/lib/failing_malloc.la
check_lib_failing_malloc_la_CFLAGS = -std=gnu11 -Wall -Wextra
check_lib_failing_malloc_la_LDFLAGS = -module -avoid-version -rpath /nowhere

RUN_PYTEST = cd $(srcdir) && INTRINSICS_BUILD='$(abs_builddir)' \
	INTRINSICS_SANITIZE='$(SANITIZE_FLAGS)' \
	HYPOTHESIS_STORAGE_DIRECTORY='$(abs_builddir)/.hypothesis' \
	$(PYTHON) -m pytest -p no:cacheprovider

if HAVE_CHECK
check-local: all $(check_LTLIBRARIES)
	$(RUN_PYTEST) $(PYTEST_ON_ALL_CORES) $(PYTEST_FLAGS)
else
check-local:
	@echo "The tests need Check (on Debian: apt install check); configure again after." >&2; exit 1
endif

# `make check` uses every core if pytest-xdist is there. `make check-python` uses one, and so can
# show what tests print.
PYTEST_ON_ALL_CORES = $$($(PYTHON) -c 'import xdist; print("-n auto --dist loadgroup")' 2>/dev/null)

.PHONY: check-python
check-python: all $(check_LTLIBRARIES)
	$(RUN_PYTEST) $(PYTEST_FLAGS)

# `make tidy` runs clang-tidy on the hand-written C of the library and the tools, and on the Check
# programs. `make tidy/FILE` does one file.
tidy_sources = $(filter-out generated/%,$(filter %.c,$(DIST_SOURCES)))

.PHONY: tidy
tidy: $(addprefix tidy/,$(sort $(tidy_sources)))
tidy/%: $(BUILT_SOURCES)
	$(AM_V_at)clang-tidy --quiet $(srcdir)/$* -- -std=c11 $(DEFS) -I. $(AM_CPPFLAGS) $(CPPFLAGS) \
	    $(JANSSON_CFLAGS) 2>&1 | { ! grep -v 'warnings* generated'; }
