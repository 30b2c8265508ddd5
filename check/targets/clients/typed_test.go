// What is particular to Go in the interface of typed.yaml. The drivers cover the rest.
package p

import (
	"errors"
	"math"
	"testing"
)

func equal[T comparable](t *testing.T, found, expected T) {
	t.Helper()
	if found != expected {
		t.Errorf("found %v, expected %v", found, expected)
	}
}

func first[T any](value T, _ bool) T {
	return value
}

func second[T any](_ T, ok bool) bool {
	return ok
}

func TestFurtherNames(t *testing.T) {
	equal(t, OpAccessChain.String(), "AccessChain")
	equal(t, OpFOrdLessThanEqual.String(), "FOrdLessThanEqual")
	equal(t, OpIadd, OpAdd)
	equal(t, MemoryAccessVolatile|MemoryAccessNonTemporal, MemoryAccess(5))
	equal(t, CapabilityRayQueryKHR, 4472)
}

func TestSpellings(t *testing.T) {
	equal(t, RoundingZero.Spelling(), "toward zero")
	equal(t, Rounding(77).Spelling(), "")
	equal(t, IndexAlign.Spelling(), "align")
	equal(t, IndexAccess.Type().Text(5), "Volatile|NonTemporal")
	equal(t, first(IndexAccess.Type().Parse("Both")), 5)
	equal(t, second(IndexAccess.Type().Parse("2")), false)
}

func TestElements(t *testing.T) {
	indices, bits := OpScale.NewIndices(), int64(math.Float64bits(2.5))
	equal(t, IndexWeights.Count(), 2)
	equal(t, IndexWeights.Type().Kind, KindOfFloat)
	equal(t, indices.WriteElement(IndexWeights, 1, bits), true)
	equal(t, indices.WriteElement(IndexWeights, 2, bits), false)
	equal(t, Indices{OpScale, indices.Words[:4]}.SetWeights(1, 7), false)
	equal(t, first(indices.ReadElement(IndexWeights, 1)), bits)
	equal(t, indices.Text(), "scale WEIGHTS=0.5 2.5")
	equal(t, OpScale.NewIndices().Text(), "scale")
}

func TestSets(t *testing.T) {
	needs, enabled := first(OpAddCarry.Facts().Needs()), DefaultContext().Enabled
	equal(t, needs.String(), "[Int64 RayQuery]")
	equal(t, needs.IsSubsetOf(enabled), false)
	equal(t, needs.IsSubsetOf(enabled.With(needs.Members()...)), true)
	equal(t, needs.With(7).Without(CapabilityInt64, CapabilityRayQuery), Capabilities{})
}

func TestParseError(t *testing.T) {
	var fault *ParseError
	_, err := Parse("lane 256")
	equal(t, errors.As(err, &fault), true)
	equal(t, *fault, ParseError{ParseOutOfRange, 5, 3, OpLane, IndexLane})
}

func TestNumbersThatNameNothing(t *testing.T) {
	op, index := Op(9999), Index(9999)
	equal(t, op.Spelling()+index.Spelling()+op.NewIndices().Text(), "")
	equal(t, index.Count(), 0)
	equal(t, index.Type(), nil)
	equal(t, second(op.IndexInOrder(0)), false)
	equal(t, second(op.Facts().Needs()), false)
	equal(t, second((&Call{Op: op}).InferDest(0)), false)
	equal(t, second((&Call{Op: OpPhi, Srcs: []Operand{TypeI32}}).InferDest(-1)), false)
}
