import json
from dataclasses import replace
from functools import partial

import pytest

from game.cards.economy import economy
from game.host.storage import StorageError
from game.match3.pieces import FIRECRACKER
from game.profile import boosters, drafts, progress, unfinished
from game.profile.holdings import KeptDeck, earn
from game.profile.keeper import Keeper
from game.profile.local_account import LocalAccount
from game.profile.save import MAX_SAVE_BYTES, KeptDuel, Save
from game.rewards.events import DailySolved, DuelFinished, EndlessScored, StageFinished


def today():
    return "2026-09-25"


class Storage(dict):
    full = blocked = False

    def read(self, key):
        if self.blocked:
            raise StorageError("blocked")
        return self.get(key)

    def write(self, key, text):
        if self.full or self.blocked:
            raise StorageError("full")
        self[key] = text


def win(stage):
    return partial(progress.record, event=StageFinished(stage, 2, 100), today=today())


@pytest.fixture
def storage():
    return Storage()


def test_two_tabs_never_erase_each_others_progress(storage):
    first, second = Keeper(storage, today), Keeper(storage, today)
    first.change(win("one"))
    second.change(win("two"))
    assert set(Keeper(storage, today).save.stages) == {"one", "two"}


def test_two_tabs_spend_a_booster_and_a_packs_coins_once(storage):
    Keeper(storage, today).change(
        lambda save: replace(save, boosters={FIRECRACKER: 1}, mantimon=earn(save.mantimon, 100))
    )
    first, second = Keeper(storage, today), Keeper(storage, today)
    first.commit(partial(boosters.spend, kind=FIRECRACKER))
    with pytest.raises(boosters.BoosterError):
        second.commit(partial(boosters.spend, kind=FIRECRACKER))
    answers = [LocalAccount(tab, lambda: 1).buy_pack("night_market") for tab in (first, second)]
    assert [answer.refusal and answer.refusal.reason for answer in answers] == [None, "coins"]


def test_a_duel_that_ends_in_two_tabs_pays_once_and_does_not_come_back():
    save, duel = Save(), KeptDuel("key", {}, {})
    for _ in range(2):
        save = progress.settle_duel(
            unfinished.keep_duel(save, "duel", duel), "key", DuelFinished("easy", "won"), today()
        )
    assert (save.mantimon.coins, save.duels) == (economy().duel_win["easy"], {})


def test_a_damaged_save_is_set_aside_and_the_last_good_one_is_used(storage):
    Keeper(storage, today).change(win("one"))
    for number, rubbish in enumerate(("{cut", "[]"), 1):
        storage["save"] = rubbish
        keeper = Keeper(storage, today)
        assert (list(keeper.save.stages), keeper.notices) == (["one"], ["restored"])
        assert storage[f"save.damaged-{number}"] == rubbish


def test_a_newer_save_is_left_untouched(storage):
    storage["save"] = newer = '{"game": "pho-logic", "version": 99}'
    keeper = Keeper(storage, today)
    keeper.change(win("one"))
    assert (storage, keeper.notices, list(keeper.save.stages)) == ({"save": newer}, ["newer"], ["one"])


def test_what_a_full_storage_refused_goes_out_with_the_next_write(storage):
    keeper, storage.full = Keeper(storage, today), True
    keeper.change(win("one"))
    assert (keeper.notices, keeper.is_kept) == (["not_kept"], False)
    storage.full = False
    keeper.change(win("two"))
    assert set(Keeper(storage, today).save.stages) == {"one", "two"}


def test_with_blocked_storage_everything_works_in_memory(storage):
    storage.blocked = True
    account = LocalAccount(keeper := Keeper(storage, today), lambda: 1)
    account.take_starter("fire", "Mine")
    assert (account.buy_pack("night_market").refusal, keeper.notices) == (None, ["not_kept"])


def test_a_clock_that_is_set_back_neither_pays_again_nor_stops_the_free_boost():
    save = progress.record(boosters.claim(Save(), now=10**6), DailySolved("2026-09-25", 1, 1), today())
    assert progress.record(save, DailySolved("2026-09-24", 3, 9), today()) == save
    assert boosters.wait_left(boosters.follow_clock(save, now=0), now=boosters.free_boost().wait) == 0


def test_a_save_that_would_be_too_large_to_read_is_never_written(storage):
    keeper = Keeper(storage, today)
    keeper.change(win("one"))
    for number in range(2):
        keeper.change(partial(drafts.keep_draft, key=str(number), draft={"name": "x" * (MAX_SAVE_BYTES * 2 // 3)}))
    assert (keeper.notices, list(Keeper(storage, today).save.drafts)) == (["not_kept"], ["0"])
    keeper.change(partial(drafts.drop_draft, key="0"))
    assert (keeper.is_kept, list(Keeper(storage, today).save.drafts)) == (True, ["1"])


@pytest.mark.parametrize(
    "change",
    [
        partial(progress.record, event=EndlessScored(2**60), today=today()),
        partial(drafts.keep_draft, key="deep", draft=json.loads('{"a":' * 20 + "1" + "}" * 20)),
        lambda save: replace(
            save, mantimon=replace(save.mantimon, decks={"a": KeptDeck("a", "quick", {"ember": 1000})})
        ),
    ],
)
def test_a_change_that_could_not_be_read_back_is_refused_and_holds_up_no_other(storage, change):
    keeper = Keeper(storage, today)
    with pytest.raises(StorageError):
        keeper.commit(change)
    keeper.change(change)
    keeper.change(win("one"))
    assert (keeper.notices, Keeper(storage, today).save) == (["refused"], win("one")(Save()))
