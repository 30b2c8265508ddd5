# The reference compiler behind intrinsic-opt. None of it is installed. Its headers are included
# from this folder, as "ir/ir.h".

noinst_LIBRARIES += libreference.a
libreference_a_SOURCES =
nodist_libreference_a_SOURCES = generated/alu_intrinsics.c generated/alu_intrinsics.cells.c
$(libreference_a_OBJECTS): | $(generated_headers)

include %D%/ir/local.mk
include %D%/alu/local.mk
include %D%/text/local.mk
include %D%/analysis/local.mk
include %D%/passes/local.mk
include %D%/passes/optimise/local.mk
include %D%/passes/reorder/local.mk
include %D%/passes/lower/local.mk
include %D%/passes/lower_io/local.mk
include %D%/interp/local.mk
