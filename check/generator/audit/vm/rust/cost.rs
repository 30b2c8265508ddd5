//! The cost model of the same machine.
use crate::ir::Op;

impl Op {
    pub fn is_free(self) -> bool {
        matches!(self, Self::IntAdd | Self::IntSub | Self::IntMul | Self::IntToF64)
    }
}

pub fn cost<'a>(op: &'a Op) -> u32 {
    match *op {
        Op::SwapLocal | Op::SwapField | Op::SwapElement | Op::SwapStatic => 2,
        Op::IntDiv => 20,
        _ => 1,
    }
}
