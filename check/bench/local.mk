# `make bench` compares the product with its peers; docs/performance.md has the method.
#     make bench BENCH_FLAGS='queries passes'

EXTRA_PROGRAMS += %D%/programs/ir_work
check_bench_programs_ir_work_LDADD = libreference.a libbase.a libintrinsics.la $(LIBM)
$(check_bench_programs_ir_work_OBJECTS): | $(generated_headers)

.PHONY: bench
bench: all %D%/programs/ir_work
	$(PYTHON) $(srcdir)/%D%/bench.py --build . $(BENCH_FLAGS)
