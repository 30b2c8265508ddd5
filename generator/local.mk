# The generator itself is run by packaging/generate.mk and installed by packaging/install.mk.

dist_man_MANS += man/intrinsic-gen.1 man/intrinsic-gen-audit.1 man/intrinsic-defs.5
