// The verifier of the same machine, with a scoped enum.
#include "vm.hpp"

namespace vm
{

bool Verifier::needsOperand(ir::Op op) const
{
    switch (op) {
    case ir::Op::GetLocal:
    case ir::Op::GetField:
    case ir::Op::GetElement:
    case ir::Op::GetStatic:
        return false;
    default:
        return true;
    }
}

} // namespace vm
