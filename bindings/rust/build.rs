//! Generates the crate's code from the shipped definitions.

use std::env;
use std::process::{Command, Stdio};

const GENERATOR: &str = "../../generator/intrinsic-gen";
const DEFINITIONS: &str = "../../defs/nir.yaml";

/// The first `python3` on the path often lacks the generator's libraries.
fn find_python() -> Option<String> {
    let usual = ["python3", "/usr/bin/python3"].map(String::from);
    env::var("PYTHON").into_iter().chain(usual).find(|python| {
        let probe = Command::new(python)
            .args(["-c", "import jinja2, yaml"])
            .stderr(Stdio::null())
            .status();
        matches!(probe, Ok(status) if status.success())
    })
}

fn main() {
    println!("cargo:rerun-if-changed=../../defs");
    println!("cargo:rerun-if-changed=../../generator");
    println!("cargo:rerun-if-env-changed=PYTHON");

    let python = find_python().expect("set PYTHON to a Python that has PyYAML and Jinja2");
    let status = Command::new(python)
        .args(["-B", GENERATOR, "generate", DEFINITIONS, "--target", "rust"])
        .arg("-o")
        .arg(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"))
        .status()
        .expect("the generator could not be started");
    assert!(status.success(), "the generator failed");
}
