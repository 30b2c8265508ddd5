//! What is particular to Rust in the interface of typed.yaml. The drivers cover the rest.

mod p_intrinsics;
use p_intrinsics::*;

#[test]
fn a_query_answers_with_a_true_enum() {
    let call = Call { srcs: &[Operand::F32; 3], ..Call::new(Op::Fma) };
    let name = match table::FIRST_CLASS.as_enum().of_call(&call).unwrap() {
        enums::Class::Int => "int",
        enums::Class::Float => "float",
        enums::Class::Ref => "ref",
    };
    assert_eq!(name, "float");

    let round = index::ROUND.as_enum();
    let mut words = [0];
    assert_eq!(round.set(Op::Fma, &mut words, enums::Rounding::Up), Ok(()));
    assert_eq!(index::ROUND.get(Op::Fma, &words), Some(Rounding::UP));
    assert_eq!(round.get(Op::Fma, &words), Some(enums::Rounding::Up));
    assert_eq!(round.get(Op::Fma, &[77]), None);
    let swizzle = index::SWIZZLE.as_enum().get_all(Op::Shuffle, &[]);
    assert_eq!(swizzle, Some([enums::Rounding::_2d; 3]));
}

#[test]
fn conversions() {
    assert_eq!(Op::try_from(u32::from(Op::Add)), Ok(Op::Add));
    assert_eq!(Op::try_from(0).unwrap_err().to_string(), "not a valid opcode");
    for text in ["add", "int.add", "iadd", "int.plus/old"] {
        assert_eq!(text.parse(), Ok(Op::Add));
    }
    assert!("add ".parse::<Op>().is_err());

    let nearest = enums::Rounding::Nearest;
    assert_eq!([nearest.name(), nearest.spelling()], ["nearest", "rte"]);
    assert_eq!(format!("{nearest:>5}|"), "  rte|");
    assert_eq!(["nearest", "rte"].map(str::parse), [Ok(nearest); 2]);
    assert_eq!(Rounding::ZERO.spelling(), Some("toward zero"));
    assert_eq!(Rounding::from(nearest), Rounding::NEAREST);
    assert_eq!(enums::Rounding::try_from(i64::from(nearest)), Ok(nearest));
    let stray = enums::Rounding::try_from(Rounding(77)).unwrap_err();
    assert_eq!(stray.to_string(), "not a valid rounding");
    assert_eq!(enums::Rounding::all().count(), 4);
    assert_eq!(enums::Capability::RayQueryKHR, enums::Capability::RayQuery);

    assert_eq!("NonTemporal|1".parse(), Ok(MemoryAccess::BOTH));
    assert_eq!(MemoryAccess::BOTH.to_string(), "Volatile|NonTemporal");
    assert!(MemoryAccess::VOLATILE.intersects(MemoryAccess::BOTH));
    assert!(!MemoryAccess::VOLATILE.intersects(MemoryAccess::NON_TEMPORAL));
}

#[test]
fn errors_are_errors() {
    fn message(result: Result<(), impl std::error::Error + 'static>) -> String {
        Box::<dyn std::error::Error>::from(result.unwrap_err()).to_string()
    }
    assert_eq!(message("?".parse::<Operand>().map(drop)), "not a valid value type");
    assert_eq!(message(index::LANE.set(Op::Lane, &mut [], 1)), "there are too few index words");
    assert_eq!(
        message(Op::parse(" lane 1", &mut []).map(drop)),
        "at byte 1: there is no room for the index words of lane"
    );
    let mut faults = vec![];
    let srcs = &[Operand::F32, Operand::F32, Operand::I32];
    Call { srcs, dests: &[Operand::F32], ..Call::new(Op::Fma) }.validate(|each| faults.push(each));
    assert_eq!(
        message(Err(faults[0])),
        "fma: source 2 (c) is i32, but must be f32, as source 0 is"
    );
}

#[test]
fn further_names_are_patterns() {
    assert!(matches!(Op::lookup("AccessChain"), Some(Op::AccessChain)));
    assert!(matches!(Op::lookup("FOrdLessThanEqual"), Some(Op::FOrdLessThanEqual)));
    assert!(matches!(Op::lookup("add"), Some(Op::Iadd)));
    assert!(matches!(Capability(6089), Capability::LONG_CONSTANT));
}

#[test]
fn any_index_is_read_and_written_without_naming_it() {
    let small = Op::Integers.slot("SMALL").unwrap();
    let mut words = [0; Op::MAX_INDEX_WORDS];
    assert_eq!(small.read(&[]), -1);
    assert_eq!(small.write(&mut words, 128), Err(IndexError::TooLarge));
    assert_eq!(small.write(&mut words, -128), Ok(()));
    assert_eq!(index::SMALL.get(Op::Integers, &words), Some(-128));

    let weights = Op::Scale.slot("WEIGHTS").unwrap();
    let bits = 2.5_f64.to_bits() as i64;
    assert_eq!((weights.count(), weights.value_type().kind), (2, reflect::Kind::Float));
    assert_eq!(weights.write_element(&mut words[..4], 1, bits), Err(IndexError::NoRoom));
    assert_eq!(weights.write_element(&mut words, usize::MAX, bits), Err(IndexError::Absent));
    assert_eq!(weights.write_element(&mut words, 1, bits), Ok(()));
    assert_eq!(index::WEIGHTS.get(Op::Scale, &words, 1), Some(2.5));
    assert_eq!(weights.read_element(&words, 2), None);

    let align = Op::AccessChain.slot("align").unwrap();
    assert_eq!((align.name, align.spelling(), align.defaults()), ("ALIGN", "align", &[4][..]));
}

#[test]
fn sets_and_safe_answers() {
    let mut context = Context::DEFAULT;
    let needs = fact::NEEDS.of(Op::AddCarry).unwrap();
    let is_available =
        |context: &Context| safe::AVAILABLE.of_call(&Call { context, ..Call::new(Op::AddCarry) });
    assert!(!needs.is_subset(&context.enabled) && !is_available(&context));
    context.enabled.extend(needs.iter());
    assert!(needs.is_subset(&context.enabled) && is_available(&context));
    assert_eq!([Op::Nop, Op::AddCarry].map(|op| safe::AVAILABLE.of(op)), [true, false]);

    let mut set = Capabilities::EMPTY;
    assert!(set.insert(enums::Capability::LongConstant));
    assert!(!set.insert(Capability::LONG_CONSTANT) && !set.insert(Capability(7)));
    assert_eq!(format!("{set:?}"), "{LongConstant}");
    assert!(set.remove(Capability::LONG_CONSTANT) && !set.remove(Capability::LONG_CONSTANT));
    assert!(set.is_empty());
}
