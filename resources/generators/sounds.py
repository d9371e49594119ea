"""Synthesises `resources/sounds/`. Run `python -m resources.generators.sounds`.

Rosetta's are 8-bit samples of things that click, ring and whistle. Risk's are what a PC
speaker could do: one square wave at a time, at one volume. All are brought to one loudness, which
is that of the highest volume setting.
"""

import wave
from collections.abc import Callable
from itertools import accumulate, zip_longest
from math import exp, sin, sqrt, tau
from random import Random

from enigma_risk.assets import RESOURCES

RATE = 22_050
Sound = list[float]

LOUDNESS = 0.16  # the RMS of a sound's loudest moment, which is -16 dB of full scale
MOMENT = int(0.05 * RATE)  # in samples
FADE = int(0.004 * RATE)  # in samples; a sound that stops at once clicks


def hertz(note: float) -> float:
    """Of a MIDI note: 69 is concert A."""
    return float(440 * 2 ** ((note - 69) / 12))


def times(seconds: float) -> list[float]:
    return [n / RATE for n in range(int(seconds * RATE))]


def mix(*parts: tuple[float, Sound]) -> Sound:
    """Each part with the second at which it starts."""
    tracks = ([0.0] * int(start * RATE) + sound for start, sound in parts)
    return [sum(samples) for samples in zip_longest(*tracks, fillvalue=0.0)]


def knock(seconds: float, dullness: float, volume: float = 0.6) -> Sound:
    """Filtered noise that dies away."""
    random, level, sound = Random(1996), 0.0, []
    for t in times(seconds):
        level += (random.random() * 2 - 1 - level) * (1 - dullness)
        sound.append(level * volume * exp(-5 * t / seconds) / (1 - dullness) ** 0.4)
    return sound


def ring(pitch: float, seconds: float, volume: float = 0.3) -> Sound:
    """Struck metal, whose overtones are out of tune."""
    partials = (1, 1.0), (2.76, 0.45), (5.4, 0.2)
    return [
        volume
        * sum(a * sin(tau * pitch * f * t) * exp(-5 * f**0.5 * t / seconds) for f, a in partials)
        for t in times(seconds)
    ]


def slide(note: Callable[[float], float], seconds: float, reedy: float = 0) -> Sound:
    """A slide whistle or, if reedy, a kazoo. `note` gives the pitch from 0 to 1."""
    phase, sound = 0.0, []
    for t in times(seconds):
        phase += tau * hertz(note(t / seconds)) / RATE
        swell = min(1, t / 0.015, (seconds - t) / 0.04)
        sound.append(0.25 * swell * sin(phase + reedy * sin(phase)))
    return sound


def ratchet(clicks: int, gap: float, dullness: float = 0.2) -> Sound:
    return mix(*((n * gap, knock(0.018, dullness, 0.4)) for n in range(clicks)))


def chime(*notes: int, gap: float = 0.09) -> Sound:
    return mix(*((n * gap, ring(hertz(note), 0.6, 0.22)) for n, note in enumerate(notes)))


def wah(note: int, seconds: float) -> Sound:
    return slide(lambda x: note - x + 0.4 * sin(x * seconds * 40), seconds, 2.2)


def beeps(*notes: tuple[int, int]) -> Sound:
    """Each a MIDI note, or 0 for a rest, and its milliseconds."""
    return [
        (0.14 if t * hertz(note) % 1 < 0.5 else -0.14) if note else 0.0
        for note, milliseconds in notes
        for t in times(milliseconds / 1000)
    ]


