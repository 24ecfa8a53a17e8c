"""What the build must put into the site, and must refuse to."""

import re
import shutil

import pytest

from tools.build.files import BuildError
from tools.build.runtime import check_ios_guard


@pytest.mark.parametrize("script", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_the_build_refuses_a_pyodide_without_its_guard_for_ios(site, tmp_path, script):
    for shipped in site.glob("runtime/*/pyodide/*.mjs"):
        shutil.copy(shipped, tmp_path)
    check_ios_guard(tmp_path)
    (tmp_path / script).write_bytes((tmp_path / script).read_bytes().replace(b"iPad|iPhone|iPod", b"none"))
    with pytest.raises(BuildError, match=f"{script} lacks the guard"):
        check_ios_guard(tmp_path)


def test_each_safe_center_follows_a_plain_one_for_older_safari(site):
    sheet = next(site.glob("app/*/site.css")).read_text(encoding="utf-8")
    assert len(re.findall(r"([a-z-]+):center;\1:safe center", sheet)) == sheet.count("safe center") > 0
