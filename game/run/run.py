"""A run from its first choice to its end. An action takes effect at once, and returns the events that tell of it."""

from collections.abc import Iterable
from typing import Literal, get_args

from game.core.chance import MAX_STATE, Chance
from game.run import actions, lesson, losses, offers, turns
from game.run.actions import Action, Reason, Refused
from game.run.board import BLANK
from game.run.content import Content, shipped
from game.run.events import Event, Told
from game.run.fight import Fight
from game.run.gains import Gains, is_possible
from game.run.model import NIGHTS, TEAM_SIZE, Rival, Tale
from game.run.offers import Offer
from game.run.party import Party
from game.run.street import LANES, ROWS, Place, StopKind, lay_out
from game.run.summary import Tally

Scene = Literal["start", "street", "fight", "reward", "shop", "rest", "tale", "won", "lost"]
SCENES: tuple[Scene, ...] = get_args(Scene)
Purpose = Literal["start", "street", "fight", "offers", "tale"]

MAX_ACTIONS = 3000  # later ones are played but not listed


class Run:
    def __init__(
        self,
        seed: int,
        level: int = 1,
        pool: Iterable[str] = (),
        *,
        teaches: bool = False,
        content: Content | None = None,
    ) -> None:
        """`pool` is the ids of the cards that the player owns. One that `teaches` has the lesson as its first fight."""
        self.content = content = content or shipped()
        if not 1 <= level <= len(content.tuning.levels):
            raise ValueError(f"there is no level {level}")
        self.seed, self.level, self.teaches = seed & MAX_STATE, level, teaches
        self.edition = content.edition  # empty once the actions would no longer replay
        self.actions: list[Action] = []
        self.party = Party(content.tuning.levels[:level], content.tuning.numbers["startCoins"])
        self.night = 1
        self.path: list[int] = []  # the lane taken in each row of tonight's street
        self.trail: list[StopKind] = []  # each stop entered, on all nights
        self.heard: list[str] = []  # tales
        self.taught: list[lesson.Topic] = []
        self.tally = Tally()
        self.losses: losses.Losses = {}  # in the latest fight
        self.scene: Scene = "start"
        self.fight: Fight | None = None  # while it lasts, and after one that ended the run
        self.offers = offers.first_choice(content, list(pool), self._chance("start"))
        self.pool = [offer.id for offer in self.offers[offers.CHOICES :]]  # all of it that mattered
        self.street = lay_out(content, 1, self._chance("street"), ())
        if teaches:
            teacher = content.rival_ids(1, "lesson")[0]
            self.street = (tuple(place._replace(id=teacher) for place in self.street[0]), *self.street[1:])

    def _chance(self, purpose: Purpose) -> Chance:
        """Each stop has chance of its own, so that nothing done before it changes what it rolls."""
        lane = self.path[-1] if self.path else 0
        key = ((get_args(Purpose).index(purpose) * 10 + self.night) * 10 + len(self.path)) * 10 + lane
        return Chance(Chance(self.seed).state + key)

    @property
    def is_over(self) -> bool:
        return self.scene in ("won", "lost")

    @property
    def place(self) -> Place | None:
        """The stop that the party is at, or has just left."""
        return self.street[len(self.path) - 1][self.path[-1]] if self.path else None

    @property
    def ways(self) -> tuple[int, ...]:
        """The lanes of the next row that can be reached."""
        return self.place.onward if self.place else tuple(range(LANES))

    @property
    def stops_passed(self) -> int:
        return (self.night - 1) * ROWS + len(self.path) - (self.scene not in ("start", "street", "reward", "won"))

    @property
    def tale(self) -> Tale | None:
        return self.content.tales[self.place.id] if self.scene == "tale" and self.place else None

    @property
    def tip(self) -> lesson.Tip | None:
        is_lesson = self.fight and self.scene == "fight" and self.fight.rival.rank == "lesson"
        return lesson.tip(self.fight, self.taught) if self.fight and is_lesson else None

    @property
    def coins_for_leaving(self) -> int:
        return self.content.tuning.numbers["skipCoins"] * (self.scene == "reward")

    def rival_at(self, row: int, rival_id: str) -> Rival:
        """With the HP that it would have in this row of the street, at this level and with these charms."""
        rival = self.content.rivals[rival_id]
        if rival.rank == "lesson":  # so that a weakness can be taught with any team
            rival = rival._replace(weakness=self.party.team[1].creature.element)
        further = 100 + self.content.tuning.numbers["rowHp"] * row * (rival.rank != "boss")
        return rival._replace(hp=max(1, rival.hp * further * (100 + self.party.flat("rival_hp")) // 10_000))

    def price(self, number: int) -> int:
        return self.offers[number].price * max(0, 100 + self.party.flat("price")) // 100

    def targets(self, number: int) -> list[int]:
        """The places among which the player must choose: who trains, evolves, or makes room."""
        offer, team = self.offers[number], self.party.team
        if offer.kind == "evolve":
            before = self.content.creatures[offer.id].card.evolves_from
            return [place for place, member in enumerate(team) if member.creature.id == before]
        is_aimed = offer.kind == "train" or (offer.kind == "creature" and len(team) == TEAM_SIZE)
        return list(range(len(team))) if is_aimed else []

    def legal_actions(self) -> list[Action]:
        """Each swap once, from its upper or left cell."""
        places = range(len(self.party.team))
        if self.fight and self.scene == "fight":
            attacks = [actions.attack(place) for place in places if self.fight.can_attack(place)]
            return [*attacks, *map(actions.swap, self.fight.board.legal_moves())]
        found = [*map(actions.go, self.ways), actions.LEAVE, *map(actions.front, places)]
        for number in range(len(self.offers)):
            found += [actions.take(number, place) for place in self.targets(number)] or [actions.take(number)]
        return [action for action in found if not self.refusal(action)]

    def refusal(self, action: Action) -> Reason | None:
        team, fight = self.party.team, self.fight if self.scene == "fight" else None
        match action:
            case ("swap", (_, _, _, _)) if fight:
                return None if fight.board.is_legal(action.move) else "no_match"
            case ("attack", (place,)) if fight and 0 <= place < len(team):
                if fight.can_attack(place):
                    return None
                member = team[place]
                waiting: Reason = "spent" if fight.is_charged(place) else "hungry"
                return "fainted" if not member.hp else "asleep" if member.asleep else waiting
            case ("go", (lane,)) if self.scene == "street" and lane in self.ways:
                return None
            case ("front", (place,)) if self.scene in ("street", "tale") and 0 <= place < len(team):
                return "not_now" if place == self.party.front else None
            case ("leave", ()) if self.scene in ("reward", "shop"):
                return None
            case ("take", (number, *chosen)) if 0 <= number < len(self.offers):
                targets = self.targets(number)
                is_aimed = chosen in [[place] for place in targets] if targets else not chosen
                return self.offer_refusal(number) or (None if is_aimed else "whom")
        return "not_now"

    def offer_refusal(self, number: int) -> Reason | None:
        """Why it cannot be taken for any creature."""
        offer, party = self.offers[number], self.party
        if offer.is_sold or (offer.kind == "evolve" and not self.targets(number)):
            return "gone"
        if offer.kind == "heal" and not offer.amount:
            return "nothing"
        if offer.kind == "heal" and offer.price and all(each.hp == party.max_hp(each) for each in party.team):
            return "unhurt"
        steps = [step for effect in self.tale.choices[number].effects for step in effect.walk()] if self.tale else []
        for step in steps:
            if not is_possible(self.content, party, step):
                return "coins" if step.name.startswith("pay") else "nothing"
        return "coins" if self.price(number) > party.coins else None

    def apply(self, action: Action) -> list[Event]:
        if reason := self.refusal(action):
            raise Refused(reason)
        gains = Gains(self.content, self.party, [])
        if self.fight:
            self._play(self.fight, action, gains)
        elif action.verb == "go":
            self.path.append(action.values[0])
            self._arrive(gains)
        elif action.verb == "front":
            self.party.front = action.values[0]
        elif action.verb == "take":
            self._take(gains, *action.values)
        else:
            gains.coins(self.coins_for_leaving)
            self._walk_on(gains)
        if len(self.actions) < MAX_ACTIONS:
            self.actions.append(action)
        else:
            self.edition = ""
        return gains.events

    def _arrive(self, gains: Gains) -> None:
        content, place = self.content, self.street[len(self.path) - 1][self.path[-1]]
        self.trail.append(place.kind)
        if place.kind == "shop":
            self.scene, self.offers = "shop", offers.shop(content, self.party, self.night, self._chance("offers"))
        elif place.kind == "rest":
            self.scene, self.offers = "rest", offers.rest(content, self.party)
        elif place.kind == "tale":
            self.scene, self.offers = "tale", [Offer("choice")] * len(content.tales[place.id].choices)
            self.heard.append(place.id)
        else:
            self._begin_fight(place.id, gains)

    def _begin_fight(self, rival_id: str, gains: Gains) -> None:
        rival = self.rival_at(len(self.path) - 1, rival_id)
        cells = lesson.cells(self.party) if rival.rank == "lesson" else BLANK
        self.fight = fight = turns.begin(self.party, rival, self._chance("fight").state, cells)
        self.scene, self.offers = "fight", []
        gains.events += fight.events or ()
        losses.count(self.losses, fight, gains.events, ())
        self._judge(fight, gains)

    def _play(self, fight: Fight, action: Action, gains: Gains) -> None:
        tally, tip, attacker = self.tally, self.tip, ""
        if tip and tip.topic not in self.taught and lesson.is_learnt(tip, action):
            self.taught.append(tip.topic)
        fight.events, hp = gains.events, [member.hp for member in self.party.team]
        if action.verb == "swap":
            turns.swap(fight, action.move)
            tally.swaps += 1
        else:
            attacker = self.party.team[action.values[0]].creature.id
            turns.attack(fight, action.values[0])
            tally.attacks += 1
        losses.count(self.losses, fight, gains.events, hp)
        tally.damage += fight.dealt
        tally.longest_cascade = max(tally.longest_cascade, fight.deepest)
        if fight.dealt > tally.best_blow:
            tally.best_blow, tally.best_blow_by, tally.best_blow_on = fight.dealt, attacker, fight.rival.id
        self._judge(fight, gains)

    def _judge(self, fight: Fight, gains: Gains) -> None:
        rank = fight.rival.rank
        if fight.status == "lost":
            self.scene = "lost"
        elif fight.status == "won":
            self.tally.fights_won += 1
            self.tally.bosses_beaten += rank == "boss"
            if rank == "boss" and self.night == NIGHTS:
                self.scene = "won"
                return
            gains.coins(self.content.tuning.numbers[f"{rank}Coins"])
            self.scene, self.fight = "reward", None
            self.offers = offers.reward(self.content, self.party, self.night, rank, self._chance("offers"))

    def _take(self, gains: Gains, number: int, place: int | None = None) -> None:
        offer = self.offers[number]
        if tale := self.tale:
            self._choose(tale, number, gains)
            return
        gains.of_offer(offer, self.price(number), place)
        if self.scene == "shop":
            self.offers[number] = offer._replace(is_sold=True)
        else:
            self._walk_on(gains)

    def _choose(self, tale: Tale, number: int, gains: Gains) -> None:
        choice = tale.choices[number]
        is_lucky, sequel = gains.of_tale(choice.effects, self._chance("tale"))
        gains.events.insert(0, Told(choice.after if is_lucky else choice.otherwise))
        if sequel is None:
            self._walk_on(gains)
        elif sequel.name == "recruit":
            self.scene, self.offers = "reward", [Offer("creature", sequel.what)]
        else:
            elites = self.content.rival_ids(self.night, "elite")
            self._begin_fight(sequel.what or self._chance("tale").choice(elites), gains)

    def _walk_on(self, gains: Gains) -> None:
        self.scene, self.offers = "street", []
        if len(self.path) == len(self.street):
            self.night, self.path = self.night + 1, []
            self.street = lay_out(self.content, self.night, self._chance("street"), self.heard)
            gains.heal(self.content.tuning.numbers["dawnHeal"])
