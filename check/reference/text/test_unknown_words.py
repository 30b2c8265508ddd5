"""--allow-unknown: what the database lacks is kept as written, and no pass trusts it."""

import json
import re
from pathlib import Path

import pytest
from ir_files import code_lines

CORPUS = Path(__file__).parent.parent / "corpus"
IO = "base=0, range=0, component=0, dest_type=float32, io location=VARYING_SLOT_VAR0 slots=1"


def shader(body, declarations=""):
    return f"""\
shader: MESA_SHADER_FRAGMENT
{declarations}
decl_function main () (entrypoint)
impl main {{
    block b0:
    32 %0 = @load_sample_id
    32x2 %1 = @load_sample_pos
    {body}
    block b1:
}}
"""


# An instruction, and the words in it that are unknown.
INSTRUCTIONS = [
    ("32 %2 = @load_mood_acme (%0, %1) (base=3, tone=warm|dry)", ["load_mood_acme"]),
    ("32 %2 = @load_mood_acme", ["load_mood_acme"]),
    ("@sigh_acme (%0)", ["sigh_acme"]),
    ("32x2 %2 = fblend_acme %1.yx, %0.xx, %1", ["fblend_acme"]),
    ("32 %2 = iadd.sat %0, %0", [".sat"]),
    ("32 %2 = @ddx (%0) (coarseness=2)", ["coarseness"]),
    ("32 %2 = @ddx (%0) (quick-and-dirty, shape(a=1, b=2))", ["quick-and-dirty", "shape"]),
    ("32 %2 = @load_shared (%0) (base=0, access=fast|coherent, align_mul=4)", ["fast"]),
    ("32 %2 = @shared_atomic (%0, %0) (base=0, atomic_op=inand)", ["inand"]),
    ("32 %2 = @reduce (%0) (reduction_op=fblend_acme, cluster_size=0)", ["fblend_acme"]),
    (f"32 %2 = @load_input (%0) ({IO} dithered rate=2 mediump)", ["dithered", "rate"]),
    (f"32 %2 = @load_input (%0) ({IO.replace('VAR0', 'MOOD')})", ["VARYING_SLOT_MOOD"]),
    ("32 %2 = @load_shared (%0, %0) (base=0, align_mul=4)", ["load_shared"]),
    ("32x4 %2 = (float32)blur_acme %1 (coord), 0 (texture), 2D", ["blur_acme"]),
    ("32x4 %2 = (float32)tex %1 (coord), %0 (radius), 0 (texture), soft, 2D", ["radius", "soft"]),
]


def warned_of(result):
    return re.findall(r": warning: unknown .*?'(.*?)'", result.stderr)


@pytest.mark.parametrize(("line", "words"), INSTRUCTIONS)
def test_an_instruction_is_kept(intrinsic_opt, line, words):
    # Nothing uses either, and they are alike, so a pass that trusted them would remove them.
    text = shader(f"{line}\n{line.replace('%2', '%3')}")
    result = intrinsic_opt("-", "--allow-unknown", "-p", "optimize,schedule", input=text + text)
    assert warned_of(result) == words
    printed = [re.sub(r"%\d+", "%", found) for found in code_lines(result.stdout)]
    assert printed.count(re.sub(r"%\d+", "%", line)) == 4
    assert code_lines(intrinsic_opt("-", "--allow-unknown", input=text).stdout) == code_lines(text)


@pytest.mark.parametrize(("line", "words"), INSTRUCTIONS)
def test_without_the_flag_it_is_an_error(intrinsic_opt, line, words):
    stderr = intrinsic_opt("-", input=shader(line), status=1).stderr
    [message] = re.findall(r": error: (.*)", stderr)
    assert words[0] in message
    assert "newer Mesa; try --allow-unknown" in message


@pytest.mark.parametrize(
    ("declaration", "deref", "word"),
    [
        (
            "shy shader_in INTERP_MODE_NONE none float v (VARYING_SLOT_VAR0.x, 0, 0)",
            "shader_in",
            "shy",
        ),
        (
            "shader_in INTERP_MODE_ODD none float v (VARYING_SLOT_VAR0.x, 0, 0)",
            "shader_in",
            "INTERP_MODE_ODD",
        ),
        ("ssbo INTERP_MODE_NONE fast float v (~0, 0, 0)", "ssbo", "fast"),
        ("ssbo INTERP_MODE_NONE coherent fast float v (~0, 0, 0)", "ssbo", "fast"),
        ("attic INTERP_MODE_NONE none float v", "attic", "attic"),
    ],
)
def test_a_declaration_is_kept(intrinsic_opt, declaration, deref, word):
    body = f"32 %2 = deref_var &v ({deref} float)\n32 %3 = @load_deref (%2) (access=none)"
    text = shader(body, f"decl_var {declaration}")
    result = intrinsic_opt("-", "--allow-unknown", input=text)
    assert (code_lines(result.stdout), warned_of(result)) == (code_lines(text), [word])
    assert "@load_deref" in intrinsic_opt("-", "--allow-unknown", "-p", "dce", input=text).stdout
    assert "--allow-unknown" in intrinsic_opt("-", input=text, status=1).stderr


