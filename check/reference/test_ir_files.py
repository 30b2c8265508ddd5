"""Runs every IR file under this folder. check/lib/ir_files.py says how to write one."""

from pathlib import Path

import pytest
from ir_files import check_ir_file, ir_files

HERE = Path(__file__).parent


@pytest.mark.parametrize("path", ir_files(HERE), ids=lambda path: str(path.relative_to(HERE)))
def test_ir_file(intrinsic_opt, path):
    check_ir_file(intrinsic_opt, path)
