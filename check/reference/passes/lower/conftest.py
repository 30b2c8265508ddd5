import pytest
from verification import verify


@pytest.fixture
def write(tmp_path):
    """Saves a shader's text, and gives the path."""

    def save(shader):
        path = tmp_path / "shader.nir"
        path.write_text(str(shader))
        return path

    return save


@pytest.fixture
def lowered(intrinsic_opt, write):
    """Runs one pass, whose run must be conclusive and reach changed code. Gives the output."""

    def run(shader, call):
        path = write(shader)
        tallies = verify(intrinsic_opt, call, [path])
        done = tallies.results[path]
        assert tallies[call.split(":")[0]].through_changed_code, done.stderr
        assert "note:" not in done.stderr
        return done.stdout

    return run
