"""A fight of the Night Run as a player meets it."""

import pytest

from game.host.events import Activate
from game.run import actions, hints, turns
from game.run.lesson import TOPICS
from tests.desktop_player import DESKTOP
from tests.screens.match3.stage_play import make_move
from tests.screens.run.fight_play import assert_shows_the_fight, fighting, start_a_turn, take_a_turn


def test_a_tap_on_a_full_creature_does_the_damage_on_its_button_and_costs_no_swap(play):
    player, fight = fighting(play, "tiger", charms=["hand_drum", "iron_staff"], fed=True)
    damage, before = player.top.arena.team.blows[1].damage, player.snapshot["fight"]
    assert player.widgets["creature_1"]["label"].startswith(f"Attack for {damage}:")
    player.tap("creature_1")
    hits = [event.amount for event in player.top.outing.session.events if getattr(event, "blow", None)]
    after = player.snapshot["fight"]
    assert (sum(hits), after["front"], after["wait"], fight.swaps) == (damage, 1, before["wait"], 0)
    assert after["rival_hp"] <= before["rival_hp"] - damage


def test_holding_a_full_creature_shows_its_attack_and_does_not_use_it(play):
    player, fight = fighting(play, "tiger", fed=True)
    blow = player.top.arena.team.blows[0]
    player.pointer("down", player.centre("creature_0"))
    player.wait(1)
    assert any(f"{blow.damage} damage now" in text for text in player.snapshot["texts"])
    assert list(player.top.view.marked) == list(blow.cells) != []
    player.pointer("up", player.centre("creature_0"))
    player.settle()
    assert fight.attacks == 0
    assert not any("damage now" in text for text in player.snapshot["texts"])
    player.tap("creature_0")
    assert fight.attacks == 1


def test_a_creature_that_is_held_during_a_show_does_not_attack_afterwards(play):
    player, fight = fighting(play, "tiger", charms=["iron_staff"], fed=True, calm=False)
    player.tap_at(player.centre("creature_0"))
    player.hold("creature_1", 0.6)
    assert fight.attacks == 1


def test_a_tap_on_a_hungry_creature_says_what_it_would_do_and_why_it_cannot(play):
    player, fight = fighting(play, "tiger")
    player.tap("creature_2")
    assert fight.attacks == 0
    assert any(text.endswith("It needs more food first.") for text in player.snapshot["texts"])


@pytest.mark.parametrize("gap", [0, 0.1, 0.4])
def test_a_double_tap_attacks_once_and_opens_nothing(play, gap):
    player, fight = fighting(play, "tiger", fed=True, calm=False)
    point = player.centre("creature_0")
    player.tap_at(point)
    player.wait(gap)
    player.tap_at(point)
    player.settle()
    assert (fight.attacks, player.screen, player.snapshot["texts"]) == (1, "fight", [])


def test_attacks_made_during_a_show_follow_in_their_order(play):
    player, fight = fighting(play, "tiger", fed=True, calm=False)
    for place in (2, 0, 0, 1):
        player.tap_at(player.centre(f"creature_{place}"))
    assert fight.attacks == 1
    player.settle()
    assert player.top.outing.run.actions[-3:] == [actions.attack(place) for place in (2, 0, 1)]
    assert fight.attacks == 3


def test_a_swipe_during_a_show_is_played_only_if_its_tiles_have_stayed(play):
    player, fight = fighting(play, "tiger", calm=False)
    move = hints.hint(fight)
    make_move(player, move)
    make_move(player, move)
    player.settle()
    assert fight.swaps == 1
    legal = fight.board.legal_moves()
    still = next(((0, x), (0, x + 1)) for x in range(6) if ((0, x), (0, x + 1)) not in legal)
    make_move(player, still)
    player.wait(0.3)
    make_move(player, still)
    make_move(player, next(move for move in legal if not set(move) & set(still)))
    assert fight.swaps == 1
    player.settle()
    assert fight.swaps == 2


def test_the_threat_on_a_creature_is_what_it_then_loses(play):
    player, fight = fighting(play, "tiger", charms=["spiral_citadel"], fed=True)
    shown = player.top.arena.team.harm
    trial = fight.copy()
    turns.make_move(trial)
    assert list(shown.losses) == [a.hp - b.hp for a, b in zip(fight.party.team, trial.party.team, strict=True)]
    assert player.top.arena.rival.intent.signs[0].figure == str(sum(shown.losses) + shown.shielded) != "0"


def test_the_threat_follows_whoever_steps_to_the_front(play):
    player, _ = fighting(play, "river_dragon", fed=True)
    for place in (2, 1):
        player.tap(f"creature_{place}")
        assert [bool(loss) for loss in player.top.arena.team.harm.losses] == [each == place for each in range(3)]
        name = player.top.outing.wording.name(player.top.fight.front.creature)
        assert f"{name} would" in player.widgets["intent"]["label"]


@pytest.mark.parametrize("seconds", [0, 0.3])
def test_a_reload_in_the_middle_of_a_show_resumes_where_it_would_have_ended(play, tmp_path, seconds):
    player, _ = fighting(play, "old_crab", charms=["conical_hat", "charcoal_stove"], fed=True, calm=False)
    for turn in range(5):
        start_a_turn(player)
        player.wait(seconds)
        twin = player.twin(tmp_path / str(turn))
        player.settle()
        for key in ("screen", "fight", "board", "widgets"):
            assert twin.snapshot[key] == player.snapshot[key]


