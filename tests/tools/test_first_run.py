"""What `run.py` does in a bare clone, with the programs that it starts only noted down."""

import pytest

import run


@pytest.fixture
def started(tmp_path, monkeypatch):
    started = []

    def succeeds(*command, **variables):
        started.append((" ".join(map(str, command[2:])), variables))
        return True

    monkeypatch.setattr(run, "succeeds", succeeds)
    monkeypatch.setattr(run, "VENV", tmp_path)
    return started


@pytest.mark.parametrize(("command", "baker"), [(run.play, "game serve"), (run.set_up, "game bake")])
def test_pip_speaks_and_leaves_the_bake_to_a_command_that_shows_progress(started, command, baker):
    assert command([])
    (pip, variables), (last, _) = started[-2:]
    assert pip.startswith("pip install")
    assert "--quiet" not in pip
    assert variables == {"HATCH_BUILD_NO_HOOKS": "true"}
    assert last == baker


def test_windows_on_arm_is_told_which_python_to_get_before_anything_is_installed(started, monkeypatch):
    monkeypatch.setattr(run.sysconfig, "get_platform", lambda: "win-arm64")
    with pytest.raises(SystemExit, match=r"Windows on ARM.*Windows installer \(64-bit\)"):
        run.play([])
    assert started == []
