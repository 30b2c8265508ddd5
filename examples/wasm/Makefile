INTRINSIC_GEN = intrinsic-gen
RUSTC = rustc
DEFS = defs/wasm.yaml $(wildcard defs/*)
C_SOURCES = $(sort $(wildcard c/*.c) c/wasm_intrinsics.c)

all: wasm-c wasm-rust

wasm-c: $(C_SOURCES) $(wildcard c/*.h)
	$(CC) $(CFLAGS) $(C_SOURCES) -o $@

wasm-rust: rust/main.rs rust/wasm_intrinsics.rs $(wildcard rust/*.rs)
	$(RUSTC) --edition=2021 $(RUSTFLAGS) $< -o $@

c/wasm_intrinsics.c rust/wasm_intrinsics.rs: $(DEFS)
	$(INTRINSIC_GEN) generate $< --strict --target $(@D) -o $(@D)

clean:
	rm -f wasm-c wasm-rust */wasm_intrinsics.*

.PHONY: all clean