def test_a_value_given_as_a_number_is_kept(intrinsic_opt):
    text = shader("32 %2 = @load_shared (%0) (access=1073741824, align_mul=4)")
    assert warned_of(intrinsic_opt("-", "--allow-unknown", input=text)) == ["1073741824"]
    assert "only the bits" in intrinsic_opt("-", input=text, status=1).stderr


def test_a_location_is_kept(intrinsic_opt):
    text = shader("", "decl_var system INTERP_MODE_NONE none uint v (SYSTEM_VALUE_MOOD)")
    assert code_lines(intrinsic_opt("-", "--allow-unknown", input=text).stdout) == code_lines(text)


def test_sources_follow_their_values(intrinsic_opt):
    body = "32x2 %2 = mov %1\n32 %3 = fblend_acme %2.y, %2.x // preserve:nan"
    printed = intrinsic_opt("-", "--allow-unknown", "-p", "optimize", input=shader(body)).stdout
    assert re.search(
        r"(%\d) = @load_sample_pos\n.* = fblend_acme \1.y, \1.x // preserve:nan", printed
    )


def test_reports_count_it_and_fear_it(intrinsic_opt):
    text = shader("32 %2 = @load_mood_acme\n32 %3 = load_const (0x1)\n32 %4 = fblend_acme %3")

    def report(kind):
        return json.loads(
            intrinsic_opt("-", "--allow-unknown", "--report", kind, input=text).stdout
        )

    assert report("stats")["alu_ops"] == {"fblend_acme": 1}
    assert report("stats")["intrinsics"]["load_mood_acme"] == 1
    assert report("divergence")["divergent"] == [0, 1, 2, 4]


@pytest.mark.parametrize(
    "line",
    [
        "32 %2 = error:  @load_sample_pos",
        "@store_ssbo (%0, %0, %0) (ali error: gn_mul=4)",
        f"32 %2 = @load_input (%0) ({IO} slot error: s=2)",
        "32 %2 = @load_ssbo ( error: %0, %0) (align_mul=4)",
    ],
)
def test_an_instruction_is_not_kept_in_part(intrinsic_opt, line):
    """The fuzzer found these, which were cut at the annotation and then did not read back."""
    stderr = intrinsic_opt("-", "--allow-unknown", input=shader(line), status=1).stderr
    assert "cannot start inside an instruction" in stderr


def test_mistakes_are_still_errors(intrinsic_opt):
    for line in ("@sigh_acme (%9)", "32 %2 = @load_shared", "16 %2 = iadd %0, %0"):
        assert (
            ": error: "
            in intrinsic_opt("-", "--allow-unknown", input=shader(line), status=1).stderr
        )


@pytest.mark.parametrize("word", ["unknown", "UNKNOWN", "???", "(null)"])
def test_a_value_that_mesa_cannot_name_needs_no_flag(intrinsic_opt, word):
    # The two may differ, for all that the text shows.
    line = f"32x2 %2 = @load_vulkan_descriptor (%1) (desc_type={word})"
    result = intrinsic_opt("-", "-p", "cse", input=shader(f"{line}\n{line.replace('%2', '%3')}"))
    assert (result.stdout.count(f"(desc_type={word})"), result.stderr) == (2, "")


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "own_copy_io.vert.deref",
        "own_discard_loop.frag.deref",
        "own_image_basic.comp.deref",
        "own_interp_array_indirect.frag.deref",
        "own_ssbo_barrier.comp.io",
        "own_demote_if.frag.io",
    ],
)
def test_passes_are_right_whatever_an_unknown_call_does(intrinsic_opt, tmp_path, name):
    """Disguises each intrinsic in turn, runs a pass, and executes the result undisguised."""
    original = CORPUS / f"{name}.nir"
    text = original.read_text()
    calls = sorted(set(re.findall(r" @(\w+)", text)))
    log = "".join(re.sub(rf" @{call}\b", f" @{call}_acme", text) for call in calls)
    names = re.findall(r"^[\w-]+", intrinsic_opt("--list-passes").stdout, re.MULTILINE)
    results = set()
    for passes in set(names) - {"link-varyings"}:
        printed = intrinsic_opt("-", "--allow-unknown", "-p", passes, input=log).stdout
        assert printed.count("_acme") > 0
        results.update(re.findall(r"(?ms)^shader: .*?^}\n", printed.replace("_acme", "")))
    verdicts = intrinsic_opt("-", "--against", original, input="".join(sorted(results))).stderr
    assert verdicts.count("against: conclusive") > len(calls)
