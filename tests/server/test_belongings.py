from dataclasses import replace
from functools import partial

import pytest

from game.cards.actions import action_to_json
from game.cards.catalogue import catalogue
from game.cards.crafting import order_for, price_of
from game.cards.economy import economy
from game.cards.filling import complete_deck
from game.cards.formats import formats
from game.cards.packs import packs
from game.cards.puzzles import puzzles
from game.cards.solver import solve
from game.server.accounts.decks import MOST_DECKS, check_deck
from game.server.refusals import RefusalError
from tests.server.players import call, refusal

BUY = "/api/packs/night_market/buy"
DECK = {"name": "Lửa", "format": "quick", "cards": {"lan_cub": 2}}


def test_twenty_purchases_at_once_with_coins_for_one_buy_one_pack(site, new_player, at_once):
    player = new_player(site.first)
    before = player.get("/api/collection")
    urls = [site.first.url, site.second.url] * 10
    answers = at_once([partial(call, url, "POST", BUY, {"id": f"n{n}"}, player.token) for n, url in enumerate(urls)])
    (bought,) = [answer.json() for answer in answers if answer.ok]
    assert {refusal(answer) for answer in answers if not answer.ok} == {"not_enough_coins"}
    after = player.get("/api/me")
    spares = [pull["coins"] for pull in bought["pulls"] if pull["coins"]]
    assert (after["coins"], after["statistics"]["packs"]) == (sum(spares), 1)
    assert sum(after["cards"].values()) == sum(before["cards"].values()) + 5 - len(spares)


def test_a_purchase_that_is_sent_again_is_paid_once(site, new_player):
    player = new_player(site.first)
    first = player.call("POST", BUY, {"id": "a"})
    after_the_first = player.get("/api/me")
    again = call(site.second.url, "POST", BUY, {"id": "a"}, player.token)
    assert (first.ok, again.ok, len(first.json()["pulls"]), after_the_first["statistics"]["packs"]) == (
        True,
        True,
        5,
        1,
    )
    assert (again.json(), player.get("/api/me")) == (first.json(), after_the_first)
    assert refusal(player.call("POST", BUY, {"id": "b"})) == "not_enough_coins"


def test_decks_are_kept_replaced_and_deleted_by_their_owner_alone(site, new_player):
    owner, other = new_player(site.first), new_player(site.second)
    owner.call("PUT", "/api/decks/mine", DECK)
    owner.call("PUT", "/api/decks/mine", DECK | {"name": "Hỏa"})
    assert refusal(other.call("DELETE", "/api/decks/mine")) == "not_found"
    other.call("PUT", "/api/decks/mine", DECK)
    assert owner.get("/api/decks")[5:] == [DECK | {"id": "mine", "name": "Hỏa", "revision": 3}]
    assert owner.call("DELETE", "/api/decks/mine").ok
    assert [len(player.get("/api/decks")) for player in (owner, other)] == [5, 6]


def test_a_bad_deck_and_one_too_many_are_refused(server, new_player):
    player = new_player(server)
    for wrong in ({"cards": {"kite": 1}}, {"cards": {"lan_cub": -1}}, {"format": "blitz"}, {"name": "x" * 25}):
        assert refusal(player.call("PUT", "/api/decks/a", DECK | wrong)) == "invalid"
    answers = [player.call("PUT", f"/api/decks/{number}", DECK) for number in range(MOST_DECKS - 5 + 1)]
    assert refusal(answers[-1]) == "too_many_decks" and len(player.get("/api/decks")) == MOST_DECKS


def test_a_puzzle_pays_once_and_only_for_a_solution(site, new_player, at_once):
    player, line = new_player(site.first), [action_to_json(action) for action in solve(puzzles()["growing_up"])]
    send = partial(player.call, "POST", "/api/puzzles/growing_up/solve")
    for wrong in (line[:1], [{"kind": "win"}], []):
        assert refusal(send({"actions": wrong})) == "not_solved"
    rewards = [answer.json()["reward"] for answer in at_once([partial(send, {"actions": line})] * 4)]
    assert sorted(rewards) == [0, 0, 0, economy().puzzle["easy"]]
    assert player.get("/api/me")["puzzles"] == ["growing_up"]


def test_the_cards_packs_and_puzzles_are_public_and_the_rest_is_not(server):
    for what, content in {"cards": catalogue(), "packs": packs(), "puzzles": puzzles()}.items():
        assert [each["id"] for each in call(server.url, "GET", f"/api/{what}").json()] == list(content)
    for what in ("me", "collection", "decks", "matches", "matchmaking"):
        assert refusal(call(server.url, "GET", f"/api/{what}", token="made-up")) == "signed_out"


def test_a_wrapper_is_bought_by_its_own_id_and_is_listed_with_its_lean(server, new_player):
    player = new_player(server)
    listed = next(pack for pack in player.get("/api/packs") if pack["id"] == "night_market_water")
    pulls = player.call("POST", "/api/packs/night_market_water/buy", {"id": "a"}).json()["pulls"]
    assert sum(catalogue()[pull["card"]].element == "water" for pull in pulls) >= listed["lean"]["sure"] > 0


def test_the_same_craft_sent_many_times_at_once_is_made_and_paid_once(site, new_player, at_once):
    player = new_player(site.first)
    before = player.get("/api/collection")
    order = order_for({"iced_tea": before["cards"].get("iced_tea", 0) + 1}, before["cards"], [])
    urls = [site.first.url, site.second.url] * 5
    answers = at_once([partial(call, url, "POST", "/api/craft", order._asdict(), player.token) for url in urls])
    after = {"coins": before["coins"] - order.coins, "cards": before["cards"] | order.cards}
    assert order.coins > 0 and [answer.json() for answer in answers] == [after] * 10
    assert player.get("/api/collection") == after


def test_crafting_takes_only_true_spares_at_the_true_price(server, new_player):
    player = new_player(server)

    def craft(wanted, **changes):
        order = order_for(wanted, player.get("/api/collection")["cards"], [])
        return player.call("POST", "/api/craft", order._asdict() | changes)

    assert craft({"lan_cub": 4}).ok
    player.call("PUT", "/api/decks/cubs", DECK | {"cards": {"lan_cub": 4}})
    before, tea = player.get("/api/collection"), {"iced_tea": player.get("/api/me")["cards"].get("iced_tea", 0) + 1}
    assert refusal(craft(tea)) == refusal(craft(tea, spares={}, coins=-5)) == "order_changed"
    assert refusal(craft(tea, spares={"lan_cub": -1})) == refusal(craft(tea, cards={"kite": 1})) == "invalid"
    assert refusal(craft({"lord_whale": 2}, spares={}, coins=price_of({"lord_whale": 2}))) == "not_enough_coins"
    assert player.get("/api/collection") == before
    player.call("DELETE", "/api/decks/cubs")
    assert craft(tea).json() == {"coins": before["coins"], "cards": before["cards"] | tea | {"lan_cub": 2}}


def test_a_deck_that_a_changed_rule_refuses_is_told_what_it_needs():
    deck = complete_deck({"lan_cub": 2, "bowl_carp": 2}, formats()["quick"])
    check_deck(deck, formats()["quick"], deck)
    with pytest.raises(RefusalError) as refused:
        check_deck(deck, replace(formats()["quick"], deck_size=40), deck)
    assert refused.value.details == {"reasons": ["too_few"], "needs": ["The deck has 30 of its 40 cards."]}
