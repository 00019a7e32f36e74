import json

import numpy as np
import pytest
import soundfile

from game.core.checked import ContentError
from game.core.paths import ASSETS, ROOT
from game.tools.bake.runner import bake_changed
from game.tools.bake.sound import mixing
from game.tools.bake.sound.dsp import RATE, add, band, frames, loudness
from game.tools.bake.sound.encoding import encode
from game.tools.bake.sound.notation import NotationError, Step, read_line
from game.tools.bake.sound.scores import INSTRUMENTS, read_effects, read_music

TUNING = json.loads((ASSETS / "tuning/sound.json").read_bytes())
MP3_DELAY = 1105  # samples, in a decoder that does not trim it
TUNED_EFFECTS = ["match", "goal", "make", "gift", "praise", "star", "lantern", "stall_lit", "chest", "order"]
both_formats = pytest.mark.parametrize("kind", ["ogg", "mp3"])
every_loop = pytest.mark.parametrize("name", TUNING["music"])


@pytest.fixture(scope="module")
def static():
    bake_changed(ROOT, print)
    return ROOT / "static"


@pytest.fixture(scope="module")
def index(static):
    return json.loads((static / "sounds/index.json").read_bytes())


@pytest.fixture(scope="module")
def decoded(static):
    paths = [*static.glob("*/*.ogg"), *static.glob("*/*.mp3")]
    files = {path.name: soundfile.read(path, dtype="float32") for path in paths}
    assert {rate for _, rate in files.values()} == {RATE}
    return {name: samples.T for name, (samples, _) in files.items()}


def spectrum(samples):
    """Power, and the MIDI key of each bin."""
    size = max(len(samples), 8 * RATE)
    power = np.abs(np.fft.rfft(samples, size)[1:]) ** 2
    return power, 69 + 12 * np.log2(np.fft.rfftfreq(size, 1 / RATE)[1:] / 440)


def strongest_key(samples):
    power, keys = spectrum(samples)
    return keys[power.argmax()]


def played(instrument, line):
    [event], _ = read_line(line, beat=1)
    return INSTRUMENTS[instrument](event.note, np.random.default_rng(1))


def write_music(folder, sections, **part):
    path = folder / "tune.json"
    parts = [{"instrument": "tranh", "sections": sections, **part}]
    path.write_text(json.dumps({"tempo": 240, "form": ["a", "b"], "parts": parts}))
    return path


def test_the_tuning_lists_exactly_what_is_baked(index):
    assert set(TUNING["sounds"]) == set(index["sounds"])
    assert set(TUNING["music"]) == set(index["music"])


@both_formats
def test_nothing_clips_sits_off_centre_or_starts_or_stops_with_a_click(decoded, index, kind):
    for name in [*index["sounds"], *index["music"]]:
        samples = decoded[f"{name}.{kind}"]
        assert np.abs(samples).max() < 0.9, name
        assert abs(samples.mean()) < 0.001, name
        assert np.abs(samples[..., 0]).max() < 0.05, name
        assert np.abs(samples[..., -32:]).max() < 0.01, name


@both_formats
def test_effects_are_equally_loud_and_as_long_as_the_index_says(decoded, index, kind):
    for name, entry in index["sounds"].items():
        samples = decoded[f"{name}.{kind}"]
        assert loudness(samples, mixing.EFFECT_WINDOW) == pytest.approx(mixing.EFFECT_LOUDNESS, abs=2), name
        assert len(samples) / RATE == pytest.approx(entry["seconds"], abs=0.04), name


@both_formats
@every_loop
def test_a_loop_is_small_and_evenly_loud(static, decoded, index, name, kind):
    assert (static / f"music/{name}.{kind}").stat().st_size <= 600_000
    assert 45 <= index["music"][name]["end"] - index["music"][name]["start"] <= 70
    for stretch in np.array_split(decoded[f"{name}.{kind}"], 6, axis=-1):
        assert loudness(stretch, stretch.shape[-1] / RATE) == pytest.approx(mixing.MUSIC_LOUDNESS, abs=3)


@pytest.mark.parametrize(("kind", "delay"), [("ogg", 0), ("mp3", 0), ("mp3", MP3_DELAY)])
@every_loop
def test_a_decoded_loop_joins_without_a_step(decoded, index, name, kind, delay):
    samples = decoded[f"{name}.{kind}"]
    start, end = (frames(index["music"][name][point]) - delay for point in ("start", "end"))
    jumped_to, left = (samples[:, point - 2000 : point + 2000] for point in (start, end))
    assert np.std(jumped_to - left) < 0.4 * np.std(left)  # coding noise; unrelated sound would give 1.4
    usual_step = np.percentile(np.abs(np.diff(left)), 90)
    assert np.abs(samples[:, start] - samples[:, end]).max() < usual_step


def test_the_filter_adds_no_echo():
    click = np.zeros(RATE, dtype=np.float32)
    click[0] = 1
    assert np.abs(band(click, 70, 9000)[frames(0.05) :]).max() < 1e-4


