package intr

// Run `go generate` here first: it writes the package from the shipped definitions.

//go:generate ../../generator/intrinsic-gen generate ../../defs/nir.yaml --target go -o .
