# `make check` runs every Check program, then pytest.

TESTS = $(check_PROGRAMS)

# Check's default of four seconds a test is too short for a busy machine.
AM_TESTS_ENVIRONMENT = export CK_DEFAULT_TIMEOUT=120 srcdir='$(abs_srcdir)';

# Preloaded by the fixture fail_each_allocation. -rpath makes Libtool build it shared.
check_LTLIBRARIES += check/failing_malloc.la
check_failing_malloc_la_CFLAGS = -std=gnu11 -Wall -Wextra
check_failing_malloc_la_LDFLAGS = -module -avoid-version -shared -rpath /nowhere

if HAVE_CHECK
check-local: check-python
else
check-local:
	@echo "The tests need Check (on Debian: apt install check); configure again after." >&2; exit 1
endif

.PHONY: check-python
check-python: all $(check_LTLIBRARIES)
	cd $(srcdir) && INTRINSICS_BUILD='$(abs_builddir)' INTRINSICS_SANITIZE='$(SANITIZE_FLAGS)' \
	    HYPOTHESIS_STORAGE_DIRECTORY='$(abs_builddir)/.hypothesis' \
	    $(PYTHON) -m pytest -p no:cacheprovider $(PYTEST_FLAGS)

# `make tidy` runs clang-tidy on the hand-written C of the library and the tools, and on the Check
# programs. `make tidy/FILE` does one file.
tidy_sources = $(filter-out generated/%,$(filter %.c,$(DIST_SOURCES)))

.PHONY: tidy
tidy: $(addprefix tidy/,$(sort $(tidy_sources)))
tidy/%: $(BUILT_SOURCES)
	$(AM_V_at)clang-tidy --quiet $(srcdir)/$* -- -std=c11 $(DEFS) -I. $(AM_CPPFLAGS) $(CPPFLAGS) \
	    $(JANSSON_CFLAGS) 2>&1 | { ! grep -v 'warnings* generated'; }
