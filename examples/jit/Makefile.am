bin_PROGRAMS = jit
jit_SOURCES = ir.h main.c passes.c
nodist_jit_SOURCES = jit_tables.c
BUILT_SOURCES = jit_tables.h
EXTRA_DIST = defs host.yaml

include $(INTRINSIC_GEN_RULES)
$(eval $(call intrinsic_gen_host,.,jit_tables,$(srcdir)/host.yaml,$(srcdir)/defs/jit.yaml))

clean-local:
	rm -rf jit_tables.h jit_tables.c jit_tables.stage
