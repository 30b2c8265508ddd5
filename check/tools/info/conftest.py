"""Small databases, exported once for all the tests of intrinsic-info."""

import json
from pathlib import Path

import pytest
from in_process import SAMPLES, generate


@pytest.fixture(scope="session")
def kiln_json(intrinsic_gen, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kiln")
    definitions = Path(__file__).with_name("kiln.yaml")
    intrinsic_gen("generate", definitions, "--target", "json", "-o", folder)
    return folder / "kiln_intrinsics.json"


@pytest.fixture(scope="session")
def typed_json(tmp_path_factory):
    return generate(SAMPLES / "typed.yaml", "json", tmp_path_factory.mktemp("typed"))


@pytest.fixture
def kiln_export(kiln_json):
    return json.loads(kiln_json.read_text())


@pytest.fixture(scope="session")
def kiln(intrinsic_info, kiln_json):
    """intrinsic-info, asking that database."""
    return lambda *arguments, **options: intrinsic_info("--db", kiln_json, *arguments, **options)
