"""Every script of the page passes ESLint and TypeScript's check, but for those that are older than this test."""

import shutil
import subprocess

import pytest

from game.core.paths import ROOT
from game.tools.support.files import read_files, write_files
from tests.needs import need

PAGE = ROOT / "web_template"
UNCHECKED = {
    "service_worker.js",
    *(f"boot/{name}.js" for name in ("boot", "bundled", "downloads", "offline", "pygbag", "screen")),
    *(f"bridge/{name}.js" for name in ("art", "audio", "bridge", "clips", "display", "errands", "events")),
    *(f"bridge/{name}.js" for name in ("frames", "gesture", "history", "input", "layer", "pace", "prompt")),
    *(f"bridge/{name}.js" for name in ("scaler", "snapshot", "storage")),
    "online/form.js",
    "online/line.js",
}
CHECKS = (("eslint", "scripts"), ("tsc",))


def npm(folder, *arguments):
    command = [shutil.which("npm"), *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")


@pytest.mark.slow
def test_new_scripts_are_linted_and_type_checked(tmp_path):
    need("" if shutil.which("npm") else "npm is not on PATH.")
    scripts = {name: text for name, text in read_files(PAGE, "**/*.js").items() if name not in UNCHECKED}
    assert "bridge/painter.js" in scripts
    write_files(tmp_path, read_files(PAGE / "lint") | {f"scripts/{name}": text for name, text in scripts.items()})
    installed = npm(tmp_path, "install", "--no-audit", "--no-fund", "--no-package-lock")
    assert installed.returncode == 0, installed.stderr

    for check in CHECKS:
        done = npm(tmp_path, "exec", "--", *check)
        assert done.returncode == 0, done.stdout + done.stderr
    (tmp_path / "scripts/slip.js").write_text("phoLogic.showFailure(misspelt);", "utf-8")
    assert all(npm(tmp_path, "exec", "--", *check).returncode for check in CHECKS)
