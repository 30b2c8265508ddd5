//! Numbers as the binary format's bytes.

#[derive(Default)]
pub struct Bytes(pub Vec<u8>);

impl Bytes {
    pub fn put_little_endian(&mut self, value: i64, size: u32) {
        self.0.extend(&value.to_le_bytes()[..size as usize]);
    }

    pub fn put_leb128(&mut self, mut value: i64, is_signed: bool) {
        let limit = if is_signed { 64 } else { 128 };
        while !(-limit..limit).contains(&value) {
            self.0.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.0.push(value as u8 & 0x7f);
    }

    pub fn put_opcode(&mut self, code: u16) {
        match code.to_be_bytes() {
            [0, opcode] => self.0.push(opcode),
            [prefix, opcode] => {
                self.0.push(prefix);
                self.put_leb128(opcode.into(), false);
            }
        }
    }
}
