#include <iostream>

#include <intrinsics/intrinsics.hpp>

using intr::Access;

static_assert(intr::lookup("load_ssbo") == intr::Op::LoadSsbo);
static_assert(intr::table::CanReorder(intr::Op::LoadSsbo).depends);

int main()
{
    constexpr intr::Op op = intr::Op::LoadSsbo;
    auto words = intr::default_indices(op);
    if (!intr::index::Access.set(op, words, Access::NonWriteable | Access::CanReorder) ||
        !intr::index::AlignMul.set(op, words, 12))
        return 1;

    const intr::Operand srcs[] = {intr::operand(1, 32), intr::operand(1, 32)};
    const intr::Operand dests[] = {intr::operand(4, 32)};
    const intr::Call call = {op, srcs, dests, words, 4};
    std::cout << intr::name(op) << " can be reordered: " << std::boolalpha
              << *intr::table::CanReorder(call) << '\n';
    for (const intr::Fault &fault : intr::validate(call))
        std::cout << intr::to_string(fault) << '\n';
}
