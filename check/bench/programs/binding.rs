//! `binding lookup|validate ROUNDS`: the work of lookup.c and validate.c, in Rust.

use intr_intrinsics::{Call, Context, Op, Operand, Stage, Value};
use std::io::stdin;

struct StoredCall {
    numbers: Vec<u32>,
    operands: Vec<Operand>,
    context: Context,
}

impl StoredCall {
    fn read(line: &str) -> Self {
        let numbers: Vec<u32> = line.split(' ').map(|n| n.parse().unwrap()).collect();
        let shapes = numbers[6..numbers.len() - numbers[5] as usize].chunks(2);
        Self {
            operands: shapes
                .map(|s| Operand::new(s[0] as u16, s[1] as u16))
                .collect(),
            context: Context {
                stage: Stage(numbers[2]),
                ..Context::DEFAULT
            },
            numbers,
        }
    }

    fn view(&self) -> Call<'_> {
        let (srcs, dests) = self.operands.split_at(self.numbers[3] as usize);
        Call {
            op: Op::from_number(self.numbers[0].into()).unwrap(),
            width: self.numbers[1],
            srcs,
            dests,
            indices: &self.numbers[6 + 2 * self.operands.len()..],
            context: &self.context,
        }
    }
}

fn measure<T>(rounds: &str, items: &[T], holds: impl Fn(&T) -> bool) {
    let rounds = 0..rounds.parse().unwrap();
    let counts = rounds.map(|_| items.iter().filter(|item| holds(item)).count());
    println!("{}", counts.sum::<usize>());
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let lines: Vec<String> = stdin().lines().map(Result::unwrap).collect();
    if arguments[1] == "lookup" {
        measure(&arguments[2], &lines, |name| Op::lookup(name).is_some());
    } else {
        let stored: Vec<_> = lines.iter().map(|line| StoredCall::read(line)).collect();
        let calls: Vec<_> = stored.iter().map(StoredCall::view).collect();
        measure(&arguments[2], &calls, Call::is_valid);
    }
}
