import sys
import wave
from array import array
from functools import partial
from itertools import pairwise
from math import log10
from queue import Queue
from threading import Barrier

import pytest

from enigma_risk.assets import RESOURCES
from enigma_risk.models.preferences import VOLUMES, Choices, Preferences
from enigma_risk.views.speaker import Speaker, play_with_mci, play_with_program
from resources.generators.sounds import loudness


def samples(path):
    with wave.open(str(path)) as file:
        frames = file.readframes(file.getnframes())
        if file.getsampwidth() == 1:
            return [(byte - 128) / 128 for byte in frames]
    return [sample / 32768 for sample in array("h", frames)]


def decibels(path):
    return 20 * log10(loudness(samples(path)))


def test_the_sounds_are_equally_loud_and_none_ends_with_a_click():
    for path in (RESOURCES / "sounds").glob("*.wav"):
        assert decibels(path) == pytest.approx(-16, abs=0.5), path.name
        assert max(map(abs, samples(path)[-8:])) < 0.03, path.name


def speaker_with(*players, preferences=None):
    speaker = Speaker(preferences or Preferences(Choices()))
    speaker.players = list(players)
    return speaker


def test_each_volume_is_heard_at_once_and_is_four_decibels_over_the_last():
    preferences, played, heard = Preferences(Choices()), Queue(), []
    speaker_with(played.put, preferences=preferences)
    for volume in VOLUMES:
        preferences.choose("volume", volume)
        heard.append(decibels(played.get(timeout=10)))
    assert [louder - last for last, louder in pairwise(heard)] == pytest.approx([4] * 6, abs=0.1)
    assert heard[-1] == pytest.approx(-16, abs=0.5)


def test_a_player_that_is_missing_or_fails_gives_way_to_the_next(tmp_path):
    commands = [tmp_path / "missing"], [sys.executable, "-c", "exit(1)"]
    played = Queue()
    speaker_with(*(partial(play_with_program, each) for each in commands), played.put).play("lever")
    assert played.get(timeout=10).name == "lever-6.wav"


def test_a_player_that_failed_once_plays_the_next_sound():
    tried = Queue()

    def player(path):
        tried.put(path.name)
        if "lever" in path.name:
            raise OSError

    speaker = speaker_with(player)
    for name in "lever", "light", "lever", "light", "lever", "light":
        speaker.play(name)
        assert tried.get(timeout=10) == f"{name}-6.wav"


def test_on_windows_the_fanfare_and_the_shutter_sound_together():
    both, closed = Barrier(2, timeout=10), Queue()

    def send(command, *_):
        verb, device = command.split()[:2]
        if verb == "play":
            both.wait()
        elif verb == "close":
            closed.put(device)
        return 0

    speaker = speaker_with(partial(play_with_mci, send))
    speaker.play("shutter")
    speaker.play("won")
    assert closed.get(timeout=10) != closed.get(timeout=10)
    assert not both.broken


def test_the_preference_silences_the_games(ui):
    played = []
    ui.view._play_sound = played.append
    ui.press("Return", "Return", "r")
    assert played[-1] == "light"
    played.clear()
    ui.app.preferences.choose("sound", False)
    ui.press("g")
    assert played == []
