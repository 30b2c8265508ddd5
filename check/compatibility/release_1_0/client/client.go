// The Go twin of client.c.
package main

import (
	"bufio"
	"fmt"
	"os"
	"reflect"

	"driver/p"
)

var in, out = bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)

func next() (number int64) {
	if _, err := fmt.Fscan(in, &number); err != nil {
		return -1
	}
	return number
}

func read(into any) {
	if place := reflect.ValueOf(into).Elem(); place.CanInt() {
		place.SetInt(next())
	} else if place.CanUint() {
		place.SetUint(uint64(next()))
	} else {
		place.SetBool(next() != 0)
	}
}

func put(values ...any) {
	for _, value := range values {
		if v := reflect.ValueOf(value); v.CanInt() {
			value = v.Int()
		} else if v.CanUint() {
			value = int64(v.Uint())
		} else if v.Kind() == reflect.Bool {
			value = map[bool]int{true: 1}[v.Bool()]
		}
		fmt.Fprint(out, " ", value)
	}
}

func maybe(value any, ok bool) {
	put(map[bool]any{true: value, false: "-"}[ok])
}

func answer(value any, answer p.Answer) {
	put(map[p.Answer]any{p.AnswerFixed: value, p.AnswerDepends: "?", p.AnswerNone: "-"}[answer])
}

func slot(slot p.Slot, ok bool) {
	maybe(slot.First, ok)
}

func putOp(op p.Op) {
	name := op.String()
	fmt.Fprint(out, name)
	maybe(p.Lookup(name))
	maybe(p.Lookup(name[:len(name)-1]))
	put(op.Flags())
	for _, shape := range append(append([]p.Shape{}, op.Srcs()...), op.Dests()...) {
		put(shape.Name, shape.Components, shape.BitSizeOf, shape.Optional, shape.Repeated)
		for _, size := range shape.BitSizes {
			put(size)
		}
		maybe(shape.Facts.Signed())
		maybe(shape.Facts.TiedTo())
	}
	slot(op.Slot(p.IndexAccess))
	slot(op.Slot(p.IndexIo))
	maybe(op.SrcPosition(p.RoleAddress))
	maybe(op.SrcPosition(p.RoleFrom))
	family, variant := op.Family()
	put(family + "/" + variant)
	maybe(op.Sibling("far"))
	maybe(op.Sibling("heap"))
	answer(op.Tables().Cost())
	answer(op.Tables().Key())
	answer(op.Tables().Model())
	answer(op.Tables().Needs())
	answer(op.Tables().Speed())
	maybe(op.Facts().FarForm())
	maybe(op.Facts().Key())
	maybe(op.Facts().Like())
	maybe(op.Facts().ModelOf())
	maybe(op.Facts().Reads())
	fmt.Fprintln(out)
}

func putCall(call *p.Call) {
	fmt.Fprint(out, call.Op)
	maybe(call.Tables().Cost())
	maybe(call.Tables().Key())
	maybe(call.Tables().Model())
	maybe(call.Tables().Needs())
	maybe(call.Tables().Speed())
	maybe(call.Facts().Safe())
	copied := call.Op.NewIndices()
	if value, ok := (p.Indices{Op: call.Op, Words: call.Indices}).GetAccess(); ok {
		put(value)
		put(copied.SetAccess(value))
	}
	if value, ok := (p.Indices{Op: call.Op, Words: call.Indices}).GetIo(); ok {
		put(value)
		if packed, ok := copied.GetIo(); ok {
			packed, ok = packed.WithSlot(value.GetSlot())
			put(value.GetSlot(), ok && copied.SetIo(packed))
		}
		if packed, ok := copied.GetIo(); ok {
			packed, ok = packed.WithOrder(value.GetOrder())
			put(value.GetOrder(), ok && copied.SetIo(packed))
		}
	}
	for _, word := range copied.Words {
		put(word)
	}
	for _, fault := range call.Validate() {
		fmt.Fprint(out, "\n  ", fault)
	}
	fmt.Fprintln(out)
}

func readOperands() []p.Operand {
	operands := make([]p.Operand, next())
	for i := range operands {
		operands[i] = p.Operand{Components: uint16(next()), BitSize: uint16(next())}
		if next() != 0 {
			operands[i].Context = &p.OperandContext{}
			read(&operands[i].Context.Known)
		}
	}
	return operands
}

func main() {
	defer out.Flush()
	fmt.Fprintln(out, p.Fingerprint)
	for _, op := range p.Ops() {
		putOp(op)
	}
	for op := next(); op >= 0; op = next() {
		call := p.Call{Op: p.Op(op), Width: uint32(next()), Srcs: readOperands(), Dests: readOperands()}
		for count := next(); count > 0; count-- {
			call.Indices = append(call.Indices, uint32(next()))
		}
		if next() != 0 {
			call.Context = &p.Context{}
			read(&call.Context.Limit)
		}
		putCall(&call)
	}
}
