# Running the generator, through the same rules that are installed for other projects.

INTRINSIC_GEN = $(PYTHON) $(srcdir)/generator/intrinsic-gen

# Named through a variable, so that make reads it and Automake does not.
INTRINSIC_GEN_RULES = $(srcdir)/packaging/intrinsic-gen.mk
include $(INTRINSIC_GEN_RULES)

# A file of --with-extra-defs is the user's, and its warnings stay warnings.
$(eval $(call intrinsic_gen,generated,intr,core cpp json,$(srcdir)/defs/nir.yaml $$(or $$(EXTRA_DEFS),--strict)))
$(eval $(call intrinsic_gen,generated,alu,core,$(srcdir)/defs/alu.yaml --strict))

generated/intrinsics/intrinsics.h: generated/intr_intrinsics.h
	@$(call intrinsic_gen_publish,generated/intr_intrinsics.h)

generated/intrinsics/core.h: generated/intr_intrinsics.core.h
	@$(call intrinsic_gen_publish,generated/intr_intrinsics.core.h)

generated/intrinsics/intrinsics.hpp: generated/intr_intrinsics.hpp
	@$(MKDIR_P) $(@D) && $(SED) 's|"intr_intrinsics.h"|"intrinsics.h"|' $< >$@.tmp && mv -f $@.tmp $@

generated/intrinsics/core.hpp: generated/intr_intrinsics.core.hpp
	@$(MKDIR_P) $(@D) && $(SED) 's|"intr_intrinsics.core.h"|"core.h"|' $< >$@.tmp && mv -f $@.tmp $@

query_headers = generated/intr_intrinsics.h generated/intr_intrinsics.core.h \
	generated/intrinsics/intrinsics.h generated/intrinsics/core.h
generated_headers = $(query_headers) generated/alu_intrinsics.core.h
BUILT_SOURCES += $(generated_headers)

.PHONY: check-lock
check-lock:
	$(INTRINSIC_GEN) lock --check $(srcdir)/defs/nir.yaml

clean-local:
	rm -rf generated/*.stage generated/intrinsics .hypothesis
	rm -f generated/*.c generated/*.h generated/*.hpp generated/*.json generated/*.tmp
