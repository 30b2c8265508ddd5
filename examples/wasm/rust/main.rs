//! Optimises each function on standard input. A function with a mistake is reported and left out.

mod bytes;
mod function;
mod glue;
mod passes;
mod reader;
mod wasm_intrinsics;
mod writer;

use std::io::{self, BufRead};
use std::process::ExitCode;

use function::Function;

/// Takes one line without its comment. `depths` count the open parentheses before and after it.
fn read_line(function: &mut Function, line: &str, depths: [isize; 2]) -> Result<(), String> {
    let (opens, words) = (line.contains('('), line.replace(['(', ')'], " "));
    let first = words.split_ascii_whitespace().next();
    let is_start = opens && first == Some("func");
    if depths[1] < 0 || (depths[0] == 0 && !is_start && (opens || first.is_some())) {
        return Err("expected (func".into());
    }
    if opens {
        function.read_declarations(&words)?;
    } else if first.is_some() {
        function.read_instr(&words)?;
    }
    if depths[1] == 0 && (depths[0] > 0 || opens) {
        function.check_results()?;
        function.merge_common_values();
        function.remove_dead_code();
        println!("{function}");
    }
    Ok(())
}

fn main() -> io::Result<ExitCode> {
    let (mut function, mut depth) = (Function::default(), 0);
    let (mut is_sound, mut all_sound) = (true, true);
    for (number, bytes) in (1..).zip(io::stdin().lock().split(b'\n')) {
        let bytes = bytes?;
        let text = String::from_utf8_lossy(&bytes);
        let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
        let line = text.split_once(";;").map_or(text, |(code, _)| code);
        let after = depth + line.matches('(').count() as isize - line.matches(')').count() as isize;
        if is_sound {
            if let Err(problem) = read_line(&mut function, line, [depth, after]) {
                eprintln!("line {number}: {problem}");
                (is_sound, all_sound) = (false, false);
            }
        }
        depth = after.max(0);
        if depth == 0 {
            (function, is_sound) = (Function::default(), true);
        }
    }
    if depth > 0 {
        eprintln!("the last function lacks its )");
    }
    Ok(ExitCode::from(u8::from(!all_sound || depth > 0)))
}
