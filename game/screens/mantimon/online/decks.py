"""The decks that are offered for a ranked duel, and the many more for a friendly one."""

from dataclasses import replace

from game.screens.mantimon.deck_choice import DeckPicker, Offer, lent_offers, own_offer, own_offers, usual_offer
from game.screens.mantimon.online.stall import OnlineStall


def _without_twins(offers: list[Offer], others: list[Offer]) -> list[Offer]:
    return offers + [other for other in others if all(other.cards != offer.cards for offer in offers)]


def ranked_offer(stall: OnlineStall) -> Offer:
    setup = stall.setup
    lent = (offer for offer in lent_offers(stall, setup.format) if offer.id == setup.decks[0])
    return next(lent, None) or usual_offer(stall, setup.format)


def pick_ranked(stall: OnlineStall) -> None:
    def take(offer: Offer) -> None:
        stall.set_up(decks=("" if offer.key else offer.id, stall.setup.decks[1]))
        if offer.key:
            stall.account.choose_deck(offer.key)

    offers = _without_twins(own_offers(stall, stall.setup.format), lent_offers(stall, stall.setup.format))
    stall.director.open(DeckPicker(stall, offers, ranked_offer(stall), take))


def _friendly_offers(stall: OnlineStall, format_id: str) -> list[Offer]:
    """Those of the save on this device come first. Nobody need own their cards."""
    here, words = stall.keeper.save.mantimon.decks, stall.ui.words
    local = [
        replace(own_offer(stall, key, deck, any_cards=True), id=f"local_{key}", note=words("online.local_deck"))
        for key, deck in here.items()
        if deck.format == format_id
    ]
    decks = stall.holdings.decks if stall.account.person.name else {}
    own = [own_offer(stall, key, deck, any_cards=True) for key, deck in decks.items() if deck.format == format_id]
    return local + _without_twins(own, lent_offers(stall, format_id))


def friendly_offer(stall: OnlineStall, format_id: str) -> Offer:
    """A lent deck that was chosen before signing in is then the account's own copy of it."""
    ready = [offer for offer in _friendly_offers(stall, format_id) if not offer.problem]
    by_id = {offer.id: offer for offer in (*ready, *lent_offers(stall, format_id))}
    wanted = stall.setup.decks[1], f"deck_{stall.holdings.deck}", f"local_{stall.keeper.save.mantimon.deck}", *by_id
    chosen = next(by_id[each] for each in wanted if each in by_id)
    return chosen if chosen in ready else next((offer for offer in ready if offer.cards == chosen.cards), chosen)


def pick_friendly(stall: OnlineStall, format_id: str) -> None:
    def take(offer: Offer) -> None:
        stall.set_up(decks=(stall.setup.decks[0], offer.id))

    offers = _friendly_offers(stall, format_id)
    stall.director.open(DeckPicker(stall, offers, friendly_offer(stall, format_id), take))
