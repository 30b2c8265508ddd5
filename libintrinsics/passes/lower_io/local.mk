# What these passes share with those of ../lower.
libreference_a_SOURCES += \
	libintrinsics/passes/access.c \
	libintrinsics/passes/copy.c \
	libintrinsics/passes/dynamic_index.c
