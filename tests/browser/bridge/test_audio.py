import json

import pytest

from game.core.paths import STATIC

INDEX = "sounds/index.json"
LISTEN = """
    window.started = [];
    window.resumed = 0;
    const {resume} = AudioContext.prototype;
    AudioContext.prototype.resume = function () { resumed++; return resume.call(this); };
    const {start, stop} = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) { started.push(this); start.apply(this, when); };
    AudioBufferSourceNode.prototype.stop = function (...when) { this.stopped = true; stop.apply(this, when); };
"""
LOOPS = "started.filter((source) => source.loop).map((source) => [source.loopStart, source.loopEnd, !source.stopped])"


@pytest.fixture
def index():
    return json.loads((STATIC / INDEX).read_bytes())


def loops(probe, count):
    probe.page.wait_for_function(f"{LOOPS}.length >= {count}")
    return probe.page.evaluate(LOOPS)


def play_until_heard(probe, name):
    probe.until(f"host.audio.play({name!r}, 1, 1, 0); js.eval('started.some((source) => !source.loop)')")


@pytest.mark.slow
def test_music_waits_for_a_tap_loops_on_its_points_and_pauses_in_a_hidden_tab(new_probe, probe_url, index):
    menu, stage = ([index["music"][name]["start"], index["music"][name]["end"]] for name in ("menu", "stage"))
    probe = new_probe(init_script=LISTEN)
    probe.open(probe_url)
    probe.run("host.audio.loop('menu', 0.5); host.audio.play('tap', 1, 1, 0)")
    assert probe.page.evaluate("[phoLogic.audioState(), started.length]") == ["locked", 0]
    for hidden in (True, False):
        probe.set_hidden(hidden)
    assert probe.page.evaluate("resumed") == 0, "coming back to the tab is no tap"

    probe.tap_at((50, 50))
    assert loops(probe, 1) == [[*menu, True]]
    assert probe.page.evaluate("phoLogic.audioState()") == "running"
    probe.run("host.audio.loop('menu', 0.2); host.audio.loop('stage', 0.2)")
    assert loops(probe, 2) == [[*menu, False], [*stage, True]]

    play_until_heard(probe, "gong")
    probe.run("host.audio.play('gong', 1, 1.5, 0)")
    gongs = probe.page.evaluate("started.slice(-2).map((source) => [source.playbackRate.value, !source.stopped])")
    assert gongs == [[1, True], [1.5, True]]

    for hidden, state in ((True, "paused"), (False, "running")):
        probe.set_hidden(hidden)
        probe.page.wait_for_function("(state) => phoLogic.audioState() === state", arg=state)
    assert len(loops(probe, 2)) == 2, "the music goes on from where it was"


@pytest.mark.slow
def test_mp3_stands_in_for_ogg_and_a_clip_that_never_decodes_is_only_silence(new_probe, probe_url, index):
    probe = new_probe(init_script=LISTEN)
    probe.page.route("**/*.ogg", lambda route: route.fulfill(body="not sound"))
    probe.page.route("**/sounds/tap*.mp3", lambda route: route.fulfill(body="not sound"))
    probe.open(probe_url)
    probe.page.keyboard.press("a")
    probe.run("host.audio.loop('menu', 1)")
    loops(probe, 1)
    assert probe.page.evaluate("started[0].buffer.duration") > index["music"]["menu"]["end"]
    play_until_heard(probe, "gong")
    probe.run(
        "host.audio.play('tap', 1, 1, 0); host.audio.play('gong', float('nan'), 1, 0); host.audio.loop('unknown', 1)"
    )
    assert probe.run("js.started.length") == 2
