"""Ratings, pairing, what a duel may pay, and the boards."""

import datetime
import json
import time

import pytest

from game.cards.economy import economy
from game.core.chance import Chance
from game.core.checked import Field
from game.match3.bots import greedy_move, play_out
from game.match3.daily import daily_puzzle
from game.match3.game import Game
from game.match3.pieces import SPECIALS
from game.match3.record import from_record, to_record
from game.play.night_run import daily_run
from game.run.run import Run
from game.run.saving import record_json
from game.server.boards import records
from game.server.boards.boards import is_open
from game.server.duels.pairing import Place, pairs
from game.server.duels.settling import FIRST_PAID_TURN, MOST_COINS_A_DAY, MOST_RANKED_MEETINGS
from game.server.refusals import RefusalError
from tests.server.players import PASSWORD, befriend, call, concede, idle_until_turn, meet, refusal

DAY = "2026-10-01"


def paired(now, *places):
    line = [Place(since, name, "quick", rating) for name, since, rating in places]
    return [first.account + second.account for first, second in pairs(line, now)]


def test_whoever_has_waited_longest_gets_the_nearest_rating_in_a_window_that_widens():
    assert paired(3, ("a", 0, 1000), ("b", 1, 1100), ("c", 2, 1010)) == ["ac"]
    assert [paired(now, ("a", 0, 1000), ("b", 1, 1400)) for now in (1, 9.9, 10)] == [[], [], ["ab"]]
    assert [paired(now, ("a", 0, 1000), ("b", 1, 9000)) for now in (29, 30)] == [[], ["ab"]]
    assert paired(1, ("a", 0, 2000), ("b", 1, 1000), ("c", 1, 1050)) == ["bc"]
    assert list(pairs([Place(0, "a", "quick", 1000), Place(0, "b", "classic", 1000)], 99)) == []


def test_a_ranked_duel_moves_both_ratings_and_lists_the_account_but_not_the_guest(site, new_player):
    guest, member = meet(new_player(site.first, way="guest").connect(), new_player(site.second).connect())
    assert member.found["ratings"] == [1000, 1000]
    lost, won = concede(member, guest)
    assert won["rating"] - won["rating_change"] == lost["rating"] - lost["rating_change"] == 1000
    assert won["rating"] > 1000 > lost["rating"] == member.get("/api/matches")[0]["rating"]
    assert [member.get("/api/me")[key] for key in ("rating", "ranked")] == [lost["rating"], 1]
    board = member.get("/api/boards/ranked")
    assert board["you"] == board["top"][board["you"]["place"] - 1]
    assert guest.get("/api/boards/ranked")["you"] == {
        "place": None,
        "name": guest.name,
        "score": won["rating"],
        "count": 1,
    }
    assert guest.name not in [row["name"] for row in board["top"]]
    guest.call("POST", "/api/auth/claim", {"name": guest.name, "password": PASSWORD})
    public = call(site.first.url, "GET", "/api/boards/ranked").json()
    names = [row["name"] for row in public["top"]]
    assert public["you"] is None and names.index(guest.name) < names.index(member.name)


def test_players_far_apart_meet_only_after_waiting(site, pair, sql):
    strong, new = pair
    own = {"id": strong.get("/api/me")["id"]}
    sql(site.first, "INSERT INTO ratings VALUES (:id, 1000, 1, 40000, 9)", **own)
    strong.join()
    sql(site.first, "UPDATE tickets SET created_at = created_at + 7200 WHERE account_id = :id", **own)
    assert new.join()["match"] is None
    sql(site.first, "UPDATE tickets SET created_at = 0 WHERE account_id = :id", **own)
    assert new.reach().found["ratings"] == [40000, 1000]


def test_two_who_agree_to_resign_earn_no_coins_and_soon_no_rating(pair, site, sql):
    loser, winner = pair
    endings = [concede(*befriend(*pair))[1]]
    for _ in range(MOST_RANKED_MEETINGS + 1):
        loser.join()
        sql(site.first, "UPDATE tickets SET created_at = 1 WHERE account_id = :id", id=loser.get("/api/me")["id"])
        endings.append(concede(*meet(*pair))[1])
    assert [ending["unpaid"] for ending in endings] == ["friendly", *["early"] * MOST_RANKED_MEETINGS, "repeat"]
    account = winner.get("/api/me")
    assert (account["coins"], account["ranked"]) == (economy().starting_coins, MOST_RANKED_MEETINGS)


