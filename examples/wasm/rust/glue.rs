//! What the generated code cannot know: the client's struct, and WebAssembly's binary format.

use crate::bytes::Bytes;
use crate::function::Instr;
use crate::wasm_intrinsics::{fact, index, reflect::Kind, Call};

impl Instr {
    pub fn call(&self) -> Call<'_> {
        Call {
            srcs: &self.srcs,
            dests: &self.dests,
            indices: &self.words,
            ..Call::new(self.op)
        }
    }

    pub fn encode(&self, out: &mut Bytes) {
        out.put_opcode(fact::CODE.of(self.op).expect("it is required"));
        // The alignment goes first, and as an exponent. An index's type decides the rest.
        if let Some(align) = index::ALIGN.get(self.op, &self.words) {
            out.put_leb128(align.trailing_zeros().into(), false);
        }
        for slot in self.op.slots().iter().filter(|slot| slot.name != "ALIGN") {
            let type_ = slot.value_type();
            for value in (0..).map_while(|element| slot.read_element(&self.words, element)) {
                if type_.kind == Kind::Float || slot.count() > 1 {
                    out.put_little_endian(value, type_.width / 8);
                } else if type_.kind == Kind::Integer {
                    out.put_leb128(value, type_.signed);
                }
            }
        }
        out.put_little_endian(0, fact::ZERO_BYTES.of(self.op).map_or(0, u32::from));
    }
}
