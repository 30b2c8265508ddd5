libreference_a_SOURCES += \
	%D%/dependencies.c \
	%D%/footprint.c \
	%D%/linear.c \
	%D%/live_out.c \
	%D%/load_store_vectorize.c \
	%D%/merge.c \
	%D%/repack.c \
	%D%/schedule.c \
	%D%/vectorize.c