def sounds() -> dict[str, Sound]:
    rattle = [note for n in range(9) for note in ((50 + n * 7 % 19, 9), (0, 16 + 3 * n))]
    march = (67, 140), (0, 20), (67, 70), (0, 10), (67, 70), (72, 320), (76, 160), (79, 320)
    return {
        "light": mix((0, knock(0.02, 0.3)), (0.01, ring(1320, 0.12, 0.18))),
        "back": mix((0, knock(0.03, 0.7)), (0, slide(lambda x: 72 - 14 * x, 0.07))),
        "lever": mix((0, ratchet(5, 0.03)), (0.16, knock(0.16, 0.93)), (0.16, ring(140, 0.2))),
        "counter": mix((0, ratchet(8, 0.035)), (0.28, ring(1760, 0.25, 0.14))),
        "card": mix((0, ratchet(12, 0.028, 0.6)), (0.36, knock(0.05, 0.5)), (0.42, chime(91))),
        "wrench": mix(
            (0, slide(lambda x: 96 - 22 * x + sin(x * 40), 0.44)),
            *(
                (0.45, part)
                for part in (knock(0.2, 0.5), ring(415, 0.7, 0.25), ring(587, 0.5, 0.2))
            ),
        ),
        "skip": slide(lambda x: 52 + 10 * x + 7 * sin(x * 45) * (1 - x), 0.5, 1.2),
        "erase": mix(
            *((n * 0.13, slide(lambda x: 90 + 9 * sin(x * 3), 0.1, 0.6)) for n in range(4))
        ),
        "tick": mix((0, ring(950, 0.05)), (0.14, ring(700, 0.06))),
        "shutter": mix((0, ratchet(18, 0.02, 0.75)), (0.38, knock(0.12, 0.9))),
        "broken": chime(72, 76, 79, 84),
        "tally": mix((0, knock(0.03, 0.4)), (0.02, ring(2093, 0.2, 0.18))),
        "rank": mix((0, slide(lambda x: 64 + 24 * x * x, 0.3)), (0.3, chime(88, 93, gap=0.1))),
        "lost": mix(
            (0, wah(58, 0.3)), (0.34, wah(57, 0.3)), (0.68, wah(56, 0.3)), (1.02, wah(55, 0.8))
        ),
        "won": chime(72, 76, 79, 84, 79, 84, 88, 91, 96, gap=0.14),
        "refuse": mix((0, wah(50, 0.09)), (0.12, wah(45, 0.13))),
        "page": knock(0.14, 0.55, 0.25),
        "pc-deal": beeps(*(note for n in range(20) for note in ((60 + n, 14), (0, 30)))),
        "pc-refuse": beeps((45, 140)),
        "pc-place": beeps((81, 22)),
        "pc-turn": beeps((72, 60), (79, 90)),
        "pc-your-turn": beeps((79, 90), (0, 40), (79, 90), (0, 40), (84, 260)),
        "pc-chat": beeps((88, 25), (0, 30), (91, 35)),
        "pc-dice": beeps(*rattle),
        "pc-hit": beeps((76, 35), (83, 55)),
        "pc-loss": beeps((57, 40), (52, 60)),
        "pc-conquest": beeps((72, 70), (76, 70), (79, 70), (84, 180)),
        "pc-out": beeps((58, 240), (0, 20), (58, 160), (0, 20), (57, 100), (53, 400)),
        "pc-count": beeps(*(note for n in range(6) for note in ((72 + 2 * n, 30), (0, 50)))),
        "pc-victory": beeps(*march, (76, 160), (79, 160), (84, 640)),
    }


def loudness(sound: Sound) -> float:
    energy, span = [0.0, *accumulate(sample**2 for sample in sound)], min(MOMENT, len(sound))
    return sqrt(max(energy[n] - energy[n - span] for n in range(span, len(energy))) / span)


def finished(sound: Sound) -> Sound:
    faded = [sample * min(1, (len(sound) - 1 - n) / FADE) for n, sample in enumerate(sound)]
    gain = min(LOUDNESS / loudness(faded), 1 / max(map(abs, faded)))
    return [sample * gain for sample in faded]


def main() -> None:
    folder = RESOURCES / "sounds"
    folder.mkdir(exist_ok=True)
    for name, sound in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 1, RATE, 0, "NONE", ""))
            file.writeframes(bytes(128 + round(sample * 127) for sample in finished(sound)))


if __name__ == "__main__":
    main()
