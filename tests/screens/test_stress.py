"""Random input on the desktop host. `--stress N` makes N times as much of it."""

from collections import Counter

import pytest

from game.host.events import Back, FileChosen, Link, TextEntered
from game.play import night_run
from game.run import saving
from tests.monkey import Monkey, way_out
from tests.screens.run.staging import run_of, visit

INPUTS = 500
TYPED = [None, "", "7", "-1", "Phở bò", "<b>{x}</b>", "2 Lân Cub", "9" * 40]
MOST_STEPS_HOME = 20


def give(player, chance, kind, *details):
    match kind:
        case "tap":
            player.tap_at(*details)
        case "drag":
            player.drag(*details)
        case "key":
            player.press(*details, shift=chance.random() < 0.2)
        case "resize":
            player.resize(*details)
        case _:
            player.send(Link(*details) if kind == "link" else Back())
    if player.host.question:
        player.host.question = None
        player.send(TextEntered(chance.choice(TYPED)))


def go_home(player):
    for _ in range(MOST_STEPS_HOME):
        player.settle()
        if player.screen == "menu":
            return
        if widget := way_out(player.snapshot):
            player.tap(widget)
        else:
            player.press("Escape")
    raise AssertionError(f"A dead end: {player.snapshot}")


@pytest.mark.parametrize(("seed", "calm", "language"), [(1, False, "en"), (2, True, "vi")])
def test_random_input_raises_nothing_and_always_leaves_a_way_home(play, stress, seed, calm, language):
    player, monkey, seen = play(calm=calm, language=language), Monkey(seed), Counter()
    chance = monkey.chance
    for count in range(1, INPUTS * stress + 1):
        give(player, chance, *monkey.next_input(player.snapshot, player.size))
        seen[player.screen] += 1
        if chance.random() < 0.01:
            player.send(FileChosen("noise", chance.randbytes(30)))
        if chance.random() < 0.005:
            save = player.save
            player.reload()
            assert (player.save.stages, player.save.drafts) == (save.stages, save.drafts)
        elif chance.random() < 0.7:  # the rest lands in the middle of animations
            player.settle()
        if count % 100 == 0:
            go_home(player)
    print(dict(seen))
    assert len(seen) >= 8


@pytest.mark.parametrize("scene", ["street", "fight", "reward", "shop", "rest", "tale"])
@pytest.mark.slow
def test_random_input_at_each_stop_of_a_run_leaves_it_as_it_was_saved(play, stress, scene):
    player, monkey = play(calm=scene in ("fight", "shop", "rest")), Monkey(scene)
    for _ in range(3 * stress):
        visit(player, scene)
        for _ in range(30):
            kind, *details = monkey.next_input(player.snapshot, player.size)
            if kind != "link":
                give(player, monkey.chance, kind, *details)
            if monkey.chance.random() < 0.7:
                player.settle()
        player.settle()
        if player.host.place == "run":
            assert saving.to_json(run_of(player)) == saving.to_json(night_run.resume(player.app.keeper).run)
        go_home(player)
