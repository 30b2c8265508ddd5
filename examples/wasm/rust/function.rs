//! The client's own IR: a function that is one straight line of stack code.

use crate::wasm_intrinsics::{Op, Operand};

pub struct Instr {
    pub op: Op,
    pub words: [u32; Op::MAX_INDEX_WORDS],
    pub srcs: Vec<Operand>,
    pub dests: Vec<Operand>,
    /// The instructions that pushed its sources. A variable has none.
    pub args: Vec<usize>,

    /// An earlier instruction that computes the same value.
    pub original: Option<usize>,
    pub is_kept: bool,
    /// Something takes its value from the stack.
    pub is_pushed: bool,
    /// Where its value is saved for a later copy of it.
    pub local: Option<u32>,
}

impl Instr {
    pub fn new(op: Op) -> Self {
        Self {
            op,
            words: Default::default(),
            srcs: Vec::new(),
            dests: Vec::new(),
            args: Vec::new(),
            original: None,
            is_kept: false,
            is_pushed: false,
            local: None,
        }
    }
}

pub const LIST_NAMES: [&str; 3] = ["param", "result", "local"];
pub const PARAMS: usize = 0;
pub const RESULTS: usize = 1;
pub const LOCALS: usize = 2;

#[derive(Default)]
pub struct Function {
    pub lists: [Vec<Operand>; 3],
    pub instrs: Vec<Instr>,
    pub stack: Vec<usize>,
}
