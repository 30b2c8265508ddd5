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
	%D%/world.c
