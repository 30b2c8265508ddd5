libreference_a_SOURCES += \
	%D%/arena.c \
	%D%/buffer.c \
	%D%/map.c
