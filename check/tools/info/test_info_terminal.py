"""intrinsic-info at a terminal: colour, wrapping and Bash completion."""

import contextlib
import os
import re
import shlex
import subprocess
import termios

import pytest

COLOUR = re.compile(r"\x1b\[[0-9;]*m")


@pytest.fixture
def on_terminal(intrinsic_info):
    def run(*arguments, columns=60, **variables):
        ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (24, columns))
        env = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
        output = b""
        with subprocess.Popen([intrinsic_info.path, *arguments], stdout=theirs, env=env) as tool:
            os.close(theirs)
            with contextlib.suppress(OSError):  # how a terminal reports the end
                while chunk := os.read(ours, 4096):
                    output += chunk
        os.close(ours)
        assert tool.returncode == 0
        return output.decode().replace("\r\n", "\n")

    return run


@pytest.mark.parametrize("switch", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_colour_can_be_turned_off(on_terminal, kiln_json, switch):
    coloured = on_terminal("--db", kiln_json, "clock")
    plain = on_terminal("--db", kiln_json, "clock", **switch)
    assert coloured != plain == COLOUR.sub("", coloured)
    assert "\x1b" not in plain


def test_wrapping_loses_no_word(on_terminal, kiln, kiln_json):
    page = on_terminal("--db", kiln_json, "load_heap", NO_COLOR="1")
    assert max(map(len, page.splitlines())) <= 60
    assert page.split() == kiln("load_heap").stdout.split()


def test_everyday_answers_share_a_row(on_terminal):
    page = on_terminal("--all", "terminate", NO_COLOR="1", columns=100)
    row = re.search(r"\nTables\n.*?\n  false: +(.*?[^,])\n", page, re.DOTALL)
    assert {"can_reorder", "writes_external_memory"} <= set(re.findall(r"\w+", row[1]))


def test_a_list_has_summaries(on_terminal, kiln_json):
    assert on_terminal("--db", kiln_json, "--list", "*[dp]", NO_COLOR="1").splitlines() == [
        "add        Adds.",
        "load_heap  Reads a vector from memory, which may take a...",
    ]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("--f", "--fact --flag"),
        ("--db DB lo", "load_heap load_stack"),
        ("--db = DB lo", "load_heap load_stack"),
        ("--db DB --list --flag ''", "PURE UNUSED"),
        ("--db DB --list --index A", "ACCESS ALIGN"),
        ("--db DB --list --fact rea", "reads="),
        ("--db DB --list --fact reads =", "heap stack"),
        ("--db DB --list --table = order = f", "fixed free"),
        ("--db DB --why o", "order"),
        ("--db DB --why order cl", "clock"),
        ("--db DB --terms tables v", "volatile"),
        ("--db DB --given index.L", "index.LIMIT="),
        ("--db TYPED int", "int.add int.add.carry int.plus/old integers"),
        ("--db TYPED tag =", "-1 7"),
        ("--db TYPED --list --class f", "float"),
        ("--db TYPED --list --value-type i", "i1 i32 i64"),
        ("--terms f", "flags facts"),
        ("terminate_i", "terminate_if"),
    ],
)
def test_completion(require, intrinsic_info, kiln_json, typed_json, source_dir, typed, offered):
    typed = typed.replace("TYPED", shlex.quote(str(typed_json)))
    script = f"""
        source "$1"
        COMP_WORDS=(intrinsic-info {typed.replace("DB", shlex.quote(str(kiln_json)))})
        COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
        _intrinsic_info "$2"
        echo "${{COMPREPLY[*]}}"
    """
    completion = source_dir / "libintrinsics/tools/info/completion/intrinsic-info"
    result = require("bash")("-c", script, "bash", completion, intrinsic_info.path)
    assert (result.stdout.strip(), result.stderr) == (offered, "")
