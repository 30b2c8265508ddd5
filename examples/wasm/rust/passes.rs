//! Two passes that name no instruction: a new one needs no change here.

use crate::function::{Function, Instr, LOCALS, PARAMS};
use crate::wasm_intrinsics::safe::{CHEAP, CLOBBERS, DEPENDS_ON, MERGEABLE, REMOVABLE, SWAPPABLE};

impl Function {
    fn value(&self, n: usize) -> usize {
        self.instrs[n].original.unwrap_or(n)
    }

    fn compute_the_same(&self, a: &Instr, b: &Instr) -> bool {
        let [ours, theirs] = [a, b].map(|instr| instr.args.iter().map(|&n| self.value(n)));
        let are_swapped = SWAPPABLE.of(a.op) && ours.clone().rev().eq(theirs.clone());
        (a.op, a.words) == (b.op, b.words) && (are_swapped || ours.eq(theirs))
    }

    pub fn merge_common_values(&mut self) {
        for n in 0..self.instrs.len() {
            let instr = &self.instrs[n];
            if !MERGEABLE.of(instr.op) {
                continue;
            }
            let state = DEPENDS_ON.of(instr.op);
            self.instrs[n].original = (0..n)
                .rev()
                .take_while(|&earlier| !CLOBBERS.of(self.instrs[earlier].op).intersects(state))
                .find(|&earlier| self.compute_the_same(&self.instrs[earlier], instr))
                .map(|earlier| self.value(earlier));
        }
    }

    fn save_in_local(&mut self, n: usize) {
        let instr = &mut self.instrs[n];
        if instr.local.is_none() {
            instr.local = Some((self.lists[PARAMS].len() + self.lists[LOCALS].len()) as u32);
            self.lists[LOCALS].push(instr.dests[0]);
        }
    }

    pub fn remove_dead_code(&mut self) {
        for &n in &self.stack {
            self.instrs[n].is_pushed = true;
        }
        for n in (0..self.instrs.len()).rev() {
            let instr = &mut self.instrs[n];
            if let Some(original) = instr.original.filter(|_| !CHEAP.of(instr.op)) {
                if instr.is_pushed {
                    self.save_in_local(original);
                }
            } else if instr.is_pushed || instr.local.is_some() || !REMOVABLE.of(instr.op) {
                instr.is_kept = true;
                for arg in instr.args.clone() {
                    self.instrs[arg].is_pushed = true;
                }
            }
        }
    }
}
