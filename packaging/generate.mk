# Running the generator. For each database, one rule writes everything into a staging folder and then
# touches a stamp. Each output is copied from there only if it changed, so that an edit to a doc
# string recompiles no C, and so that `make -j` never starts two generators for one database.

GENERATE = $(PYTHON) $(srcdir)/generator/intrinsic-gen generate

# $(call stage,ARGUMENTS). The dependency file names the outputs; here it must name the stamp.
stage = $(MKDIR_P) $(@D) && rm -f $@ && \
	$(GENERATE) $(1) -o $(@D) --depfile $(@D)/outputs.d && \
	$(SED) '1s|^[^:]*:|$@:|' $(@D)/outputs.d >$(@D)/stamp.tmp && \
	mv -f $(@D)/stamp.tmp $(@D)/stamp.d && touch $@

# $(call publish,STAGED)
publish = cmp -s $(1) $@ || { $(MKDIR_P) $(@D) && cp $(1) $@.tmp && mv -f $@.tmp $@; }

generated/nir.stage/stamp: config.status
	$(AM_V_GEN)$(call stage,$(srcdir)/defs/nir.yaml $(EXTRA_DEFS) --target c --target json)

generated/alu.stage/stamp: config.status
	$(AM_V_GEN)$(call stage,$(srcdir)/defs/alu.yaml --target c --prefix alu)

-include generated/nir.stage/stamp.d generated/alu.stage/stamp.d

generated/intr_intrinsics.h generated/intr_intrinsics.c generated/intr_intrinsics.json: \
		generated/nir.stage/stamp
	@$(call publish,generated/nir.stage/$(@F))

generated/intrinsics/intrinsics.h: generated/nir.stage/stamp
	@$(call publish,generated/nir.stage/intr_intrinsics.h)

generated/alu_intrinsics.h generated/alu_intrinsics.c: generated/alu.stage/stamp
	@$(call publish,generated/alu.stage/$(@F))

query_headers = generated/intr_intrinsics.h generated/intrinsics/intrinsics.h
generated_headers = $(query_headers) generated/alu_intrinsics.h
BUILT_SOURCES += $(generated_headers)

clean-local:
	rm -rf generated/*.stage generated/intrinsics .hypothesis
	rm -f generated/*.c generated/*.h generated/*.json generated/*.tmp
