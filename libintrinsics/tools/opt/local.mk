bin_PROGRAMS += intrinsic-opt
intrinsic_opt_SOURCES = \
	%D%/command.c \
	%D%/input.c \
	%D%/log.c \
	%D%/main.c \
	%D%/pass_list.c \
	%D%/pipeline.c \
	%D%/report.c
intrinsic_opt_LDADD = libreference.a libbase.a libintrinsics.la $(LIBM)
$(intrinsic_opt_OBJECTS): | $(generated_headers)
dist_man_MANS += man/intrinsic-opt.1
