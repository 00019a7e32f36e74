"""What crosses between Python and the page: text, the storage, the date."""

import json

import pytest

from game.host.events import StorageChanged

TEXT = 'Phở bò 🍜 "</script>\\ \u2028\0'


@pytest.mark.parametrize("message", ['["announce", "Phở"]', ["poll"], '["constructor"]', "{"])
def test_the_page_answers_anything_but_a_known_request_in_ascii_json_with_an_error(probe, message):
    assert list(json.loads(probe.page.evaluate("(message) => phoLogic.bridge.request(message)", message))) == ["error"]


def test_any_text_is_stored_under_the_prefix_and_comes_back_the_same_in_ascii(probe):
    assert probe.run(f"host.storage.write('note', {TEXT!r}); host.storage.read('note')") == TEXT
    assert probe.page.evaluate("localStorage['pho-logic.note']") == TEXT
    assert probe.page.evaluate("""phoLogic.bridge.request('["read", "note"]')""").isascii()
    assert probe.run("host.storage.read('nothing')") is None


def test_half_a_character_in_the_storage_comes_back_as_a_replacement(probe):
    probe.page.evaluate(r"localStorage['pho-logic.note'] = 'a\ud83cb'; null")
    assert probe.run("host.storage.read('note')") == "a\ufffdb"


def test_a_full_storage_raises_and_keeps_what_it_had(probe):
    probe.run("host.storage.write('note', 'kept')")
    with pytest.raises(AssertionError, match=r"StorageError: .*Quota"):
        probe.run("host.storage.write('note', 'x' * 6_000_000)")
    assert probe.run("host.storage.read('note')") == "kept"


def test_only_our_own_keys_in_another_tab_are_news(probe, probe_url):
    with probe.page.context.new_page() as other:
        other.goto(probe_url + "other.html")
        other.evaluate("localStorage.theirs = 1; localStorage['pho-logic.note'] = 'new'")
        assert probe.events(at_least=1) == [StorageChanged()]


def test_the_date_is_the_players_own(probe):
    session = probe.page.context.new_cdp_session(probe.page)
    dates = []
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):  # 25 hours apart
        session.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        dates.append(probe.run("host.today()"))
    session.detach()
    assert dates == ["2026-09-26", "2026-09-25"]


def test_seeds_differ_and_fit_31_bits(probe):
    seeds = probe.run("[host.fresh_seed() for _ in range(40)]")
    assert len(set(seeds)) > 35
    assert all(0 <= seed < 2**31 for seed in seeds)
