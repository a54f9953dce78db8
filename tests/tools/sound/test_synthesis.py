import numpy as np
import pytest

from tools.sound import instruments, measures
from tools.sound.notation import figured, held, hertz_of, key_of, tune
from tools.sound.signals import RATE, clock, echoed


def tone(hertz, seconds=3):
    return np.sin(2 * np.pi * hertz * clock(seconds))


def test_the_meter_reads_the_standards_own_test_tone():
    # ITU-R BS.1770: a full-scale sine of 997 Hz in one channel reads -3.01.
    assert measures.loudest(tone(997)) == pytest.approx(-3.01, abs=0.05)
    assert measures.loudness(np.stack([tone(997, 10)] * 2) / 10) == pytest.approx(-20, abs=0.2)


def test_the_meters_catch_a_click_a_shriek_and_an_offset():
    assert measures.seam(tone(100)[None]) < 1 < measures.seam(tone(100.1)[None])
    assert measures.harshness(tone(500) + tone(6000)) == pytest.approx(0.5, abs=0.01)
    assert measures.offset(tone(100) + 0.1) == pytest.approx(0.1)


@pytest.mark.parametrize("name", ["harp", "lute", "celesta", "bell", "flute", "horn", "pad", "drone", "choir"])
def test_an_instrument_is_in_tune_and_starts_and_ends_in_silence(name):
    note = getattr(instruments, name)(hertz_of(key_of("A4")), 1)
    assert np.abs(np.fft.rfft(note, 2 * RATE)).argmax() / 2 == pytest.approx(440, abs=1)
    assert max(abs(note[0]), abs(note[-1])) < 0.001


def test_notation_gives_midi_keys_and_beats():
    assert tune("C4:2 r | Bb3:.5 F#4:2.5", 3) == [(0, 2, 60), (3, 0.5, 58), (3.5, 2.5, 66)]
    assert sorted(note.key for note in held("Dm", 4, "G3")) == [57, 62, 65]
    assert figured("C,Am", 4, "A2", "0 4 2") == [(0, 1, 48), (1, 1, 64), (2, 1, 45), (3, 1, 60)]


def test_a_bar_of_the_wrong_length_is_named():
    with pytest.raises(ValueError, match="bar 2, 'D4 E4', has 2 beats, not 3"):
        tune("C4:3 | D4 E4", 3)


def test_an_echo_past_the_end_comes_round_to_the_start():
    assert echoed(np.array([0, 0, 0, 1.0]), np.array([0, 0, 1.0]), 4) == pytest.approx([0, 1, 0, 0])