def test_a_tab_that_has_fallen_behind_changes_nothing_and_catches_up(play):
    player, _ = fighting(play, "tiger", fed=True)
    other = play("run", calm=True)
    other.tap("creature_1")
    kept = other.save.night.run
    player.tap("creature_0")
    assert player.save.night.run == kept
    assert player.snapshot["fight"] == other.snapshot["fight"]


def test_keys_attack_swap_and_ask_for_a_hint(play):
    player, fight = fighting(play, "tiger", fed=True, size=DESKTOP)
    player.press("2")
    player.settle()
    assert (fight.attacks, fight.party.front) == (1, 1)
    player.press("h")
    for row, column in player.snapshot["board"]["hint"]:
        player.send(Activate(f"cell:{row},{column}"))
    player.settle()
    assert fight.swaps == 1
    player.press("Escape")
    player.settle()
    assert player.screen == "pause"


def test_a_screen_reader_hears_a_flurry_of_hits_as_one_sentence(play):
    player, fight = fighting(play, "tiger", team=("nine_spur_rooster", "bowl_carp"), fed=True)
    heard, blow = [], player.top.arena.team.blows[0]
    player.host.announce = heard.append
    player.tap("creature_0")
    assert f"Tiger takes {blow.blow.damage}, {fight.front.creature.hits} times." in heard[-1]


def test_a_screen_reader_hears_each_action_and_how_the_fight_stands(play):
    player, fight = fighting(play, "tiger", fed=True)
    heard = []
    player.host.announce = heard.append
    player.send(Activate("creature_0"))
    player.settle()
    assert heard[-1].startswith("Lân Cub uses")
    assert f"The rival has {fight.rival_hp} HP" in heard[-1]
    assert "Bowl Carp can attack." in heard[-1]


@pytest.mark.parametrize("wanted", [True, False])
def test_a_hint_comes_to_an_idle_player_who_wants_hints(play, wanted):
    player, fight = fighting(play, "tiger")
    player.change_settings(hints=wanted)
    player.wait(6)
    assert player.snapshot["board"]["hint"] == ([list(cell) for cell in hints.hint(fight)] if wanted else None)


def test_the_first_fight_points_at_each_thing_that_it_teaches(play):
    player = play("run=3&lesson", calm=True)
    outing = player.app.router.night_run.outing
    for action in (actions.take(0), actions.go(0)):
        outing.session.apply(action)
    outing.onward()
    player.settle()
    taught = set()
    while player.screen == "fight":
        if tip := outing.run.tip:
            assert outing.wording.tip(tip, outing.run.fight) in player.snapshot["texts"]
            taught.add(tip.topic)
        if tip and tip.action and tip.action.verb == "attack":
            player.tap(f"creature_{tip.place}")
        elif hint := player.snapshot["board"]["hint"]:
            make_move(player, hint)
            player.settle()
        else:
            take_a_turn(player)
    assert (taught, outing.run.scene) == (set(TOPICS), "reward")


@pytest.mark.parametrize("is_skipped", [False, True])
def test_a_win_is_shown_and_then_leads_on_once(play, is_skipped):
    player, fight = fighting(play, "chili_imp", fed=True, calm=False)
    fight.rival_hp, screens, go = 1, [], player.app.director.go
    player.app.director.go = lambda screen: (screens.append(screen.name), go(screen))
    player.tap_at(player.centre("creature_0"))
    assert (fight.status, player.screen, player.snapshot["busy"]) == ("won", "fight", True)
    player.tap_at(player.centre("creature_1"))
    if is_skipped:
        player.press("Escape", "Escape")
    player.settle()
    assert (screens, fight.attacks) == ([player.screen], 1)
    assert player.app.router.night_run.outing.run.scene == "reward"
    assert ("cheer" in player.host.audio.played) != is_skipped


def test_if_the_next_screen_stays_shut_a_tap_asks_for_it_again(play):
    player, fight = fighting(play, "chili_imp", fed=True)
    fight.rival_hp, director, go = 1, player.app.director, player.app.director.go
    director.go = lambda screen: None
    player.tap("creature_0")
    director.go = go
    assert player.screen == "fight"
    player.tap_cell((3, 3))
    player.settle()
    assert player.screen == "reward"


def test_a_loss_is_shown_and_leads_to_the_summary(play):
    player, _ = fighting(play, "tiger", hp=1)
    while player.screen == "fight":
        take_a_turn(player)
    assert player.app.router.night_run.outing.session.ending.result == "lost"
    assert player.host.audio.played.count("knockout") == 3


def test_a_resize_in_the_middle_of_a_show_loses_nothing(play):
    player, fight = fighting(play, "tiger", charms=["iron_staff"], fed=True, calm=False)
    start_a_turn(player)
    player.wait(0.5)
    player.resize(DESKTOP)
    player.settle()
    assert_shows_the_fight(player.top, fight)


def test_the_sheet_of_a_creature_adds_up_its_blow(play):
    player, _ = fighting(play, "tiger", charms=["hand_drum", "iron_staff"], fed=True)
    blow = player.top.arena.team.blows[0].blow
    player.tap("about_0")
    said = " ".join(widget["label"] for widget in player.snapshot["widgets"])
    assert all(part in said for part in ("(Hand Drum)", "(Iron Staff)", f"= {blow.damage}"))
    player.tap("close")
    assert player.top.fight.attacks == 0
