"""A server that was given a pack."""

from game.cards.actions import action_to_json
from game.cards.deck_text import deck_from_file
from game.cards.fingerprint import fingerprint
from game.cards.puzzles import puzzles
from game.cards.solver import solve
from tests.packs.authors import installed
from tests.server.fixtures import SeededInstance
from tests.server.players import Player, play_out, refusal


def test_it_sells_and_referees_the_packs_cards_and_keeps_them_while_the_pack_is_away(hue, tmp_path):
    class WithPack(SeededInstance):
        def command(self):
            return (*super().command(), "--content", hue)

    with installed(hue), WithPack(tmp_path) as server:
        player, deck = Player(server.url).connect(), deck_from_file((hue / "deck.txt").read_bytes()).cards
        assert player.get("/api/server")["content"] == fingerprint()
        assert "not_owned" in player.join(deck=deck, ai="easy")["details"]["reasons"]
        pulls = player.call("POST", "/api/packs/hue.cards/buy", {"id": "one"}).json()["pulls"]
        assert pulls and all(pull["card"].startswith("hue.") for pull in pulls)
        line = [action_to_json(action) for action in solve(puzzles()["hue.more_string"])]
        assert player.call("POST", "/api/puzzles/hue.more_string/solve", {"actions": line}).json()["reward"]
        assert player.call("PUT", "/api/decks/k", {"name": "Kites", "format": "quick", "cards": deck}).ok
        assert player.join(deck={"hue.paper_kite": 2, "wood_energy": 28}, ai="hard")["ok"]
        play_out(player.reach())
        before = player.get("/api/me"), player.get("/api/decks"), player.get("/api/collection")
        player.disconnect()

    with SeededInstance(tmp_path) as server:
        player = Player(server.url, token=player.token)
        assert (player.get("/api/me"), player.get("/api/decks"), player.get("/api/collection")) == before
        assert refusal(player.call("POST", "/api/packs/hue.cards/buy", {"id": "two"})) == "not_found"
