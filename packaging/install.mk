# Installing the generator and the definitions. They keep the layout that they have in the source,
# under pkgdatadir, so the launcher finds its package, and the package its definitions, wherever the
# tree is moved. bindir gets a relative link to the launcher.

pkgconfig_DATA = libintrinsics.pc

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
