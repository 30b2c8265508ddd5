# The release tarball. Folders go in whole, so that a new definition, header or test edits no list.
# EXTRA_DIST cannot do that: it would also copy the build folder's objects.

DIST_FOLDERS = bindings check defs docs examples generator libintrinsics man packaging

# $(call list_files,FOLDERS) prints their files, less what building and testing leave behind and
# less the file of --with-extra-defs, which is private to this build.
list_files = (cd $(srcdir) && find $(1) \
	\( -name __pycache__ -o -name .deps -o -name .libs -o -name .hypothesis -o -name target \) \
	-prune -o ! -type d ! -name '*.o' ! -name '*.l[oa]' ! -name '*.log' ! -name '*.trs' \
	! -name .dirstamp ! -name '*~' $(if $(EXTRA_DEFS),! -samefile $(EXTRA_DEFS)) -print)

dist-hook:
	$(call list_files,$(DIST_FOLDERS)) | tar -cf - -C $(srcdir) -T - | tar -xf - -C $(distdir)
	cd $(distdir) && rm -f $(check_PROGRAMS) $(EXTRA_PROGRAMS)

# The slow tests say nothing more about the tarball than they said about the checkout.
AM_DISTCHECK_CONFIGURE_FLAGS = PYTHON='$(PYTHON)' PYTEST_FLAGS='-m "not slow"'
