"""The raw stuff of sound: tones, noise, envelopes, mixing and a room's echo."""

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Wave = NDArray[np.float64]  # samples; in stereo, a row for each ear
Chance = np.random.Generator


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def sine(hertz: Wave) -> Wave:
    """Takes a frequency for every sample, so that it can glide."""
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def glide(seconds: float, *stops: float) -> Wave:
    """Passes through evenly spaced values, at an even rate to the ear."""
    time = clock(seconds)
    return np.exp(np.interp(time, np.linspace(0, seconds, len(stops)), np.log(stops)))


def faded(wave: Wave, attack: float, release: float) -> Wave:
    time = np.arange(len(wave)) / RATE
    ramps = np.minimum(1, time / attack) * np.minimum(1, time[::-1] / release)
    return np.asarray(wave * np.sin(ramps * np.pi / 2) ** 2)


def struck(wave: Wave, attack: float = 0.002) -> Wave:
    """Dies away by 50 dB over its length."""
    return faded(wave * np.exp(np.linspace(0, -5.8, len(wave))), attack, len(wave) / RATE / 8)


def swelled(wave: Wave, crest: float = 0.4) -> Wave:
    """Rises until that share of its length, then falls."""
    seconds = len(wave) / RATE
    return faded(wave, seconds * crest, seconds * (1 - crest))


def filtered(wave: Wave, low: float, high: float) -> Wave:
    """Falls by 12 dB an octave below `low` and 18 above `high`. The wave is taken to be a loop."""
    length = wave.shape[-1]
    hertz = np.fft.rfftfreq(length, 1 / RATE)
    response = hertz**2 / np.sqrt(hertz**4 + low**4) / np.sqrt(1 + (hertz / high) ** 6)
    return np.fft.irfft(np.fft.rfft(wave) * response, length)


def noise(chance: Chance, seconds: float, low: float, high: float) -> Wave:
    band = filtered(chance.standard_normal(round(seconds * RATE)), low, high)
    return band / (3 * float(band.std()))


def wind(chance: Chance, seconds: float, *centres: float) -> Wave:
    """Noise whose pitch passes through these frequencies."""
    path = np.log2(glide(seconds, *centres))
    bands = np.arange(path.min() - 0.5, path.max() + 0.6, 0.5)
    return mix(*(noise(chance, seconds, 2**band, 2**band * 1.2) * np.exp(-5 * (path - band) ** 2) for band in bands))


def partials(seconds: float, hertz: float, *modes: tuple[float, float, float]) -> Wave:
    """Something struck. A mode is its ratio to `hertz`, its strength, and the share of `seconds` that it rings."""
    return mix(
        *(
            strength * struck(np.sin(2 * np.pi * hertz * ratio * clock(seconds * share)))
            for ratio, strength, share in modes
            if hertz * ratio < 9000
        )
    )


def after(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (round(seconds * RATE), 0))


def mix(*waves: Wave) -> Wave:
    total = np.zeros(max(map(len, waves)))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def room(chance: Chance, seconds: float) -> Wave:
    """How a stone room answers a click, with unit energy. High notes die first."""
    bands = ((140, 700, 1.0, 1.0), (700, 2200, 0.75, 0.9), (2200, 5000, 0.4, 0.5))
    echo = mix(*(level * struck(noise(chance, seconds * share, low, high), 0.02) for low, high, share, level in bands))
    return after(0.018, echo / float(np.linalg.norm(echo)))


def echoed(wave: Wave, answer: Wave, length: int) -> Wave:
    """What rings on past `length` comes round to the start, as a loop needs."""
    spectrum = np.fft.rfft(wave, length) * np.fft.rfft(answer, length)
    echo = np.fft.irfft(spectrum, length)
    return echo * float(np.linalg.norm(wave) / np.linalg.norm(echo))
