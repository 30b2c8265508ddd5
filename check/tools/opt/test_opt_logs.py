"""Logs of several shaders, in the styles of Mesa's drivers."""

import json
import re

import pytest


def shader(stage, name, operation="ineg"):
    return f"""\
shader: MESA_SHADER_{stage}
name: {name}
max_subgroup_size: 128
decl_function main () (entrypoint)

impl main {{
    block b0:  // preds:
    32    %0 = @load_subgroup_id
    32    %1 = {operation} %0
               // succs: b1
    block b1:
}}

"""


SHADERS = [shader("VERTEX", "first"), shader("FRAGMENT", "a blit", "inot"), shader("COMPUTE", "c")]
WITH_GOTOS = shader("COMPUTE", "flat").replace("// succs: b1", "goto b1")


def with_prefix(prefix, text):
    return "".join(f"{prefix(n)}{line}" for n, line in enumerate(text.splitlines(keepends=True)))


STYLES = {
    "bare": "".join,
    "assembly": lambda dumps: "".join(
        f"NIR (final form):\n{dump}Native code:\nblock0 {{\n  mov r0, r1\n}}\n" for dump in dumps
    ),
    "source code": lambda dumps: "".join(
        f"{dump}GLSL source:\nstruct Light {{\n  vec3 at, to;\n}};\nimpl Foo {{\n}}\n"
        for dump in dumps
    ),
    "mentions": lambda dumps: "".join(
        f"Compiling shader: MESA_SHADER_VERTEX\n{dump}" for dump in dumps
    ),
    "xml": lambda dumps: "".join(
        f"\t<call no='1'>\n\t\t<string><![CDATA[{dump}]]></string>\n\t</call>\n" for dump in dumps
    ),
    "logger": lambda dumps: with_prefix(lambda n: "MESA: info: ", "-----\n".join(dumps)),
    "logger with a title": lambda dumps: with_prefix(
        lambda n: "MESA: info: ", "".join(f"NIR: {dump}" for dump in dumps)
    ),
    "line numbers": lambda dumps: with_prefix(lambda n: f"{n:6}\t", "".join(dumps)),
    "padded numbers": lambda dumps: with_prefix(
        lambda n: f"[{7 * n:5}.{n % 10}] {97 + n} I MESA    : ", "".join(dumps)
    ),
}


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "driver.log"
    path.write_text(STYLES["assembly"](SHADERS))
    return path


@pytest.mark.parametrize("style", STYLES)
def test_every_shader_is_printed(intrinsic_opt, style):
    result = intrinsic_opt("-", input=STYLES[style](SHADERS))
    assert (result.stdout, result.stderr) == ("".join(SHADERS), "")


@pytest.mark.parametrize("style", STYLES)
def test_writing_over_a_log_keeps_the_rest(intrinsic_opt, tmp_path, style):
    path = tmp_path / "driver.log"
    path.write_text(STYLES[style](SHADERS))
    before = path.read_text().splitlines()
    intrinsic_opt(path, "--shader", "2", "-p", "dce", "-o", path)

    expected = [SHADERS[0], intrinsic_opt("-", "-p", "dce", input=SHADERS[1]).stdout, SHADERS[2]]
    assert "inot" not in expected[1]
    assert intrinsic_opt(path).stdout == "".join(expected)
    after = path.read_text().splitlines()
    start = next(n for n, line in enumerate(before) if "a blit" in line)
    rest = len(before) - start - 11
    assert (after[:start], after[-rest:]) == (before[:start], before[-rest:])


def test_a_log_on_standard_input_is_kept_too(intrinsic_opt, log):
    with log.open() as file:
        intrinsic_opt("-", "-p", "dce", "-o", log, stdin=file)
    assert log.read_text().count("Native code") == 3
    assert "ineg" not in log.read_text()


