"""How `bootstrap` decides what to install. Stand-ins on PATH play the system."""

import shutil

import pytest


@pytest.fixture
def system(run, source_dir, tmp_path):
    def bootstrap(*arguments, missing=(), user=0, absent=(), status=0):
        cases = "".join(f"{package}) exit 1;; " for package in missing)
        scripts = {
            "dpkg-query": f'case "$4" in {cases} *) echo installed;; esac',
            "id": f"echo {user}",
            "apt-get": 'echo "ran apt-get $*"',
            "sudo": 'echo "ran sudo"; "$@"',
            "grep": f'case "$*" in *os-release) ;; *) exec {shutil.which("grep")} "$@";; esac',
        }
        for name in scripts.keys() - set(absent):
            (tmp_path / name).write_text(f"#!/bin/sh\n{scripts[name]}\n")
            (tmp_path / name).chmod(0o755)
        for name in ("cat", "dirname", "env"):
            (tmp_path / name).symlink_to(shutil.which(name))
        env = {"PATH": tmp_path, "EXTRA_PACKAGES": ""}
        return run("/bin/sh", source_dir / "bootstrap", *arguments, env=env, status=status)

    return bootstrap


def test_nothing_missing_needs_no_sudo(system):
    assert system("packages", user=1000).stdout == ""


@pytest.mark.parametrize("user", [0, 1000])
def test_installs_only_what_is_missing(system, user):
    output = system("packages", missing=("automake", "check"), user=user).stdout
    assert ": automake check\n" in output
    assert output.endswith("--no-install-recommends automake check\n")
    assert ("ran sudo" in output) == (user != 0)


def test_without_sudo_it_says_what_root_must_run(system):
    result = system("run", missing=("libtool",), user=1000, absent=("sudo",), status=1)
    assert "As root, run: apt-get install libtool" in result.stderr


def test_elsewhere_it_lists_what_is_needed(system):
    assert "Jansson" in system("packages", absent=("apt-get",)).stdout


def test_a_configured_source_folder_is_named_as_the_cause(run, source_dir, tmp_path):
    script = shutil.copy(source_dir / "bootstrap", tmp_path)
    (tmp_path / "config.status").touch()
    errors = run(script, "check", env={"BUILD_DIR": ""}, status=1).stderr
    assert "./configure was run in" in errors
    assert "make distclean" in errors


def test_unknown_command(system):
    assert "unknown command 'chekc'" in system("chekc", status=2).stderr
