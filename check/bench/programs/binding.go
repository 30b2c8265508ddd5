// `binding lookup|validate ROUNDS`: the work of lookup.c and validate.c, in Go.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"

	"bench/intr"
)

func readCall(line string) intr.Call {
	var numbers []uint32
	for _, word := range strings.Fields(line) {
		number, _ := strconv.ParseUint(word, 10, 32)
		numbers = append(numbers, uint32(number))
	}
	context := intr.DefaultContext()
	context.Stage = intr.Stage(numbers[2])
	operands := make([]intr.Operand, numbers[3]+numbers[4])
	for i := range operands {
		operands[i] = intr.Operand{Components: uint16(numbers[6+2*i]), BitSize: uint16(numbers[7+2*i])}
	}
	return intr.Call{
		Op: intr.Op(numbers[0]), Width: numbers[1], Context: &context,
		Srcs: operands[:numbers[3]], Dests: operands[numbers[3]:], Indices: numbers[6+2*len(operands):],
	}
}

func main() {
	var names []string
	var calls []intr.Call
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		if os.Args[1] == "lookup" {
			names = append(names, lines.Text())
		} else {
			calls = append(calls, readCall(lines.Text()))
		}
	}
	count := 0
	for rounds, _ := strconv.Atoi(os.Args[2]); rounds > 0; rounds-- {
		for _, name := range names {
			if _, ok := intr.Lookup(name); ok {
				count++
			}
		}
		for i := range calls {
			if calls[i].Validate() == nil {
				count++
			}
		}
	}
	fmt.Println(count)
}