@pytest.mark.parametrize(
    "arguments", ["LOG --report stats", "LOG --shader 1 --run", "ONE --against LOG"]
)
def test_other_results_do_not_overwrite_a_log(intrinsic_opt, log, tmp_path, arguments):
    (tmp_path / "ONE").write_text(SHADERS[0])
    (tmp_path / "LOG").symlink_to(log)
    text = log.read_text()
    result = intrinsic_opt(*arguments.split(), "-o", log, cwd=tmp_path, status=1)
    assert "would destroy the log" in result.stderr
    assert log.read_text() == text


def test_listing(intrinsic_opt):
    text = STYLES["logger"](
        [*SHADERS[:2], SHADERS[2].replace("name: c\n", ""), shader("MESH", "\a")]
    )
    assert intrinsic_opt("-", "--list-shaders", input=text).stdout.splitlines() == [
        "1\t1\tMESA_SHADER_VERTEX\tfirst",
        "2\t15\tMESA_SHADER_FRAGMENT\ta blit",
        "3\t29\tMESA_SHADER_COMPUTE\t-",
        "4\t42\tMESA_SHADER_MESH\t\\x07",
    ]


def test_the_log_of_the_manual(intrinsic_opt, source_dir):
    printed = intrinsic_opt(source_dir / "check/reference/text/two_shaders.txt").stdout
    assert re.findall(r"MESA_SHADER_(\w+)", printed) == ["VERTEX", "FRAGMENT"]


def test_choosing(intrinsic_opt, log):
    assert intrinsic_opt(log, "--shader", "2").stdout == SHADERS[1]
    assert "the last is 3" in intrinsic_opt(log, "--shader", "4", status=1).stderr


def test_a_report_for_each(intrinsic_opt, log):
    lines = intrinsic_opt(log, "--report", "stats").stdout.splitlines()
    assert [json.loads(line)["alu_ops"] for line in lines] == [
        {"ineg": 1},
        {"inot": 1},
        {"ineg": 1},
    ]


def test_verdicts_say_which_shader(intrinsic_opt, log):
    stderr = intrinsic_opt(log, "-p", "dce", "--verify").stderr
    assert re.findall(r"^shader (\d), line (\d+):\nverify: dce", stderr, re.MULTILINE) == [
        ("1", "2"),
        ("2", "20"),
        ("3", "38"),
    ]


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (SHADERS[1].replace("inot %0", "inot %7"), ":22:21: error: %7 is not defined"),
        (SHADERS[1].replace("32    %1", "16    %1"), ":22:16: error: inot"),
        (SHADERS[1].split("    block b1")[0], "another shader starts before the '}'"),
        (SHADERS[1].replace("FRAGMENT", "FRAGMNT"), ":14:9: error: unknown stage"),
    ],
)
def test_a_bad_shader_hides_no_other(intrinsic_opt, tmp_path, bad, message):
    text = SHADERS[0] + bad + SHADERS[2]
    result = intrinsic_opt("-", input=text, status=1)
    assert result.stdout == SHADERS[0] + SHADERS[2]
    assert result.stderr.count("error:") == 1
    assert message in result.stderr
    intrinsic_opt("-", "-o", tmp_path / "out.nir", input=text, status=1)
    assert not list(tmp_path.iterdir())


def test_gotos_do_not_fail_a_log(intrinsic_opt):
    text = WITH_GOTOS + SHADERS[0]
    result = intrinsic_opt("-", "-p", "dce", input=text)
    assert "warning: function 'main' has gotos" in result.stderr
    assert result.stdout.count("ineg") == 1
    first, second = intrinsic_opt("-", "--report", "divergence", input=text).stdout.splitlines()
    assert json.loads(first) == {"unsupported": "gotos"} != json.loads(second)
    intrinsic_opt("-", "--verify", "--strict", input=text, status=1)


