// The C++ twin of client.c.
#include <deque>
#include <iostream>

#include "p_intrinsics.hpp"

using namespace p;

static std::int64_t next()
{
    std::int64_t number;
    return std::cin >> number ? number : -1;
}

template <class T> void put(T value)
{
    std::cout << ' ' << static_cast<std::int64_t>(value);
}
template <class T> void put(std::optional<T> value)
{
    value ? put(*value) : void(std::cout << " -");
}
template <class T> void put(Answer<T> answer)
{
    answer.depends ? void(std::cout << " ?") : put(answer.fixed);
}
template <class Owner, class T> void read(Owner &known, detail::ContextKey<Owner, T> key)
{
    known.set(key, static_cast<T>(next()));
}

static_assert(lookup("call") == Op::Call && name(Op::Call) == "call");
static_assert(num_srcs(Op::Call) == 2 && flags(Op::Call) == p::Flags{0});
static_assert(table::Cost(Op::Call).depends == true);
static_assert(table::Key(Op::Call).depends == false);
static_assert(table::Model(Op::Call).depends == false);
static_assert(table::Needs(Op::Call).depends == false);
static_assert(table::Speed(Op::Call).depends == false);
static_assert(lookup("far_load") == Op::FarLoad && name(Op::FarLoad) == "far_load");
static_assert(num_srcs(Op::FarLoad) == 1 && flags(Op::FarLoad) == p::Flags{0});
static_assert(index::Access.slot(Op::FarLoad) == 0u);
static_assert(index::Io.slot(Op::FarLoad) == 1u);
static_assert(table::Cost(Op::FarLoad).depends == true);
static_assert(table::Key(Op::FarLoad).depends == false);
static_assert(table::Model(Op::FarLoad).depends == false);
static_assert(table::Needs(Op::FarLoad).depends == true);
static_assert(table::Speed(Op::FarLoad).depends == false);
static_assert(lookup("load_heap") == Op::LoadHeap && name(Op::LoadHeap) == "load_heap");
static_assert(num_srcs(Op::LoadHeap) == 1 && flags(Op::LoadHeap) == p::Flags{3});
static_assert(index::Access.slot(Op::LoadHeap) == 0u);
static_assert(table::Cost(Op::LoadHeap).depends == false);
static_assert(table::Key(Op::LoadHeap).depends == false);
static_assert(table::Model(Op::LoadHeap).depends == false);
static_assert(table::Needs(Op::LoadHeap).depends == true);
static_assert(table::Speed(Op::LoadHeap).depends == false);
static_assert(lookup("store_heap") == Op::StoreHeap && name(Op::StoreHeap) == "store_heap");
static_assert(num_srcs(Op::StoreHeap) == 2 && flags(Op::StoreHeap) == p::Flags{1});
static_assert(table::Cost(Op::StoreHeap).depends == true);
static_assert(table::Key(Op::StoreHeap).depends == false);
static_assert(table::Model(Op::StoreHeap).depends == false);
static_assert(table::Needs(Op::StoreHeap).depends == false);
static_assert(table::Speed(Op::StoreHeap).depends == true);

static void put_shape(Op op, bool dest, unsigned n)
{
    Shape shape = *(dest ? dest_shape(op, n) : src_shape(op, n));
    std::cout << ' ' << shape.name;
    put(shape.components), put(shape.bit_size_of), put(shape.optional), put(shape.repeated);
    for (auto size : Span(shape.bit_sizes, shape.num_bit_sizes))
        put(size);
    put(dest ? fact::Signed.of_dest(op, n) : fact::Signed.of_src(op, n));
    put(dest ? fact::TiedTo.of_dest(op, n) : fact::TiedTo.of_src(op, n));
}

static void put_op(Op op)
{
    std::cout << name(op);
    put(lookup(name(op))), put(lookup(name(op).substr(0, name(op).size() - 1))), put(flags(op));
    for (unsigned n = 0; n < num_srcs(op); n++)
        put_shape(op, false, n);
    for (unsigned n = 0; n < num_dests(op); n++)
        put_shape(op, true, n);
    put(index::Access.slot(op));
    put(index::Io.slot(op));
    put(src_position(op, Role::Address));
    put(src_position(op, Role::From));
    std::cout << ' ' << family(op) << '/' << variant(op);
    put(sibling(op, "far"));
    put(sibling(op, "heap"));
    put(table::Cost(op));
    put(table::Key(op));
    put(table::Model(op));
    put(table::Needs(op));
    put(table::Speed(op));
    put(fact::FarForm(op));
    put(fact::Key(op));
    put(fact::Like(op));
    put(fact::ModelOf(op));
    put(fact::Reads(op));
    std::cout << '\n';
}

template <class T, class... Fields>
void copy_index(const p::Call &call, std::vector<std::uint32_t> &copy, Index<T> key,
                Fields... fields)
{
    if (auto value = key.get(call.op, call.indices)) {
        put(value);
        if (sizeof...(fields) == 0)
            put(key.set(call.op, copy, *value));
        ((put(fields.get(*value)),
          put(key.set(call.op, copy, *fields.with(*key.get(call.op, copy), fields.get(*value))))),
         ...);
    }
}

static void put_call(const p::Call &call)
{
    std::cout << name(call.op);
    put(table::Cost(call));
    put(table::Key(call));
    put(table::Model(call));
    put(table::Needs(call));
    put(table::Speed(call));
    put(fact::Safe(call));
    auto copy = default_indices(call.op);
    copy_index(call, copy, index::Access);
    copy_index(call, copy, index::Io, field::Packed::Slot, field::Packed::Order);
    for (auto word : copy)
        put(word);
    for (const Fault &fault : validate(call))
        std::cout << "\n  " << to_string(fault);
    std::cout << '\n';
}

static std::vector<Operand> read_operands(std::deque<OperandContext> &contexts)
{
    std::vector<Operand> operands(next());
    for (Operand &each : operands) {
        std::uint16_t components = next(), bit_size = next();
        each = operand(components, bit_size);
        if (next()) {
            each = operand(components, bit_size, contexts.emplace_back());
            read(contexts.back(), context::Known);
        }
    }
    return operands;
}

int main()
{
    std::cout << fingerprint << '\n';
    for (Op op : all_ops())
        put_op(op);
    for (std::int64_t op; (op = next()) >= 0;) {
        std::uint32_t width = next();
        std::deque<OperandContext> contexts;
        auto srcs = read_operands(contexts), dests = read_operands(contexts);
        std::vector<std::uint32_t> words(next());
        for (auto &word : words)
            word = next();
        Context known;
        if (next()) {
            read(known, context::Limit);
        }
        put_call({static_cast<Op>(op), srcs, dests, words, width, &known});
    }
}
