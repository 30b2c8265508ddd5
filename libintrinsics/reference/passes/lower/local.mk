libreference_a_SOURCES += \
	%D%/array_deref_of_vec.c \
	%D%/bindings_used.c \
	%D%/bitfield.c \
	%D%/images.c \
	%D%/indirect_derefs.c \
	%D%/lowering.c \
	%D%/phis_to_scalar.c \
	%D%/resources.c \
	%D%/samplers_as_deref.c \
	%D%/var_copies.c
