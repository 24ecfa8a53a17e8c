import subprocess
import sys

import pytest

from tools.build.files import ROOT

ON_USE = {"coach", "discards", "expert", "felt", "log", "match", "review", "statistics", "steady"}


def test_the_modules_that_must_wait_exist():
    assert {path.stem for path in [*ROOT.glob("engine/cribbage/**/*"), *ROOT.glob("ui/cribbage/**/*")]} >= ON_USE


@pytest.mark.slow
@pytest.mark.parametrize("link", ["#/cribbage", "#/cribbage/score", "#/cribbage/discard", "#/cribbage/games"])
def test_a_first_screen_leaves_the_coach_and_the_analysis_until_they_are_used(link):
    program = f"import sys; from tests.ui.driver import Driver; Driver({link!r}); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    loaded = {module.rpartition(".")[2] for module in modules if ".cribbage." in module}
    assert "scoring" in loaded
    assert not loaded & ON_USE