@pytest.mark.parametrize(("days_ago", "coins", "unpaid"), [(0, 7, "limit"), (1, economy().duel_win["online"], None)])
def test_duels_pay_only_so_much_in_a_day(server, new_player, sql, days_ago, coins, unpaid):
    loser, winner = meet(new_player(server).connect(), new_player(server).connect())
    idle_until_turn(FIRST_PAID_TURN, loser, winner)
    day = int(time.time() // 86400) - days_ago
    spent = f"UPDATE accounts SET earned = {MOST_COINS_A_DAY - 7}, earned_on = {day} WHERE name = :name"
    sql(server, spent, name=winner.name)
    _, won = concede(loser, winner)
    passed_midnight = time.time() // 86400 > day + days_ago
    assert (won["coins"], won["unpaid"]) == (coins, unpaid) or passed_midnight
    assert won["balance"] == economy().starting_coins + won["coins"]


def solved(date):
    return play_out(*daily_puzzle(date), greedy_move)


def run_on(date, stops):
    """By any legal actions, with as many tries as that takes."""
    link, chance = daily_run(date), Chance(1)
    while True:
        run = Run(link.seed, link.level, [link.guest], teaches=link.teaches)
        while not run.is_over and run.stops_passed < stops:
            run.apply(chance.choice(run.legal_actions()))
        if run.stops_passed == stops:
            return run


def verdict(game, record, date=DAY):
    try:
        return records.judge(game, date, json.dumps({"record": record}).encode())
    except RefusalError as error:
        return error.code


def test_a_puzzle_counts_only_if_its_own_deal_is_won_by_swaps_alone():
    game = solved(DAY)
    record = to_record(game)
    resumed = to_record(from_record(Field(record, "save")))
    assert verdict("puzzle", record) == verdict("puzzle", resumed) == (game.score, game.turns_played)
    helped = Game(*daily_puzzle(DAY))
    while helped.status == "playing":
        helped.place_booster(SPECIALS[0], helped.legal_moves()[0].first)
        helped.play(greedy_move(helped, Chance(1)))
    assert helped.status == "won" and verdict("puzzle", to_record(helped)) == "bad_record"
    for actions in (record["actions"][:-3], record["actions"] + "00r", "00r" * 101, "zzz", None, 7):
        assert verdict("puzzle", record | {"actions": actions}) == "bad_record"
    assert verdict("puzzle", record, "2026-10-02") == verdict("puzzle", {}) == "bad_record"
    for change in ({"version": 1}, {"seed": "1"}, {"stage": record["stage"] | {"moves": 99}}):
        assert verdict("puzzle", record | change) == "other_edition"
    assert verdict("puzzle", record | {"headStart": 2, "position": {"score": 10**9}}).score == game.score


def test_a_run_counts_only_if_it_is_the_days_and_plays_within_the_budget(monkeypatch):
    run = run_on(DAY, 2)
    record = record_json(run)
    assert verdict("run", record) == (2, run.tally.swaps)
    changes = {"seed": "1", "level": 2, "pool": ["iron_horse"], "teaches": True}
    for change in (*changes.items(), *(("actions", each) for each in ([], ["g0"], [7], "t0", ["t0"] * 3001))):
        assert verdict("run", record | dict([change])) == "bad_record"
    assert verdict("run", record | {"edition": "0"}) == "other_edition"
    monkeypatch.setattr(records, "BUDGET_SECONDS", -1)
    assert verdict("run", record) == "bad_record"


def test_a_board_is_open_from_the_days_first_midnight_until_a_day_after_its_last():
    moments = "2026-09-30 09:59Z", "2026-09-30 10:00Z", "2026-10-03 11:59Z", "2026-10-03 12:00Z"
    times = [datetime.datetime.fromisoformat(moment).timestamp() for moment in moments]
    assert [is_open(datetime.date.fromisoformat(DAY), now) for now in times] == [False, True, True, False]


def test_the_daily_boards_keep_each_accounts_best_in_order(site, new_player):
    today = datetime.datetime.now(datetime.UTC).date().isoformat()
    first, second, guest = new_player(site.first), new_player(site.second), new_player(site.first, way="guest")

    def post(player, game, record, date=today):
        return player.call("POST", f"/api/boards/{game}/{date}", {"record": record})

    game = solved(today)
    early, late = (post(player, "puzzle", to_record(game)).json()["you"] for player in (first, second))
    assert (early["score"], early["count"], late["place"]) == (game.score, game.turns_played, early["place"] + 1)
    assert post(first, "puzzle", to_record(game)).json()["you"] == early
    assert refusal(post(guest, "puzzle", to_record(game))) == "account_needed"
    assert refusal(post(first, "puzzle", to_record(solved(DAY)), DAY)) == "board_closed"
    assert refusal(post(first, "run", to_record(game))) == "other_edition"

    short, long = (record_json(run_on(today, stops)) for stops in (1, 2))
    assert [post(second, "run", record).json()["you"]["score"] for record in (short, long, short)] == [1, 2, 2]
    board = post(first, "run", short).json()
    ours = [row for row in board["top"] if row["name"] in (first.name, second.name)]
    assert ours == [second.get(f"/api/boards/run/{today}")["you"], board["you"]]
    assert call(site.first.url, "GET", f"/api/boards/run/{DAY}").json() == {"top": [], "you": None}
