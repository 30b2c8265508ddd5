//! Builds a function line by line, keeping track of what is on its stack.

use crate::function::{Function, Instr, LIST_NAMES, LOCALS, PARAMS, RESULTS};
use crate::wasm_intrinsics::{index, Op, Operand, Role};

impl Function {
    pub fn read_declarations(&mut self, words: &str) -> Result<(), String> {
        if !self.instrs.is_empty() {
            return Err("expected an instruction in flat text".into());
        }
        let mut list = None;
        for word in words.split_ascii_whitespace() {
            if let Some(named) = LIST_NAMES.iter().position(|&name| name == word) {
                list = Some(named);
            } else if let (Some(list), Ok(type_)) = (list, word.parse()) {
                self.lists[list].push(type_);
            } else if word != "func" {
                return Err("expected func, or param, result or local and their types".into());
            }
        }
        Ok(())
    }

    fn type_of_local(&self, instr: &Instr) -> Option<Operand> {
        let number = index::LOCAL.get(instr.op, &instr.words)?;
        let mut types = self.lists[PARAMS].iter().chain(&self.lists[LOCALS]);
        types.nth(number as usize).copied()
    }

    fn take_sources(&mut self, instr: &mut Instr) -> Result<(), String> {
        for shape in instr.op.srcs().iter().rev() {
            let type_ = if shape.role == Some(Role::Variable) {
                self.type_of_local(instr).ok_or("there is no such local")?
            } else {
                let arg = self.stack.pop().ok_or("the stack has too few values")?;
                instr.args.insert(0, arg);
                self.instrs[arg].dests[0]
            };
            instr.srcs.insert(0, type_);
        }
        Ok(())
    }

    pub fn read_instr(&mut self, text: &str) -> Result<(), String> {
        let mut words = [0; Op::MAX_INDEX_WORDS];
        let op = Op::parse(text, &mut words).map_err(|fault| fault.to_string())?;
        let mut instr = Instr::new(op);
        instr.words = words;
        self.take_sources(&mut instr)?;

        if let Some(dest) = instr.call().infer_dest(0) {
            instr.dests.push(dest);
            self.stack.push(self.instrs.len());
        }
        let mut faults = Vec::new();
        instr.call().validate(|fault| faults.push(fault));
        self.instrs.push(instr);
        faults.first().map_or(Ok(()), |f| Err(f.to_string()))
    }

    pub fn check_results(&self) -> Result<(), String> {
        let found = self.stack.iter().map(|&n| &self.instrs[n].dests[0]);
        if found.eq(&self.lists[RESULTS]) {
            return Ok(());
        }
        Err("what is left on the stack is not the function's result".into())
    }
}
