"""`pho-logic evolve`: evolves Mantimon decks against one another, and reports the field."""

import json
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cards.deck_text import deck_to_text
from game.cards.decks import Starter
from game.cards.field import FIELD, parse_field
from game.core.checked import ContentError, Problem, read_json
from game.tools.duelling import survey
from game.tools.duelling.survey import Effort
from game.tools.support.console import console

Row = dict[str, Any]


class Search(StrEnum):
    CHALLENGERS = "challengers"
    THIN = "thin"
    RARES = "rares"


HEADINGS = {
    "field": "The field: each deck against the others",
    "challengers": "Challengers: the best decks found against the field, by where each began",
    "thin": f"Decks of at most {survey.THIN} creatures, against the starters",
    "rares": "The best deck found for each rare or legendary card, against the field",
}


def evolve(
    field: Annotated[Path, typer.Option(metavar="FILE", show_default=False, help="The decks to begin with.")] = FIELD,
    rounds: Annotated[int, typer.Option(min=0, max=100, help="Times that each evolves against the others.")] = 1,
    search: Annotated[list[Search] | None, typer.Option(help="What else to look for; may be repeated.")] = None,
    generations: Annotated[int, typer.Option(min=0, max=1000, help="For each deck; about 1,200 games each.")] = 4,
    games: Annotated[int, typer.Option(min=1, max=100_000, help="Fresh games behind each reported rate.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same decks.")] = 0,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write field.json and every deck list here.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Evolve the good decks of the quick format against one another, with Medium playing, and report the field."""
    decks: Sequence[Starter] = [deck for deck in parse_field(read_json(field)) if deck.format == "quick"]
    if len(decks) < 2:
        raise ContentError(Problem(field.name, "decks", "must hold at least two quick decks"))
    if out:
        out.mkdir(parents=True, exist_ok=True)
    effort = Effort(generations, games, seed)
    for number in range(rounds):
        with console.status(f"Evolving the field: round {number + 1} of {rounds}"):
            decks = survey.improved(decks, effort._replace(seed=seed * 1000 + number + 1))
    searches: dict[str, Callable[[], Sequence[survey.Found | survey.Place]]] = {
        "field": lambda: survey.standings(decks, effort),
        Search.CHALLENGERS: lambda: survey.challengers(decks, effort),
        Search.THIN: lambda: survey.thin_decks(decks, effort),
        Search.RARES: lambda: survey.places(decks, effort),
    }
    report: dict[str, list[Row]] = {}
    for name in dict.fromkeys(("field", *(search or ()))):
        with console.status(HEADINGS[name]):
            report[str(name)] = [row._asdict() for row in sorted(searches[name](), key=lambda row: -row.win_rate)]
    if out:
        _write(out, decks, report)
    shared = survey.most_shared(decks)
    typer.echo(json.dumps(report | {"most_shared": shared}) if as_json else "\n".join(_lines(report, shared)))


def _lines(report: dict[str, list[Row]], shared: int) -> Iterator[str]:
    for name, rows in report.items():
        yield HEADINGS[name]
        for row in rows:
            note = (
                f"{row['without']:.1%} with a filler in its place"
                if "without" in row
                else " and ".join(row["elements"])
            )
            yield f"  {row['id']:<22}{row['win_rate']:>6.1%}  {note}".rstrip()
        yield ""
    yield f"No two decks of the field share more than {shared} creature cards."


def _write(folder: Path, decks: Sequence[Starter], report: dict[str, list[Row]]) -> None:
    entries = [
        {"id": deck.id, "name": deck.name, "cover": deck.cover.id, "blurb": deck.blurb, "quick": deck.cards}
        for deck in decks
    ]
    (folder / FIELD.name).write_text(json.dumps({"decks": entries}, ensure_ascii=False, indent=2) + "\n", "utf-8")
    for name, rows in report.items():
        for row in rows:
            (folder / f"{name}_{row['id']}.txt").write_text(deck_to_text(row["cards"], "en"), "utf-8")
