package main

import (
	"fmt"

	"libintrinsics/intr"
)

func main() {
	indices := intr.OpLoadSsbo.NewIndices()
	indices.SetAccess(intr.AccessNonWriteable | intr.AccessCanReorder)
	indices.SetAlignMul(12)

	word := intr.Operand{Components: 1, BitSize: 32}
	call := intr.Call{
		Op:      intr.OpLoadSsbo,
		Width:   4,
		Srcs:    []intr.Operand{word, word},
		Dests:   []intr.Operand{{Components: 4, BitSize: 32}},
		Indices: indices.Words,
	}
	canReorder, _ := call.Tables().CanReorder()
	fmt.Println(call.Op, "can be reordered:", canReorder)
	for _, fault := range call.Validate() {
		fmt.Println(fault)
	}
}
