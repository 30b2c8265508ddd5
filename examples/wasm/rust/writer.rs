//! Prints a function as flat text, with each instruction's bytes in a comment.

use std::fmt;

use crate::bytes::Bytes;
use crate::function::{Function, Instr, LIST_NAMES};
use crate::wasm_intrinsics::{index, Op};

impl fmt::Display for Instr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "  {:30} ;;", self.op.display(&self.words).to_string())?;
        let mut bytes = Bytes::default();
        self.encode(&mut bytes);
        bytes.0.iter().try_for_each(|byte| write!(f, " {byte:02x}"))
    }
}

fn with_local(op: Op, local: u32) -> Instr {
    let mut instr = Instr::new(op);
    let outcome = index::LOCAL.set(op, &mut instr.words, local);
    outcome.expect("it names a local");
    instr
}

impl Function {
    /// What must follow an instruction to leave the stack as its users expect it.
    fn move_after(&self, instr: &Instr) -> Option<Instr> {
        match (instr.local, instr.is_kept, instr.is_pushed) {
            (Some(local), _, true) => Some(with_local(Op::LocalTee, local)),
            (Some(local), _, false) => Some(with_local(Op::LocalSet, local)),
            (None, false, true) => Some(with_local(
                Op::LocalGet,
                self.instrs[instr.original?].local?,
            )),
            (None, true, false) if !instr.dests.is_empty() => Some(Instr::new(Op::Drop)),
            _ => None,
        }
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(func")?;
        for (name, types) in LIST_NAMES.iter().zip(&self.lists) {
            for type_ in types {
                write!(f, " ({name} {type_})")?;
            }
        }
        writeln!(f)?;
        for instr in &self.instrs {
            if instr.is_kept {
                writeln!(f, "{instr}")?;
            }
            if let Some(next) = self.move_after(instr) {
                writeln!(f, "{next}")?;
            }
        }
        write!(f, ")")
    }
}
