import os
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from engine import chance
from tools.build.site import build_site
from tools.serving import serving
from tools.translations import compile_translations

settings.register_profile(
    "parlor", derandomize=True, database=None, deadline=None, max_examples=25, suppress_health_check=list(HealthCheck)
)
settings.load_profile("parlor")
compile_translations()


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses.
def pytest_collection_modifyitems(items):
    for item in items:
        if {"site", "playwright"} & set(getattr(item, "fixturenames", ())):
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def repeatable_deals(request, monkeypatch):
    """A game that is given no seed gets another each time, but the same ones in every run of a test."""
    monkeypatch.setattr(chance, "os", SimpleNamespace(urandom=Random(request.node.nodeid).randbytes))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site: the folder in PARLOR_SITE, or else a fresh build."""
    if built := os.environ.get("PARLOR_SITE"):
        return Path(built).resolve()
    build_site(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture(scope="session")
def url(site):
    with serving(site) as server:
        yield server.url
