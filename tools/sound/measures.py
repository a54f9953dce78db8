"""Figures by which to judge a sound without hearing it."""

import numpy as np

from tools.sound.signals import RATE, Wave

BLOCK = RATE // 10
# ITU-R BS.1770's two filters, which model the ear, as the standard gives them for 48 kHz.
_EAR = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)


def _decibels(power: float) -> float:
    return float(10 * np.log10(power + 1e-20))


def _spectra(wave: Wave) -> tuple[Wave, Wave]:
    """The frequencies, and the power at each in every tenth of a second."""
    ears = np.atleast_2d(wave)
    padded = np.pad(ears, ((0, 0), (BLOCK // 2, 4 * BLOCK)))
    blocks = np.lib.stride_tricks.sliding_window_view(padded, BLOCK, axis=1)[:, :: BLOCK // 2]
    window = np.sin(np.pi * (np.arange(BLOCK) + 0.5) / BLOCK)  # its overlapping squares add up to one
    halves = (np.abs(np.fft.rfft(blocks * window)) ** 2).sum(axis=0) * 2 / BLOCK**2
    pairs = len(halves) // 2 * 2
    return np.arange(BLOCK // 2 + 1, dtype=np.float64) * RATE / BLOCK, halves[:pairs:2] + halves[1:pairs:2]


def _moments(wave: Wave) -> Wave:
    """The power that the ear takes in, over every 400 ms."""
    hertz, power = _spectra(wave)
    turn = np.exp(2j * np.pi * hertz / 48000)
    weight = np.prod([np.abs(np.polyval(top, turn) / np.polyval(bottom, turn)) ** 2 for top, bottom in _EAR], axis=0)
    return np.asarray(np.convolve((power * weight).sum(axis=1), np.ones(4) / 4, "valid") * 10**-0.0691)


def loudness(wave: Wave) -> float:
    """In LUFS, leaving out the silences."""
    moments = _moments(wave)
    heard = moments[moments > 1e-7]
    return _decibels(float(heard[heard > heard.mean() / 10].mean()))


def loudest(wave: Wave) -> float:
    """The loudest 400 ms, in LUFS."""
    return _decibels(float(_moments(wave).max()))


def peak(wave: Wave) -> float:
    """In dB below clipping."""
    return _decibels(float(np.abs(wave).max()) ** 2)


def offset(wave: Wave) -> float:
    return float(np.abs(wave.mean(axis=-1)).max())


def harshness(wave: Wave) -> float:
    """The share of its energy above 4 kHz."""
    hertz, power = _spectra(wave)
    return float(power[:, hertz > 4000].sum() / power.sum())


def seam(wave: Wave) -> float:
    """The kink where a loop's end meets its start, over the sharpest in the second around it. Above 1 is a click."""
    kinks = np.abs(np.diff(np.roll(wave, RATE // 2, axis=-1)[..., :RATE], 2))
    join = np.s_[RATE // 2 - 2 : RATE // 2]
    return float(kinks[..., join].max() / np.delete(kinks, join, axis=-1).max())
