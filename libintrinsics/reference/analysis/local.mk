libreference_a_SOURCES += \
	%D%/divergence.c \
	%D%/divergence_origins.c \
	%D%/divergence_sweep.c \
	%D%/info.c \
	%D%/info_fields.c \
	%D%/info_header.c \
	%D%/info_slots.c \
	%D%/liveness.c \
	%D%/report.c \
	%D%/verdict.c
