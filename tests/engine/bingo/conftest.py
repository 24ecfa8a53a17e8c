import json

import pytest

from engine.bingo.pictures.picture_set import Finder, PictureSet
from tools.build.pictures import picture_tables


@pytest.fixture(scope="package")
def shipped():
    return PictureSet(json.loads(picture_tables()["names.json"]))


@pytest.fixture(scope="package")
def finder(shipped):
    return Finder(shipped, json.loads(picture_tables()["keywords.json"]))
