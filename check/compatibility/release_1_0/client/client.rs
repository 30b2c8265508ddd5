// The Rust twin of client.c.
#![allow(unused)]
mod p_intrinsics;
use p_intrinsics::*;
use std::io::Read;

type Numbers = std::vec::IntoIter<i64>;

fn next<T: Value>(numbers: &mut Numbers) -> T {
    T::from_number(numbers.next().unwrap()).unwrap()
}

fn put(value: impl Value) {
    print!(" {}", value.to_number());
}

fn maybe(value: Option<impl Value>) {
    value.map_or_else(|| print!(" -"), put);
}

fn answer(answer: Answer<impl Value>) {
    match answer {
        Answer::Fixed(value) => put(value),
        Answer::Depends => print!(" ?"),
        Answer::None => print!(" -"),
    }
}

fn put_shape(shape: &Shape) {
    let components = match shape.components {
        Components::Exactly(count) => i64::from(count),
        Components::Vec => 0,
        Components::Any => -1,
    };
    print!(" {} {components} {}", shape.name, shape.bit_size_of.map_or(-1, i64::from));
    put(shape.optional);
    put(shape.repeated);
    shape.bit_sizes.iter().copied().for_each(put);
    maybe(fact::SIGNED.of(shape));
    maybe(fact::TIED_TO.of(shape));
}

fn put_op(op: Op) {
    print!("{op}");
    maybe(Op::lookup(op.name()));
    maybe(Op::lookup(&op.name()[..op.name().len() - 1]));
    put(op.flags());
    op.srcs().iter().chain(op.dests()).for_each(put_shape);
    maybe(index::ACCESS.slot(op).map(|slot| slot.first));
    maybe(index::IO.slot(op).map(|slot| slot.first));
    maybe(op.src_position(Role::Address));
    maybe(op.src_position(Role::From));
    print!(" {}/{}", op.family().unwrap_or(""), op.variant().unwrap_or(""));
    maybe(op.sibling("far"));
    maybe(op.sibling("heap"));
    answer(table::COST.of(op));
    answer(table::KEY.of(op));
    answer(table::MODEL.of(op));
    answer(table::NEEDS.of(op));
    answer(table::SPEED.of(op));
    maybe(fact::FAR_FORM.of(op));
    maybe(fact::KEY.of(op));
    maybe(fact::LIKE.of(op));
    maybe(fact::MODEL_OF.of(op));
    maybe(fact::READS.of(op));
    println!();
}

fn put_call(call: &Call) {
    let op = call.op;
    print!("{op}");
    maybe(table::COST.of_call(call));
    maybe(table::KEY.of_call(call));
    maybe(table::MODEL.of_call(call));
    maybe(table::NEEDS.of_call(call));
    maybe(table::SPEED.of_call(call));
    maybe(fact::SAFE.of_call(call));
    let mut copy = vec![0; op.index_words()];
    op.default_indices(&mut copy);
    if let Some(value) = index::ACCESS.get(op, call.indices) {
        put(value);
        put(index::ACCESS.set(op, &mut copy, value).is_ok());
    }
    if let Some(value) = index::IO.get(op, call.indices) {
        put(value);
        put(Packed::SLOT.get(value));
        let mut packed = index::IO.get(op, &copy).unwrap();
        put(Packed::SLOT.set(&mut packed, Packed::SLOT.get(value)).and(index::IO.set(op, &mut copy, packed)).is_ok());
        put(Packed::ORDER.get(value));
        let mut packed = index::IO.get(op, &copy).unwrap();
        put(Packed::ORDER.set(&mut packed, Packed::ORDER.get(value)).and(index::IO.set(op, &mut copy, packed)).is_ok());
    }
    copy.into_iter().for_each(put);
    call.validate(|fault| print!("\n  {fault}"));
    println!();
}

fn read_operand(numbers: &mut Numbers) -> Operand {
    let mut operand = Operand::new(next(numbers), next(numbers));
    if next(numbers) {
        operand.context.known = next(numbers);
    }
    operand
}

fn list<T>(numbers: &mut Numbers, read: fn(&mut Numbers) -> T) -> Vec<T> {
    (0..next::<usize>(numbers)).map(|_| read(numbers)).collect()
}

fn main() {
    println!("{FINGERPRINT}");
    Op::all().for_each(put_op);
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let numbers = &mut input.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<_>>().into_iter();
    while numbers.len() > 0 {
        let (op, width) = (next(numbers), next(numbers));
        let (srcs, dests, indices) = (&list(numbers, read_operand), &list(numbers, read_operand), &list(numbers, next));
        let mut context = Context::DEFAULT;
        if next(numbers) {
            context.limit = next(numbers);
        }
        put_call(&Call { op, width, srcs, dests, indices, context: &context });
    }
}
