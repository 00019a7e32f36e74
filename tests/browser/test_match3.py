"""The campaign, played as a player does. A start takes seconds, so each test is a whole visit."""

from itertools import islice

import pytest
from axe_playwright_python.sync_playwright import Axe

from game.core.paths import STAGES
from game.core.words import Words
from game.match3.bots import greedy_move, play_out
from game.match3.game import Game
from game.match3.pieces import FIRECRACKER, SPECIALS, VOID, Move
from game.match3.record import to_record
from game.match3.stage_file import load_stage
from game.profile.save import read_save
from game.routing import links
from game.tools.browser.plays import HURRY, follow, play_to_the_end, tap
from game.tools.commands.stage_argument import journey_stages
from tests.waiting import eventually

BLOCKED_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
});"""


def stage(number):
    return load_stage(STAGES / f"stage_{number:03}.json")


def widget(snapshot, widget_id):
    return next(each for each in snapshot["widgets"] if each["id"] == widget_id)


def play_by_taps(game, moves):
    for first, second in moves:
        row, column = first
        if second != first and game.snapshot()["board"]["cells"][row][column] in SPECIALS:
            game.swipe(first, second)  # a tap would fire it
        else:
            for cell in dict.fromkeys((first, second)):
                game.tap_cell(cell)
        game.wait_for()


def assert_accessible(game):
    results = Axe().run(game.page)
    assert not results.violations_count, results.generate_report()


def test_a_player_wins_a_stage_reloads_and_finds_it_cleared(open_game, our_addresses):
    game = open_game(init_script=HURRY)
    assert game.wait_for("menu")["title"] == "Pho Logic"
    assert game.page.evaluate("phoLogic.audioState()") == "locked"
    assert tap(game, "play", "pause", "map", "side_road")["screen"] == "map"
    game.page.wait_for_function("phoLogic.audioState() === 'running'")
    assert "star" not in widget(game.snapshot(), "stage_1")["label"]
    tap(game, "stage_1")
    while play_to_the_end(game)["screen"] == "lost":
        tap(game, "retry")
    game.reload()
    game.wait_for("menu")
    assert "star" in widget(tap(game, "play", "side_road"), "stage_1")["label"]
    game.page.go_back()
    game.wait_for("menu")
    assert [address for address in game.requests if not address.startswith(our_addresses)] == []


def test_an_invalid_swap_a_booster_and_a_reload_in_the_middle_of_a_stage(open_game):
    game, model = open_game("stage=7&seed=42", init_script=HURRY), Game(stage(7), 42)
    assert game.wait_for("stage")["board"]["cells"] == model.board
    tiles = model.tiles()
    swaps = (Move((row, column), (row + 1, column)) for row, column in tiles if (row + 1, column) in tiles)
    game.swipe(*next(swap for swap in swaps if not model.is_legal(swap)))
    board = game.wait_for()["board"]
    assert (board["cells"], board["moves_left"]) == (model.board, model.moves_left)

    belt = widget(tap(game, "pause", "free_boost", "resume"), f"booster_{FIRECRACKER}")["label"]
    game.drag(game.widget_centre(f"booster_{FIRECRACKER}"), game.cell_centre(min(tiles)))
    model.place_booster(FIRECRACKER, min(tiles))
    assert widget(game.wait_for(), f"booster_{FIRECRACKER}")["label"] != belt
    move = model.legal_moves()[0]
    game.swipe(*move)
    model.play(move)
    game.wait_for(busy=None)
    game.page.wait_for_function("left => phoLogic.snapshot().board.moves_left === left", arg=model.moves_left)
    game.reload()
    board = game.wait_for("stage")["board"]
    assert (board["cells"], board["moves_left"], board["score"]) == (model.board, model.moves_left, model.score)


@pytest.mark.slow
def test_a_seed_gives_the_desktops_game_and_the_last_boss_leads_back_to_the_road(open_game):
    game = open_game(init_script=HURRY, reduced_motion=True)
    *_, before_last, last = (each.number for each in journey_stages())
    for number in (before_last, last):
        games = (play_out(stage(number), seed, greedy_move) for seed in range(1000))
        wins = islice((each for each in games if each.status == "won"), 8)
        model = min(wins, key=lambda each: each.turns_played)
        follow(game, f"stage={number}&seed={model.seed}", "stage")
        play_by_taps(game, model.actions)
        won = game.wait_for("won")
        assert (won["board"]["cells"], won["board"]["score"]) == (model.board, model.score)
    assert "star" in widget(tap(game, "next"), f"stage_{last}")["label"]


@pytest.mark.slow
def test_a_stage_is_won_by_keys_alone_and_axe_finds_nothing_on_the_way(open_game):
    game = open_game(viewport=(1366, 768), touch=False, locale="vi-VN", init_script=HURRY, reduced_motion=True)
    keys = game.page.keyboard

    def choose(widget_id):
        assert_accessible(game)
        for _ in range(20):
            if game.wait_for()["focus"] == widget_id:
                keys.press("Enter")
                return game.wait_for()
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {widget_id}")

    for widget_id in ("settings", "close", "play"):
        choose(widget_id)
    assert_accessible(game)
    while (now := game.wait_for())["screen"] != "won":
        if now["screen"] == "lost":
            choose("retry")
        keys.press("h")
        board = game.wait_for()["board"]
        first, second = board["hint"]
        for start, end, shift in ((board["cursor"], first, ""), (first, second, "Shift+")):
            down, across = end[0] - start[0], end[1] - start[1]
            for arrow in ["Down"] * down + ["Up"] * -down + ["Right"] * across + ["Left"] * -across:
                keys.press(f"{shift}Arrow{arrow}")
    assert now["language"] == game.page.evaluate("document.documentElement.lang") == "vi"
    assert choose("next")["title"] == "Ngõ Đèn Ông Sao"  # where the first stall lights up
    assert choose("play")["title"].startswith("Ngõ Đèn Ông Sao 2")


@pytest.mark.slow
def test_a_stage_is_made_rated_shared_and_won_in_a_fresh_browser(open_game):
    name = "<i>Góc phố</i>"
    author = open_game(init_script=HURRY)
    author.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    author.wait_for()
    tap(author, "show_all", "workshop", "new")
    author.swipe((0, 0), (0, 1))
    tap(author, "rename")
    author.page.get_by_role("textbox").fill(name)
    author.page.keyboard.press("Enter")
    tap(author, "dishes", "target_5_less", "target_5_less", "target_5_less", "close", "rate")
    author.page.wait_for_function("phoLogic.snapshot().texts.some((text) => text.includes('%'))")
    author.page.evaluate("navigator.clipboard.writeText('')")  # all tests share it
    tap(author, "share")
    link = eventually(lambda: author.page.evaluate("navigator.clipboard.readText()"))
    author.page.close()

    friend = open_game(link.partition("#")[2], init_script=HURRY)
    opened = friend.wait_for("stage")
    assert (opened["title"], opened["board"]["cells"][0][:2]) == (name, [VOID, VOID])
    assert friend.page.locator("i:not(:empty)").count() == 0
    assert play_to_the_end(friend)["screen"] == "won"


@pytest.mark.slow
def test_a_replay_made_on_the_desktop_ends_the_same_and_blocked_storage_is_told(open_game):
    model = play_out(stage(1), 5, greedy_move)
    game = open_game(f"replay={links.pack(to_record(model))}", init_script=BLOCKED_STORAGE + HURRY)
    ended = game.wait_for("won")["board"]
    assert (ended["cells"], ended["score"]) == (model.board, model.score)
    assert Words("en")("save.not_kept") in tap(game, "map")["texts"]
    assert tap(game, "play")["screen"] == "stage"


@pytest.mark.slow
def test_two_tabs_on_one_draft_ctrl_z_and_the_offer_of_a_backup(open_game):
    refusal = "navigator.storage.persist = async () => false;"
    older = open_game("workshop", touch=False, reduced_motion=True, init_script=refusal)
    older.wait_for()
    tap(older, "new")
    older.page.wait_for_function("location.hash.startsWith('#editor=')")
    newer = open_game(older.page.url.partition("#")[2], touch=False, context=older.page.context)
    newer.wait_for("editor")
    newer.tap_cell((0, 0))
    newer.tap_cell((0, 1))
    newer.page.keyboard.press("Control+z")
    first_row = "row => String(phoLogic.snapshot().board.cells[0].slice(0, 2)) === String(row)"
    newer.page.wait_for_function(first_row, arg=[VOID, 0])
    newer.page.close()
    older.page.wait_for_function(first_row, arg=[VOID, 0])

    older.wait_for()
    tap(older, "back", "back", "backup")
    with older.page.expect_download() as download:
        older.tap("export_save")
    assert len(read_save(download.value.path().read_bytes(), "").drafts) == 1
