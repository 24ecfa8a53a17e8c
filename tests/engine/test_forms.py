"""Fields, and the three kinds of form that hold their text."""

from engine.forms import Field, Form, Owner, Setting
from engine.options import flag, number, optional
from engine.storage.drafts import Draft
from engine.storage.settings import Settings, SettingsRecord
from tests.engine.stores import store_over

SPEED = Setting("speed", number("The speed", 1, 9, default=5))
LOUD = Setting("loud", flag("Loudness"))


def settings_in(store, linked=None, on_change=None):
    return Settings([SPEED, LOUD], {Owner.NEXT_GAME: SettingsRecord(store, "settings")}, linked or {}, on_change)


def test_what_a_link_gives_is_spelled_as_a_field_spells_it_and_nonsense_stays_with_its_reason():
    form = Form({"loud": "yes", "speed": "fast"})
    assert (form.field(LOUD).text, form[LOUD]) == ("1", True)
    speed = form.field(SPEED)
    assert (speed.text, form[SPEED]) == ("fast", 5)
    assert "from 1 to 9" in speed.error
    speed.edit("7")
    assert (speed.error, form[SPEED]) == ("", 7)


def test_an_optional_setting_may_be_left_empty():
    score = Setting("score", optional(SPEED.option))
    assert [Form({"score": text})[score] for text in ("", " ", "3")] == [None, None, 3]
    assert not Form().field(score).error


def test_a_refusal_from_using_a_text_goes_when_the_text_changes():
    field = Field("name", "Ann")
    field.error = "Taken."
    assert field.error == "Taken."
    field.edit("Bo")
    assert (field.text, field.error) == ("Bo", "")


def test_text_that_is_turned_away_leaves_the_field_as_it_was():
    edits = []
    field = Field("words", "cat", lambda: edits.append(field.text))
    field.turns_away = lambda text: "Too long." * (len(text) > 3)
    field.edit("horse")
    assert (field.text, field.error, edits) == ("cat", "Too long.", [])


def test_a_draft_comes_back_only_to_a_form_about_the_same_thing():
    store = store_over()
    Draft(store, "form", "one").field(SPEED).edit("half typed")
    assert Draft(store, "form", "one").text(SPEED) == "half typed"
    assert Draft(store, "form", "another").text(SPEED) == "5"


def test_a_draft_is_dropped_once_it_is_used_or_is_as_it_started():
    store = store_over()
    field = (draft := Draft(store, "form")).field("title", "Bingo")
    field.edit("Week ")
    field.edit("Bingo")
    assert store.keys() == []
    field.edit("Week ")
    draft.used()
    assert (store.keys(), field.text, draft.is_typed_in) == ([], "Week ", False)


def test_a_stored_setting_goes_before_the_link_and_nonsense_is_never_stored():
    store, changed = store_over(), []
    settings = settings_in(store, {"speed": "2"}, changed.append)
    assert (settings[SPEED], settings.is_from_link(SPEED)) == (2, True)
    settings.field(SPEED).edit("3")
    settings.field(SPEED).edit("30")
    assert (settings[SPEED], settings.text(SPEED), changed) == (3, "30", ["speed"])
    assert settings_in(store, {"speed": "2"})[SPEED] == 3


def test_half_typed_text_stays_until_another_tab_changes_that_setting():
    store = store_over()
    ours, theirs = settings_in(store), settings_in(store)
    ours.field(SPEED).edit("")
    theirs.set(LOUD, True)
    ours.load()
    assert (ours.text(SPEED), ours[LOUD]) == ("", True)
    theirs.set(SPEED, 8)
    ours.load()
    assert (ours.text(SPEED), ours.field(SPEED).error) == ("8", "")
