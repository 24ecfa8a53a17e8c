"""The wheel, and an install from git, each in a clean environment outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import press, visit
from tools.build.files import ROOT


def run(*command, **options):
    finished = subprocess.run(command, capture_output=True, text=True, **options)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


def built_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    (wheel,) = folder.glob("*.whl")
    assert "engine/py.typed" in zipfile.ZipFile(wheel).namelist()
    return str(wheel)


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@parlor.example"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Copy"]):
        run(*git, *step)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_installed_parlor_scores_a_hand_and_serves_the_site(page, tmp_path, source):
    venv.create(home := tmp_path / "environment")
    run(sys.executable, "-m", "pip", "--python", home / "bin/python", "install", source(tmp_path / "source"))
    nothing_but_python = {"cwd": tmp_path, "env": {"PATH": str(home / "bin")}}
    assert "scores 18" in run("parlor", *"cribbage score 8S 7S 7C AD --starter 7H".split(), **nothing_but_python)
    with subprocess.Popen(["parlor", "serve", "--port", "0"], stdout=subprocess.PIPE, **nothing_but_python) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
            press(visit(page, f"{url}#/bingo/caller"), "call")
            expect(page.locator("[data-call]")).to_be_visible()
        finally:
            server.terminate()


@pytest.mark.slow
def test_building_without_node_says_so(tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    finished = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, env=os.environ | {"PATH": ""})
    assert finished.returncode != 0
    assert "needs Node.js 20 or newer" in finished.stderr
    assert "Traceback" not in finished.stderr
