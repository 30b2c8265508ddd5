"""Tests that are IR files: .nir files whose first line is `// run: ARGUMENTS`.

The arguments go to intrinsic-opt after the file, in the file's folder. `--verify` is added when
they have `-p`. What the run must give is written in comments, beside the lines it is about:

    // run: -p dce
    ...
    32 %1 = fneg %0                 // check-not: fneg
    @store_deref (%2, %0) (...)     // check: @store_deref (%_, %_)

check: TEXT          A line of the output holds TEXT, after the line of the last `check`.
check-next: TEXT     The very next line does.
check-not: TEXT      No line does, between those of the `check`s before and after this one.
check-count: N TEXT  Exactly N lines of the whole output do.
error: TEXT          The run fails with this error on this line. Any other error fails the test.
note: TEXT           It prints this note on this line, or with no line.
unchanged            The output is what the file gives without passes.
same                 The output is the file itself, but for comments and spacing.
conclusive           Every pass that changed something was verified in a conclusive run.

In TEXT, blanks match any blanks, `...` anything, `%_` any value and `{{RE}}` a regular expression.
`%name` matches any value at first, and after that the same one. Comments in the output are not
matched. Printed IR must also read back as itself. A file without `// run:` is data for another.
"""

import re
import shlex

RUN = "// run:"

DIRECTIVE = re.compile(
    r"// (?P<kind>check[\w-]*(?=:)|error(?=:)|note(?=:)|(?:unchanged|same|conclusive)(?= *$))"
    r":? *(?P<text>.*?) *(?=// |$)"
)
MESSAGE = re.compile(r"^[^:\s]+(?::(\d+):\d+)?: (error|note): (.*)$", re.MULTILINE)
TOKEN = re.compile(r"(\{\{.*?\}\}|\.\.\.|%[A-Za-z_]\w*|\s+)")


def search(text, line, values):
    """Matches TEXT in a line. A match adds the values that it names to `values`."""
    parts, named = [], set()
    for token in TOKEN.split(text):
        name = token[1:] if re.fullmatch(r"%[A-Za-z_]\w*", token) else None
        if name == "_":
            parts.append(r"%\d+\b")
        elif name in values:
            parts.append(rf"%{values[name]}\b")
        elif name:
            parts.append(rf"%(?P={name})\b" if name in named else rf"%(?P<{name}>\d+)\b")
            named.add(name)
        elif token.startswith("{{"):
            parts.append(f"(?:{token[2:-2]})")
        else:
            parts.append(
                ".*" if token == "..." else r"\s+" if token.isspace() else re.escape(token)
            )
    found = re.search("".join(parts), line)
    if found:
        values.update(found.groupdict())
    return found


def code_lines(text):
    """Without comments, spacing or empty lines. A comment that ends in a brace is a hint."""
    lines = (re.sub(r"//(?![^/]*\{\s*(//|$)).*", "", line) for line in text.splitlines())
    return [" ".join(line.split()) for line in lines if line.strip()]


def check_output(directives, lines):
    values, forbidden, position = {}, [], 0

    def check_forbidden(end):
        for number, text in forbidden:
            found = [line for line in lines[position:end] if search(text, line, dict(values))]
            assert not found, f"line {number}: '{text}' is in: {found[0]}"
        forbidden.clear()

    for number, kind, text in directives:
        if kind == "check-not":
            forbidden.append((number, text))
        elif kind == "check-count":
            count, pattern = text.split(maxsplit=1)
            found = sum(bool(search(pattern, line, dict(values))) for line in lines)
            assert found == int(count), f"line {number}: '{pattern}' is on {found} lines"
        elif kind.startswith("check"):
            assert kind in ("check", "check-next"), f"line {number}: unknown directive '{kind}'"
            places = range(position, len(lines))[: 1 if kind == "check-next" else None]
            place = next((i for i in places if search(text, lines[i], values)), None)
            assert place is not None, f"line {number}: '{text}' is not found"
            check_forbidden(place)
            position = place + 1
    check_forbidden(len(lines))


def check_messages(directives, stderr):
    printed = [(int(line or 0), kind, text) for line, kind, text in MESSAGE.findall(stderr)]
    for number, kind, text in directives:
        if kind in ("error", "note"):
            found = [
                message
                for message in printed
                if message[0] in (number, 0) and message[1] == kind and search(text, message[2], {})
            ]
            assert found, f"line {number}: no {kind} '{text}'"
            printed.remove(found[0])
    assert not [message for message in printed if message[1] == "error"], "unexpected errors"


def ir_files(folder):
    paths = sorted(folder.rglob("*.nir"))
    return [path for path in paths if path.read_bytes().startswith(RUN.encode())]


def check_ir_file(intrinsic_opt, path):
    source = path.read_text(encoding="utf-8")
    arguments = shlex.split(source.splitlines()[0].removeprefix(RUN))
    directives = [
        (number, found["kind"], found["text"])
        for number, line in enumerate(source.splitlines(), 1)
        for found in DIRECTIVE.finditer(line)
    ]
    kinds = {kind for _, kind, _ in directives}
    assert kinds, "the file expects nothing"

    verify = ["--verify"] if "-p" in arguments else []
    result = intrinsic_opt(path.name, *arguments, *verify, cwd=path.parent, status=None)
    print(result.stdout, result.stderr)
    assert result.returncode == ("error" in kinds)
    check_messages(directives, result.stderr)
    check_output(directives, code_lines(result.stdout))
    if "unchanged" in kinds:
        assert result.stdout == intrinsic_opt(path).stdout
    if "same" in kinds:
        assert code_lines(result.stdout) == code_lines(source)
    if "conclusive" in kinds:
        verdicts = re.findall(r"^verify: (?!uniformity)[\w-]+: (\w+)", result.stderr, re.MULTILINE)
        assert set(verdicts) - {"unchanged"} == {"conclusive"}
    if result.stdout.startswith("shader:"):
        again = intrinsic_opt("-", input=result.stdout)
        assert code_lines(again.stdout) == code_lines(result.stdout)
