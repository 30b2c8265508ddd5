# Rules for running intrinsic-gen from GNU make, with or without Automake. Set INTRINSIC_GEN, include
# this file, and then for each database:
#
#     $(eval $(call intrinsic_gen,FOLDER,PREFIX,TARGETS,DEFINITIONS AND OPTIONS))
#     $(eval $(call intrinsic_gen,generated,jit,c json,$(srcdir)/defs/jit.yaml))
#
# That makes FOLDER/PREFIX_intrinsics.h and its like. To clean, remove them and FOLDER/PREFIX.stage.
# For tables bound to a host, where NAME is the `name' that the host file states:
#
#     $(eval $(call intrinsic_gen_host,FOLDER,NAME,HOST FILE,DEFINITIONS AND OPTIONS))
#
# That makes FOLDER/NAME.h and FOLDER/NAME.c, by way of FOLDER/NAME.stage.
#
# One rule writes everything into the staging folder and then touches a stamp, so `make -j` starts one
# generator and an interrupted run is repeated. Each output is copied from there only if it changed, so
# an edit recompiles only what it must.

INTRINSIC_GEN ?= intrinsic-gen

intrinsic_gen_endings.c = h c
intrinsic_gen_endings.core = h c core.h cells.c
intrinsic_gen_endings.cpp = hpp h c
intrinsic_gen_endings.go = go
intrinsic_gen_endings.html = html
intrinsic_gen_endings.json = json
intrinsic_gen_endings.markdown = md
intrinsic_gen_endings.python = py
intrinsic_gen_endings.rust = rs

# $(call intrinsic_gen_publish,FILE) copies FILE to the rule's target unless they are the same.
intrinsic_gen_publish = cmp -s $(1) $@ || { mkdir -p $(@D) && cp $(1) $@.tmp && mv -f $@.tmp $@; }

intrinsic_gen = $(call intrinsic_gen_rules,$(1),$(2),$(4) $(addprefix --target ,$(3)) --prefix $(2),\
	$(addprefix $(2)_intrinsics.,$(sort $(foreach t,$(3),$(intrinsic_gen_endings.$(t))) \
	$(and $(filter core,$(3)),$(filter cpp,$(3)),core.hpp))) \
	$(and $(filter go,$(3)),$(filter _%,$(2)),x$(2)_intrinsics.go))
intrinsic_gen_host = $(call intrinsic_gen_rules,$(1),$(2),$(4) --host $(3),$(2).h $(2).c)

# $(call intrinsic_gen_rules,FOLDER,STAGE,ARGUMENTS,OUTPUTS)
# The dependency file names the outputs; here it must name the stamp.
define intrinsic_gen_rules
$(1)/$(2).stage/stamp: $(firstword $(MAKEFILE_LIST))
	$$(AM_V_GEN)mkdir -p $$(@D) && rm -f $$@ && \
	$$(INTRINSIC_GEN) generate $(3) -o $$(@D) --depfile $$(@D)/outputs.d && \
	sed '1s|^[^:]*:|$$@:|' $$(@D)/outputs.d >$$@.tmp && mv -f $$@.tmp $$@.d && touch $$@

$(addprefix $(1)/,$(4)): $(1)/$(2).stage/stamp
	@$$(call intrinsic_gen_publish,$$(<D)/$$(@F))

-include $(1)/$(2).stage/stamp.d
endef
