"""Firefox speaks the calls through speech-dispatcher and espeak-ng, to a sound card that is a file."""

import os
import subprocess
from array import array
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from selenium.webdriver.support.ui import WebDriverWait

from tests.browsers import drivers
from tests.browsers.tab import Tab
from tools.links import CALLER, link_to

SETTINGS = """AudioOutputMethod "alsa"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""
# The page's utterances still go to the real voice.
NOTE_SPEECH = """window.spoken = [];
    const speak = speechSynthesis.speak.bind(speechSynthesis);
    speechSynthesis.speak = utterance => {
        const note = event => spoken.push([event.type, utterance.text, utterance.voice.lang]);
        utterance.onend = utterance.onerror = note;
        speak(utterance);
    };"""
SAMPLES_A_SECOND, LOUD = 22_050, 1000
QUIETLY = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}  # It lists each of its 13,000 voices.


@pytest.fixture(scope="module")
def recording():
    """Runs a speech-dispatcher of our own, and gives the file that takes its sound."""
    dispatcher = drivers.program("speech-dispatcher", package="speech-dispatcher")
    drivers.program("/usr/lib/speech-dispatcher-modules/sd_espeak-ng", package="speech-dispatcher-espeak-ng")
    with TemporaryDirectory() as name:  # A socket's path must be short.
        folder = Path(name)
        socket, sound = folder / "socket", folder / "sound.raw"
        (folder / "speechd.conf").write_text(SETTINGS)
        (folder / "alsa.conf").write_text(f'pcm.default {{ type file; file "{sound}"; slave.pcm {{ type null }} }}')
        own = {"HOME": name, "XDG_RUNTIME_DIR": name, "ALSA_CONFIG_PATH": str(folder / "alsa.conf")}
        command = [dispatcher, "--run-single", "--timeout", "0", "--config-dir", folder, "--socket-path", socket]
        with subprocess.Popen(command, env=os.environ | own, **QUIETLY) as server:
            try:
                WebDriverWait(socket, 60).until(Path.exists, "speech-dispatcher didn't start")
                with patch.dict(os.environ, SPEECHD_ADDRESS=f"unix_socket:{socket}"):
                    yield sound
            finally:
                server.terminate()


@pytest.fixture(scope="module")
def shared_tab(recording):
    with drivers.firefox() as driver:
        yield Tab(driver)


def loud_seconds(sound, start):
    data = sound.read_bytes()[start:]
    return sum(abs(sample) > LOUD for sample in array("h", data[: len(data) // 2 * 2])) / SAMPLES_A_SECOND


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "elephant crocodile butterfly kangaroo antelope flamingo porcupine alligator chimpanzee"),
        ("fr", "éléphant crocodile papillon kangourou antilope hirondelle écureuil alligator chimpanzé"),
    ],
    ids=["English", "French"],
)
def test_a_call_is_heard_in_a_voice_of_its_language(tab, url, recording, language, words):
    tab.open(url + link_to(CALLER, words=words.replace(" ", ","), size="3", language=language, speak="1"))
    # Firefox says that none of these voices is the device's own, so Parlor asks before it uses one.
    tab.find('.strip [data-action="choose-voice"]').click()
    tab.find('[data-action="use-voice"]').click()
    tab.wait("return !document.querySelector('.strip, dialog[open]')")
    tab.driver.execute_script(NOTE_SPEECH)
    before = recording.stat().st_size if recording.exists() else 0
    tab.find('[data-action="call"]').click()
    [[ending, text, tag]] = tab.wait("return spoken.length && spoken")
    print(f"{text!r} in {tag}: {loud_seconds(recording, before):.2f} s of loud samples")
    assert (ending, tag.partition("-")[0]) == ("end", language)
    assert tab.find("[data-call]").get_attribute("data-call") in text
    assert loud_seconds(recording, before) > 0.1