def test_a_note_at_the_end_of_a_loop_rings_on_into_its_start(tmp_path):
    loop = mixing.render_loop(read_music(write_music(tmp_path, {"b": "-:4 | - | - | -:3.5 A4:.5"})))[0]
    assert strongest_key(loop[:4000]) == pytest.approx(69, abs=0.1)
    assert np.std(loop[:1000]) > 0.5 * np.std(loop[-1000:]) > 0.01


@pytest.mark.parametrize("instrument", ["tranh", "bau", "bass", "flute", "trung", "bell", "gong"])
@pytest.mark.parametrize(("note", "key"), [("G3", 55), ("A4", 69), ("E6", 88)])
def test_instruments_are_in_tune_within_five_cents(instrument, note, key):
    power, keys = spectrum(played(instrument, note))
    near = np.abs(keys - key) < 2
    assert power[near].max() > 0.1 * power.max()
    assert keys[near][power[near].argmax()] == pytest.approx(key, abs=0.05)


@pytest.mark.parametrize("instrument", ["tranh", "bau", "flute"])
def test_a_slur_bends_one_note_to_the_next(instrument):
    samples = played(instrument, "D5:.5 _E5:1")
    assert strongest_key(samples[frames(0.1) : frames(0.4)]) == pytest.approx(74, abs=0.1)
    assert strongest_key(samples[frames(0.6) :]) == pytest.approx(76, abs=0.1)


@pytest.mark.parametrize("name", [*TUNING["music"], *TUNED_EFFECTS])
def test_music_and_tuned_effects_share_one_pentatonic_scale(decoded, name):
    power, keys = spectrum(np.atleast_2d(decoded[f"{name}.ogg"])[0, : 2**20])
    on_a_note = np.isin(np.round(keys) % 12, [0, 2, 4, 7, 9]) & (np.abs(keys - np.round(keys)) < 0.3)
    assert power[on_a_note].sum() > 0.75 * power.sum()  # noise would give 0.25


@every_loop
def test_a_busy_cascade_over_the_music_does_not_clip(decoded, name):
    cues = [(0, "swap", 1), (0.14, "pair", 1), (0.5, "big_blast", 1), (2.2, "praise", 1), (2.6, "goal", 1)]
    cues += [(0.6 + 0.05 * at, "rice_hit", 1) for at in range(10)]
    for wave, special in enumerate(["make", "popper", "firecracker", "dragon_hit", "crate", "popper"]):
        time = 0.14 + 0.45 * wave
        cues += [(time, "match", 2 ** ((0, 2, 4, 7, 9, 12)[wave] / 12)), (time, special, 1)]
        cues += [(time + 0.25 + 0.07 * at, effect, 1) for at in range(3) for effect in ("land", "collect")]
    cascade = np.zeros(frames(4), dtype=np.float32)
    for time, effect, pitch in cues:
        samples = decoded[f"{effect}.ogg"]
        pitched = np.interp(np.arange(0, len(samples), pitch), np.arange(len(samples)), samples)
        add(cascade, TUNING["sounds"][effect]["volume"] * pitched, time)
    music = TUNING["music"][name]["volume"] * decoded[f"{name}.ogg"]
    assert TUNING["master"] * np.abs(music + np.resize(cascade, music.shape[-1])).max() < 1


def test_baking_again_gives_the_same_bytes(static):
    mixing._take.cache_clear()
    again = encode("sounds/cheer", mixing.render_effect(read_effects(ASSETS / "sound/effects.json")["cheer"]))
    assert again == {name: (static / name).read_bytes() for name in ("sounds/cheer.ogg", "sounds/cheer.mp3")}


def test_lengths_carry_over_and_a_glissando_plays_every_string():
    events, seconds = read_line("A4:.5 _C5~ - - G4..D5:2 | C4+G4:4", beat=0.5)
    assert events[0].note == ((Step(69, 0.25), Step(72, 0.25)), True)
    assert [(event.start, event.note.steps[0].key) for event in events[1:5]] == [
        (1, 67),
        (1.25, 69),
        (1.5, 72),
        (1.75, 74),
    ]
    assert (len(events), seconds) == (7, 4)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("H4", "not a note"),
        ("A4:3 | C5", "after 3 beats"),
        ("- _C5", "no note to slide from"),
        ("A4:99", "limit of 10 seconds"),
        ("A4:6 _C5", "limit of 10 seconds"),
        ("A4:0 C5:1", "no length"),
    ],
)
def test_a_wrong_line_of_notes_is_explained(line, message):
    with pytest.raises(NotationError, match=message):
        read_line(line, beat=1)


def test_a_wrong_score_reports_every_problem_with_its_place(tmp_path):
    with pytest.raises(ContentError) as raised:
        read_music(write_music(tmp_path, {"a": "A4:3", "c": "A4:4"}, instrument="kazoo"))
    assert [problem.field for problem in raised.value.problems] == [
        "parts[0].sections.a",
        "parts[0].sections.c",
        "parts[0].instrument",
    ]
