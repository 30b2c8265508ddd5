"""Replays five of Mesa's commits with no change to any C: see docs/catalogue/replay.md.

unseen.yaml declares what they added under new names, and the tool is built once with it. Each
folder of cases/ is a commit, with an IR file test for every pass that the commit had to edit.
INTRINSICS_REPLAY_BUILD may name a folder where that build is ready.
"""

import os
import re
import shlex
import sys
from pathlib import Path

import pytest
from ir_files import RUN, check_ir_file, code_lines, ir_files
from verification import VERDICT

HERE = Path(__file__).parent
CASES = ir_files(HERE / "cases")

# The passes of ours whose namesakes each commit edited.
EDITED_BY_MESA = {
    "sparse_residency_code_and": "divergence peephole-select",
    "descriptor_amd": "divergence lower-images lower-samplers-as-deref",
    "src_access": "lower-var-copies cse",
    "terminate": "gather-info conditional-discard constant-fold load-store-vectorize schedule",
    "interp_deref_at_vertex": """
        divergence gather-info link-varyings lower-array-deref-of-vec lower-indirect-derefs lower-io
        lower-io-arrays-to-elements lower-io-to-scalar lower-io-to-temporaries lower-io-to-vector
        lower-phis-to-scalar""",
}
MESA_NAMES = {
    "peek_corner": "interp_deref_at_vertex",
    "bail_out": "terminate",
    "residency_meet": "sparse_residency_code_and",
    "header_words": "descriptor_amd",
    "draw_words": "load_ssbo",
}
OTHER_NEW_NAMES = (
    "ferry_deref",
    "fetch_deref",
    "from_rules",
    "into_rules",
    "tagged_extent",
    "corner_tag",
)
ANALYSES = ("divergence", "gather-info")


def arguments_of(case):
    return shlex.split(case.read_text().splitlines()[0].removeprefix(RUN))


def pass_of(case):
    return arguments_of(case)[1].split(":")[0]


def with_mesa_names(text):
    return re.sub("|".join(MESA_NAMES), lambda found: MESA_NAMES[found[0]], text)


def is_a_mere_renaming(case):
    return not any(name in case.read_text() for name in OTHER_NEW_NAMES)


def case_id(case):
    return f"{case.parent.name}/{case.stem}"


@pytest.fixture(scope="module")
def extended_opt(run, build_dir, tool_at, tmp_path_factory):
    """intrinsic-opt, built from the distributed files and unseen.yaml."""
    folder = Path(os.environ.get("INTRINSICS_REPLAY_BUILD") or tmp_path_factory.mktemp("replay"))
    if not (folder / "intrinsic-opt").exists():
        run("make", "distdir", f"distdir={folder / 'source'}", cwd=build_dir)
        quick = ("--quiet", "--disable-shared", "CFLAGS=-O0", f"PYTHON={sys.executable}")
        run("source/configure", *quick, f"--with-extra-defs={HERE / 'unseen.yaml'}", cwd=folder)
        run("make", "-j4", "intrinsic-opt", cwd=folder)
    return tool_at(folder / "intrinsic-opt")


def test_the_product_has_never_seen_the_names(source_dir):
    names = re.compile("|".join([*MESA_NAMES, *OTHER_NEW_NAMES]).encode(), re.IGNORECASE)
    folders = ("defs", "generator", "libintrinsics")
    files = [file for folder in folders for file in (source_dir / folder).rglob("*.*")]
    assert len(files) > 100
    assert [file for file in files if file.is_file() and names.search(file.read_bytes())] == []


def test_the_definitions_draw_no_warning(intrinsic_gen, source_dir):
    checked = intrinsic_gen("check", source_dir / "defs/nir.yaml", HERE / "unseen.yaml")
    assert checked.stderr == ""


@pytest.mark.parametrize("commit", EDITED_BY_MESA)
def test_every_edited_pass_has_a_case(commit):
    covered = {pass_of(case) for case in CASES if case.parent.name == commit}
    assert covered >= set(EDITED_BY_MESA[commit].split())


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES, ids=case_id)
def test_the_pass_acts_on_the_new_name(extended_opt, case):
    check_ir_file(extended_opt, case)
    if "// unchanged" in case.read_text():  # The pass must hold back, and has.
        return

    report = extended_opt(case, *arguments_of(case), "--verify", cwd=case.parent).stderr
    verdicts = {verdict["name"]: verdict for verdict in VERDICT.finditer(report)}
    # An analysis changes no code; the run then checks which values it called uniform.
    verdict = verdicts["uniformity" if pass_of(case) in ANALYSES else pass_of(case)]
    assert int(verdict["reached"] or 0) > 0, report


@pytest.mark.slow
@pytest.mark.parametrize("case", filter(is_a_mere_renaming, CASES), ids=case_id)
def test_the_shipped_tool_does_the_same_under_mesas_name(
    extended_opt, intrinsic_opt, case, tmp_path
):
    for file in case.parent.iterdir():
        (tmp_path / file.name).write_text(with_mesa_names(file.read_text()))
    ours = extended_opt(case, *arguments_of(case), cwd=case.parent).stdout
    shipped = intrinsic_opt(case.name, *arguments_of(case), cwd=tmp_path).stdout
    assert code_lines(with_mesa_names(ours)) == code_lines(shipped)
