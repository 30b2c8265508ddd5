# Installing the generator and the definitions. They keep the layout that they have in the source,
# under pkgdatadir, so the launcher finds its package, and the package its definitions, wherever the
# tree is moved. bindir gets a relative link to the launcher.

LAUNCHER = $(pkgdatadir)/generator/intrinsic-gen

# $(call relative,PATH,FOLDER) is the way from FOLDER to PATH.
relative = $$($(PYTHON) -c 'import os, sys; print(os.path.relpath(*sys.argv[1:]))' "$(1)" "$(2)")

# An older release's files go first: a stale definition would still match a glob.
install-data-local: uninstall-generator
	$(call list_files,defs generator/intrinsic_gen) | while IFS= read -r file; do \
	    $(MKDIR_P) "$(DESTDIR)$(pkgdatadir)/$${file%/*}" && \
	    $(INSTALL_DATA) "$(srcdir)/$$file" "$(DESTDIR)$(pkgdatadir)/$$file" || exit; \
	done
	$(SED) '1s|.*|#!$(PYTHON)|' $(srcdir)/generator/intrinsic-gen >"$(DESTDIR)$(LAUNCHER)"
	chmod 755 "$(DESTDIR)$(LAUNCHER)"
	$(PYTHON) -m compileall -q -d "$(pkgdatadir)/generator" "$(DESTDIR)$(pkgdatadir)/generator"
	$(MKDIR_P) "$(DESTDIR)$(bindir)"
	$(LN_S) "$(call relative,$(LAUNCHER),$(bindir))" "$(DESTDIR)$(bindir)/intrinsic-gen"

uninstall-local: uninstall-generator

.PHONY: uninstall-generator
uninstall-generator:
	rm -rf "$(DESTDIR)$(pkgdatadir)/generator" "$(DESTDIR)$(pkgdatadir)/defs"
	rm -f "$(DESTDIR)$(bindir)/intrinsic-gen"

# What a Mesa tree takes from here. The examples' folder is distributed whole, by dist.mk.
mesaexampledir = $(pkgdatadir)/examples/mesa
mesaexample_DATA = examples/mesa/README.md examples/mesa/host.yaml \
	examples/mesa/nir_intrinsics.py.j2 examples/mesa/nir_tables_select.h examples/mesa/sources.yaml

# What other projects' builds use to find all this.

pkgconfig_DATA = libintrinsics.pc
dist_pkgdata_DATA = packaging/intrinsic-gen.mk

aclocaldir = $(datadir)/aclocal
dist_aclocal_DATA = packaging/intrinsic-gen.m4

cmakedir = $(libdir)/cmake/libintrinsics
dist_cmake_DATA = packaging/libintrinsics-generate.cmake packaging/libintrinsics-trim-depfile.cmake
nodist_cmake_DATA = libintrinsics-config.cmake libintrinsics-config-version.cmake
CLEANFILES += $(nodist_cmake_DATA)

# The package finds the rest from its own folder, so an installed tree may be moved.
$(nodist_cmake_DATA): %: $(srcdir)/packaging/%.in Makefile
	$(AM_V_GEN)$(SED) -e 's|[@]VERSION@|$(VERSION)|' \
	    -e "s|[@]to_bindir@|$(call relative,$(bindir),$(cmakedir))|" \
	    -e "s|[@]to_includedir@|$(call relative,$(includedir),$(cmakedir))|" \
	    -e "s|[@]to_pkgdatadir@|$(call relative,$(pkgdatadir),$(cmakedir))|" $< >$@.tmp && \
	mv -f $@.tmp $@
