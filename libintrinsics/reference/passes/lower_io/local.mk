libreference_a_SOURCES += \
	%D%/arrays_to_elements.c \
	%D%/channel_access.c \
	%D%/driver_locations.c \
	%D%/layout.c \
	%D%/link_packing.c \
	%D%/link_varyings.c \
	%D%/lower_io.c \
	%D%/offset_form.c \
	%D%/rewrite.c \
	%D%/survey.c \
	%D%/to_scalar.c \
	%D%/to_temporaries.c \
	%D%/to_vector.c
