"""Finds the lists of intrinsics in C, C++ and Rust, without a compiler and without a build.

`sources` finds the files, and `scanner` takes each through the other modules: `blanking` and
`preprocessor` leave only code, `outline` cuts that into functions, `macros` expands what the file
defines, `naming` recognises the intrinsics among the `tokens`, and `switches`, `matches`,
`comparisons` and `arrays` each make `lists` of one kind. Every step keeps the file's own offsets.
"""
