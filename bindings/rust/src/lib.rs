//! NIR's intrinsics: signatures, facts, pass tables and a validator.
//!
//! Start from [`Op`] and [`Call`]. The modules [`table`], [`fact`] and [`index`] hold typed keys.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

include!(concat!(env!("OUT_DIR"), "/intr_intrinsics.rs"));
