// LLVM's side of the comparisons: `llvm_peer lookup|flag|match ROUNDS`, for the names on standard
// input. The last two take the names of intrinsics that are not overloaded.
#include <iostream>
#include <string>
#include <vector>

#include <llvm/IR/Function.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>

#include "harness.h"

using namespace llvm;

static bool matches_signature(const Function *function)
{
    SmallVector<Intrinsic::IITDescriptor, 8> table;
    Intrinsic::getIntrinsicInfoTableEntries(function->getIntrinsicID(), table);
    ArrayRef<Intrinsic::IITDescriptor> rest = table;
    SmallVector<Type *, 4> overloads;
    FunctionType *type = function->getFunctionType();
    return Intrinsic::matchIntrinsicSignature(type, rest, overloads) ==
               Intrinsic::MatchIntrinsicTypes_Match &&
           !Intrinsic::matchIntrinsicVarArg(type->isVarArg(), rest);
}

int main(int argc, char **argv)
{
    const std::string mode = argv[1];
    std::vector<std::string> names;
    for (std::string name; std::cin >> name;)
        names.push_back(name);
    if (mode == "lookup") {
        MEASURE(argv[argc - 1], names.size(), i, Function::lookupIntrinsicID(names[i]) != 0)
        return print_checksum();
    }

    LLVMContext context;
    Module module("bench", context);
    std::vector<Function *> functions;
    for (const std::string &name : names)
        functions.push_back(Intrinsic::getDeclaration(&module, Function::lookupIntrinsicID(name)));
    if (mode == "flag") {
        MEASURE(argv[argc - 1], functions.size(), i, functions[i]->doesNotAccessMemory())
    } else {
        MEASURE(argv[argc - 1], functions.size(), i, matches_signature(functions[i]))
    }
    return print_checksum();
}
