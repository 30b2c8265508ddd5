bin_PROGRAMS = jit
jit_SOURCES = ir.h main.c passes.c
nodist_jit_SOURCES = jit_intrinsics.c
BUILT_SOURCES = jit_intrinsics.h
EXTRA_DIST = defs

include $(INTRINSIC_GEN_RULES)
$(eval $(call intrinsic_gen,.,jit,c,$(srcdir)/defs/jit.yaml))

clean-local:
	rm -rf jit_intrinsics.h jit_intrinsics.c jit.stage
