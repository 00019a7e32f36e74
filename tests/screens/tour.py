"""A walk through the market's screens, for the tests that look at all of them."""

from dataclasses import replace
from functools import partial

import pygame

from game.cards.field import good_decks
from game.host.events import Link
from game.play.duels.rivals import rivals_in
from tests.screens.match3.stage_play import clear_road, link_to, play_well, small_stage
from tests.screens.run import staging

HOPELESS = small_stage(moves=1, objectives=[{"type": "collect", "tileId": 1, "target": 500}])
# The row popper wins it, and the column popper does not.
NEAR_MISS = small_stage(
    moves=1,
    rules="festival",
    tileMap=[[0, 101, 0, 0, -11], *[[0] * 5] * 3, [102, 0, 0, 0, 0]],
    objectives=[{"type": "crate"}],
)
STOPS = {
    "menu": [],
    "settings": ["settings"],
    "confirm": ["reset"],
    "report": ["cancel", "report"],
    "help": ["close", "close", "help"],
    "workshop": ["back", "show_all", "workshop"],
    "editor": ["new"],
    "editor_setup": ["setup"],
    "editor_more": ["more"],
    "editor_brushes": ["close", "more_brushes"],
    "editor_dishes": ["dishes"],
    "lesson": ["#stage=1&seed=1"],
    "won": ["finish"],
    "map": ["map"],
    "festival": ["#stage=47&seed=1"],
    "pause": ["pause"],
    "endless": ["#endless"],
    "daily": ["#daily"],
    "lost": ["#" + link_to(HOPELESS), "finish"],
    "second_chance": ["#" + link_to(NEAR_MISS), "blunder"],
    "boss": ["#stage=117&seed=1"],
    "road": ["travel", "#road=wharf"],
    "chest": ["play"],
    "orders": ["later", "orders"],
    "album": ["back", "album"],
    "ending": ["#ending"],
    "packs": ["#workshop=packs"],
    "stage_pack": ["new", lambda player: player.tap(player.top.tab_stops()[-1])],
    "pack_road": ["play"],
    "roads": ["roads"],
    "notice": ["#custom=broken"],
    "starter": ["#mantimon"],
    "first_duel": ["take"],
    "mantimon": ["close"],
    "ladder": ["ladder"],
    "rival": ["rival_1"],
    "shop": ["close", "back", "shop"],
    "odds": ["odds"],
    "pack": ["close", "buy", "reveal"],
    "pulls": ["skip"],
    "collection": ["done", "back", "collection"],
    "card": ["card_festival_lan"],
    "craft": ["craft"],
    "crafted": ["confirm"],
    "filters": ["done", "close", "filter"],
    "decks": ["done", "back", "decks"],
    "good_decks": ["good_decks"],
    "good_deck": [f"#mantimon=good_decks:{good_decks()[0].id}"],
    "craft_all": ["craft"],
    "builder": ["#mantimon=builder:starter"],
    "deck_menu": ["more"],
    "fill": ["format_classic", "fill", "more", "format_quick", "fill"],
    "profile": ["#mantimon=profile"],
    "free": ["back", "free"],
    "house_rules": ["house"],
    "deck_picker": ["done", "deck_1"],
    "handover": ["close", "back", "pair", "duel"],
    "second_round": ["conquer", "#mantimon=ladder"],
    "rematch": ["rival_10"],
    "puzzles": ["#mantimon=puzzles"],
    "duel": ["#puzzle=bronze_rhythm"],
    "briefing": ["hint", "hint", "hint", "hint"],
    "discard": ["ok", "discard"],
    "log": ["dismiss", "log"],
    "duel_pause": ["close", "pause"],
    "duel_rules": ["rules"],
    "duel_over": ["close", "resume", "end_turn"],
    "night": ["#night"],
    "run_guide": ["help"],
    "run_start": ["close", "new"],
    "street": ["take"],
    "run_rival": ["stop_5_0", "about"],
    "run_pause": ["close", "pause"],
    "give_up": ["give_up"],
    "fight": [lambda player: staging.stand_at(player, staging.at_the_last_boss())],
    "fight_creature": ["about_0"],
    "fight_rival": ["close", "intent"],
    "reward": [partial(staging.visit, scene="reward", offering="evolve")],
    "team": ["team"],
    "run_shop": [partial(staging.visit, scene="shop")],
    "rest": [partial(staging.visit, scene="rest"), "offer_1"],
    "tale": [partial(staging.visit, scene="tale")],
    "tale_told": ["take"],
    "dawn": [lambda player: staging.stand_at(player, staging.after_the_boss()), "take"],
    "summary": ["pause", "give_up", "confirm"],
    "records": ["done"],
}


def beat_rivals(player, rivals):
    player.change_holdings(lambda had: replace(had, rivals=had.rivals | {rival.id: 1 for rival in rivals}))
    player.settle()


def tour(player):
    """Yields the name of each stop while the player stands there."""
    for name, steps in STOPS.items():
        for step in steps:
            if callable(step):
                step(player)
            elif step == "finish":
                play_well(player)
            elif step == "blunder":
                player.tap_cell((4, 0))
                player.settle()
            elif step == "travel":
                clear_road(player, len(player.app.campaign.journey.places))
            elif step == "conquer":
                beat_rivals(player, rivals_in(1))
            elif step.startswith("#"):
                player.send(Link(step[1:]))
                player.settle()
            else:
                player.tap(step)
        player.wait(0.2)
        yield name


def assert_usable(player):
    """Every control is named, a finger wide, on the screen, and what a tap on its middle reaches."""
    for widget in player.snapshot["widgets"]:
        rect, about = pygame.FRect(widget["rect"]), (player.screen, widget)
        assert widget["label"], about
        assert min(rect.size) >= 44, about
        assert pygame.FRect((0, 0), player.size).contains(rect), about
        assert player.top.control_at(*(value * player.host.ratio for value in rect.center)).id == widget["id"], about
