use intr_intrinsics::{index, table, Access, Call, IndexError, Op, Operand};

fn main() -> Result<(), IndexError> {
    let op = Op::LoadSsbo;
    let mut words = vec![0; op.index_words()];
    index::ACCESS.set(op, &mut words, Access::NON_WRITEABLE | Access::CAN_REORDER)?;
    index::ALIGN_MUL.set(op, &mut words, 12)?;

    let call = Call {
        width: 4,
        srcs: &[Operand::new(1, 32), Operand::new(1, 32)],
        dests: &[Operand::new(4, 32)],
        indices: &words,
        ..Call::new(op)
    };
    let can_reorder = table::CAN_REORDER.of_call(&call) == Some(true);
    println!("{op} can be reordered: {can_reorder}");
    call.validate(|fault| println!("{fault}"));
    Ok(())
}
