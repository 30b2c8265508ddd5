# The interpreter, and the ALU evaluator that it shares with the constant folder.
libreference_a_SOURCES += \
    %D%/access.c \
    %D%/address.c \
    %D%/arithmetic.c \
    %D%/call.c \
    %D%/control.c \
    %D%/coverage.c \
    %D%/machine.c \
    %D%/meaning_effect.c \
    %D%/meaning_image.c \
    %D%/meaning_io.c \
    %D%/meaning_memory.c \
    %D%/meaning_subgroup.c \
    %D%/meaning_system.c \
    %D%/memory.c \
    %D%/observation.c \
    %D%/place.c \
    %D%/program.c \
    %D%/texture.c \
    %D%/trial.c \
    %D%/uniformity.c \
    %D%/usage.c \
    %D%/verify.c \
    %D%/world.c \
    libintrinsics/ir/alu_eval.c \
    libintrinsics/ir/alu_eval_bits.c \
    libintrinsics/ir/alu_eval_compare.c \
    libintrinsics/ir/alu_eval_convert.c \
    libintrinsics/ir/alu_eval_float.c \
    libintrinsics/ir/alu_eval_format.c \
    libintrinsics/ir/alu_eval_integer.c \
    libintrinsics/ir/alu_eval_pack.c \
    libintrinsics/ir/alu_eval_vector.c \
    libintrinsics/ir/alu_eval_vendor.c
