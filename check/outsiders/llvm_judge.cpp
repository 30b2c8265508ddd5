// Gives LLVM's verdict on each line of standard input. With an argument, pointers are typed.
//     NAME            the intrinsic that a function of this name is
//     NAME TYPE       the mangled name for a call of this function type
// The answer is "-" if there is no such intrinsic, or if the type does not match its signature.
#include <iostream>
#include <string>

#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/SourceMgr.h>

using namespace llvm;

static std::string mangled_name(Intrinsic::ID id, FunctionType *type, Module &module)
{
    SmallVector<Intrinsic::IITDescriptor, 8> table;
    Intrinsic::getIntrinsicInfoTableEntries(id, table);
    ArrayRef<Intrinsic::IITDescriptor> rest = table;
    SmallVector<Type *, 4> overloads;
    bool matches = Intrinsic::matchIntrinsicSignature(type, rest, overloads) ==
                       Intrinsic::MatchIntrinsicTypes_Match &&
                   !Intrinsic::matchIntrinsicVarArg(type->isVarArg(), rest);
    if (!matches)
        return "-";
    // LLVM 14 crashes when it mangles a token.
    if (any_of(overloads, [](const Type *each) { return each->isTokenTy(); }))
        return Intrinsic::getBaseName(id).str();
    return Intrinsic::getName(id, overloads, &module, type);
}

// A call does not show where its variadic arguments start, so each place is tried.
static std::string judge_call(Intrinsic::ID id, FunctionType *call, Module &module)
{
    std::string name = mangled_name(id, call, module);
    for (unsigned fixed = 0; name == "-" && fixed <= call->getNumParams(); fixed++) {
        auto parameters = call->params().take_front(fixed);
        name = mangled_name(id, FunctionType::get(call->getReturnType(), parameters, true), module);
    }
    return name;
}

int main(int argc, char **)
{
    LLVMContext context;
    if (argc == 1)
        context.enableOpaquePointers();
    Module module("judge", context);
    for (std::string line; std::getline(std::cin, line);) {
        auto [name, text] = StringRef(line).split(' ');
        Intrinsic::ID id = Function::lookupIntrinsicID(name);
        SMDiagnostic problem;
        if (id == Intrinsic::not_intrinsic) {
            std::cout << "-\n";
        } else if (text.empty()) {
            std::cout << Intrinsic::getBaseName(id).str() << '\n';
        } else if (Type *type = parseType(text, problem, module)) {
            std::cout << judge_call(id, cast<FunctionType>(type), module) << '\n';
        } else {
            std::cerr << line << ": " << problem.getMessage().str() << '\n';
            return 1;
        }
    }
}
