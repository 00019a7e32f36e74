"""What is on offer at the start, after a fight, in a shop and at a rest."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, get_args

from game.core.chance import Chance
from game.run.content import Content
from game.run.model import TEAM_SIZE, Charm, Creature, Rank, Rarity
from game.run.party import Party
from game.run.street import shuffled

OfferKind = Literal["start", "creature", "evolve", "train", "charm", "heal", "choice"]
OFFER_KINDS: tuple[OfferKind, ...] = get_args(OfferKind)

CHOICES = 3
MOST_OFFERS = 6
ODDS: dict[str, dict[Rarity, int]] = {
    "fight": {"common": 6, "uncommon": 3},
    "shop": {"common": 3, "uncommon": 3, "rare": 3},
    "elite": {"uncommon": 1, "rare": 4},
    "boss": {"boss": 1},
}
FAMILY_PULL = 2  # a charm is this many times as likely if the party has something of its family


class Offer(NamedTuple):
    kind: OfferKind
    id: str = ""  # of the creature that starts, joins or is evolved into, or of the charm
    companion: str = ""  # who starts with it
    amount: int = 0  # the percentage that it heals
    price: int = 0
    is_sold: bool = False
    gift: str = ""  # a charm that the creature brings


def first_choice(content: Content, pool: Sequence[str], chance: Chance) -> list[Offer]:
    """Three of the starters, which are the same for everyone, and one more if the pool has any other."""
    leaders = shuffled(content.tuning.starters, chance)[:CHOICES]
    offers = [start_offer(content, leader, chance) for leader in leaders]
    if owned := [each for each in content.leaders if each in pool and each not in content.tuning.starters]:
        offers.append(start_offer(content, chance.choice(owned), chance))
    return offers


def start_offer(content: Content, leader: str, chance: Chance) -> Offer:
    element = content.creatures[leader].element
    return Offer(
        "start", leader, chance.choice([x for x in content.leaders if content.creatures[x].element != element])
    )


def reward(content: Content, party: Party, night: int, rank: Rank, chance: Chance) -> list[Offer]:
    count = min(MOST_OFFERS, max(1, CHOICES + party.flat("offers")))
    if rank in ("elite", "boss"):
        return _charms(content, party, night, rank, count, chance) or [Offer("train")]
    if len(party.team) < TEAM_SIZE:
        return _with_gifts(content, party, _recruits(content, party, night, count, chance), chance)
    offers = _evolutions(content, party, night, chance)[:1] or [Offer("train")]
    if chance.below(2):
        offers += [Offer("creature", each.id) for each in _recruits(content, party, night, 1, chance)]
    return offers + _charms(content, party, night, "fight", count - len(offers), chance)


def shop(content: Content, party: Party, night: int, chance: Chance) -> list[Offer]:
    numbers = content.tuning.numbers
    offers = _charms(content, party, night, "shop", CHOICES, chance)
    offers += _evolutions(content, party, night, chance)[:1] or [Offer("train")]
    offers += [Offer("creature", each.id) for each in _recruits(content, party, night, 1, chance)]
    offers.append(Offer("heal", amount=numbers["shopHeal"]))
    kinds = [content.charms[each.id].rarity if each.kind == "charm" else each.kind for each in offers]
    return [offer._replace(price=numbers[f"{kind}Price"]) for offer, kind in zip(offers, kinds, strict=True)]


def rest(content: Content, party: Party) -> list[Offer]:
    percent = content.tuning.numbers["restHeal"] * max(0, 100 + party.flat("rest")) // 100
    return [Offer("heal", amount=min(100, percent)), Offer("train")]


def draw_charms(
    content: Content, party: Party, odds: dict[Rarity, int], count: int, chance: Chance, night: int = 1
) -> list[Charm]:
    left = _unheld(content, party, odds, night)
    families = {charm.family for charm in party.charms} | {member.creature.family for member in party.team}
    drawn = []
    for _ in range(min(count, len(left))):
        weights = [odds[charm.rarity] * (FAMILY_PULL if charm.family in families else 1) for charm in left]
        drawn.append(left.pop(chance.weighted(range(len(left)), weights)))
    return drawn


def _unheld(content: Content, party: Party, rarities: Collection[Rarity], night: int) -> list[Charm]:
    offered = [charm for charm in content.charms.values() if charm.rarity in rarities and night <= charm.last_night]
    return [charm for charm in offered if not party.has(charm.id)]


def _charms(content: Content, party: Party, night: int, source: str, count: int, chance: Chance) -> list[Offer]:
    return [Offer("charm", charm.id) for charm in draw_charms(content, party, ODDS[source], count, chance, night)]


def _with_gifts(content: Content, party: Party, recruits: Sequence[Creature], chance: Chance) -> list[Offer]:
    """Each brings a different common charm, of its own family if one is left, so that a build starts at once."""
    left, offers = shuffled(_unheld(content, party, ["common"], 1), chance), []
    for creature in recruits:
        gifts = ([charm for charm in left if charm.family == creature.family] or left)[:1]
        left = [charm for charm in left if charm not in gifts]
        offers.append(Offer("creature", creature.id, gift=gifts[0].id if gifts else ""))
    return offers


def _evolutions(content: Content, party: Party, night: int, chance: Chance) -> list[Offer]:
    """A second evolution has to wait for the second night."""
    forms = [form for member in party.team for form in content.evolutions(member.creature) if form.card.stage <= night]
    return [Offer("evolve", form.id) for form in shuffled(forms, chance)]


def _recruits(content: Content, party: Party, night: int, count: int, chance: Chance) -> list[Creature]:
    """Later nights bring stronger ones, and a full team gets no basic one. None is of a line that it has."""
    lines = {content.line_of(member.creature) for member in party.team}
    wanted = max(night - 1, len(party.team) == TEAM_SIZE)
    fitting = [each for each in content.creatures.values() if tier(each) == wanted]
    return shuffled([each for each in fitting if content.line_of(each) not in lines], chance)[:count]


def tier(creature: Creature) -> int:
    return 2 if creature.card.rarity == "legendary" else min(2, creature.card.stage)