def test_two_shaders_of_one_log_are_linked(intrinsic_opt, log):
    assert "--shader" in intrinsic_opt(log, "--next", log, status=1).stderr
    assert "--next-shader" in intrinsic_opt(log, "--shader", "1", "--next", log, status=1).stderr
    chosen = ["--shader", "1", "--next", log, "--next-shader", "2"]
    result = intrinsic_opt(log, *chosen, "-o", "/dev/null", "--next-output", "-")
    assert result.stdout == SHADERS[1]


def test_logs_are_compared_shader_by_shader(intrinsic_opt, tmp_path):
    def storing(operation):
        store = "@store_ssbo (%1, %0, %0) (align_mul=4)"
        return shader("COMPUTE", "c", operation).replace("// succs: b1", store)

    (tmp_path / "old.log").write_text(storing("ineg") + storing("inot"))
    result = intrinsic_opt(
        "-", "--against", tmp_path / "old.log", input=2 * storing("ineg"), status=1
    )
    assert re.findall(r"against: (\w+)", result.stderr) == ["conclusive", "mismatch"]


OLD_SYNTAX = """\
shader: MESA_SHADER_VERTEX
decl_var shader_in INTERP_MODE_NONE vec4 corner (VERT_ATTRIB_GENERIC0.xyzw, 0, 0)
decl_function main (0 params)
impl main {
\tblock block_0:
\t/* preds: */
\tvec1 32 ssa_0 = deref_var &corner (shader_in vec4)
\tvec4 32 ssa_1 = intrinsic load_deref (ssa_0) (access=0)
\tblock block_1:
}
"""


def test_the_old_syntax_gets_one_message(intrinsic_opt):
    result = intrinsic_opt("-", input=3 * OLD_SYNTAX + SHADERS[0], status=1)
    [message] = re.findall(r": (?:error|warning|note): (.*)", result.stderr)
    assert "older Mesa" in message
    assert result.stdout == SHADERS[0]


def test_names_for_a_debugger_are_not_the_old_syntax(intrinsic_opt):
    assert intrinsic_opt("-", input=SHADERS[0].replace("%", "ssa_")).stdout == SHADERS[0]


def test_a_call_in_a_strange_stage_draws_a_warning(intrinsic_opt):
    result = intrinsic_opt("-", "-p", "dce", input=SHADERS[2].replace("// succs: b1", "@demote"))
    assert re.findall(r": (\w+): (demote: [\w ]+\w)", result.stderr) == [
        ("warning", "demote: not valid in this shader stage")
    ]
    assert "@demote" in result.stdout


@pytest.mark.parametrize(
    "folder",
    [
        "lavapipe-25.3.5",
        "lavapipe-26.2.3",
        "nvk-26.1.6",
        "radv-25.0.7",
        "radv-26.1.6",
        "radvpre-26.1.6",
        "turnip-26.1.6",
    ],
)
def test_logs_of_real_drivers(intrinsic_opt, shared_dir, folder):
    text = "".join(path.read_text() for path in sorted((shared_dir / "drivers" / folder).iterdir()))
    newer = ["--allow-unknown"] if "26.2" in folder else []
    printed = intrinsic_opt("-", *newer, input=text).stdout
    assert printed.count("shader: MESA_SHADER_") == text.count("shader: MESA_SHADER_") > 0
    assert intrinsic_opt("-", *newer, input=printed).stdout == printed


def test_divergence_equals_the_marks_that_radv_printed(intrinsic_opt, shared_dir):
    def marks(text):
        return re.findall(r"^ *(div|con) (?:[\dx]+ +%|block|loop)", text, re.MULTILINE)

    paths = sorted((shared_dir / "drivers/radvpre-26.1.6").iterdir())
    text = "".join(path.read_text() for path in paths)
    with_radv_options = "divergence:view_index_uniform:ignore_undef_if_phi_srcs"
    unmarked = re.sub(r"^( *)(div|con) ", r"\1", text, flags=re.MULTILINE)
    assert marks(intrinsic_opt("-", "-p", with_radv_options, input=unmarked).stdout) == marks(text)
    assert len(marks(text)) > 6000
