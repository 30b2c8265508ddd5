// Uses the C++ interface of databases/corners.yaml, after either header has been included.
#include <cassert>

#include "corners_intrinsics.core.hpp"
#include "corners_intrinsics.hpp"

using namespace corners;

static_assert(Op::TwoValues == Op::Twovalues && Op::OldName == Op::Packed);
static_assert(flags(Op::TwoValues) == Flags::NoReturn && Role::LeftSide == Role::Leftside);
static_assert(std::is_same_v<SignedLevel, Signedlevel>);
static_assert(lookup("masks.packed") == Op::Packed && lookup("f=32{") == Op::Single);
static_assert(!lookup("masks.") && !lookup("zebra"));
static_assert(field::Mixed::FirstLevel.get(Mixed{0xe}) == SignedLevel::BelowZero);
static_assert(index::SignedWord.slot(Op::TwoValues) == 0u && index::Pair.count == 2);
static_assert(type::Pair.components == 2 && type::Pair.bit_size == 16);

static void use_sets()
{
    Levels levels = {SignedLevel::One, SignedLevel::Three};
    assert(levels.remove(SignedLevel::AlsoThree) && !levels.add(SignedLevel{9}));
    assert(levels.is_subset_of(*fact::SomeLevels(Op::Packed)));
    assert(levels != fact::SomeLevels(Op::Packed) && !fact::SomeLevels(Op::Masks));
    assert(levels.add(SignedLevel::Two) && levels == fact::SomeLevels(Op::Packed));

    Context known;
    Call call = {Op::Packed, {}, {}, {}, 0, &known};
    assert(validate(call).size() == 1);
    known.set(context::AllowedLevels, {SignedLevel::One});
    assert(validate(call).empty());
}

static void use_text()
{
    std::uint32_t words[5] = {7};
    ParseFault fault;
    assert(!parse("twoValues 0 0", words, &fault) && words[0] == 7);
    assert(fault.kind == CORNERS_PARSE_FAULT_NO_ROOM);
    assert(parse("single -0.25", words) == Op::Single);
    assert(index::Single.get(Op::Single, words) == -0.25f);
    assert(to_text(Op::Single, words) == "f=32{ -0.25");
}

int main()
{
    assert(table::LargestSize(Op::Masks).fixed == UINT64_MAX);
    assert(table::LargestSize(Op::TwoValues).depends);
    assert(from_wide_code(UINT64_MAX) == Op::Masks && fact::WideCode(Op::Packed) == 1u);
    use_sets();
    use_text();
}
