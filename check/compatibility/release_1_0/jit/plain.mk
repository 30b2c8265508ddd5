jit: main.c passes.c gen/jit_intrinsics.c gen/jit_intrinsics.h
	$(CC) -Igen $(filter %.c,$^) -o $@

include $(shell pkg-config --variable=make_rules libintrinsics)
$(eval $(call intrinsic_gen,gen,jit,c json,defs/jit.yaml -I defs))
