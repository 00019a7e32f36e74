"""`pho-logic check`: validates content files with the readers that the game itself uses."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from game.cards.catalogue import own_cards
from game.cards.decks import parse_starters
from game.cards.field import parse_field
from game.cards.formats import parse_formats
from game.cards.lesson import parse_lesson
from game.core.checked import ContentError, Field, Problem, listed, parse_json, read_bytes
from game.core.file_kinds import is_meant_as_json, kind_of
from game.core.paths import ASSETS, STAGES
from game.core.phrases import Phrase
from game.match3.score import parse_points
from game.match3.stage_file import parse_stage
from game.play.campaign import stage_files
from game.play.journey import parse_journey
from game.run import content_files
from game.run.content import shipped
from game.tools.commands import check_cards
from game.tools.content import FOLDERS, MANIFEST
from game.tools.content.installing import ContentOption, install_sources, read_sources

HELP = "Content packs, or stages, layouts, card sets, puzzles and other content as JSON; other text is a deck list."


def check(
    files: Annotated[list[Path] | None, typer.Argument(metavar="FILE...", help=HELP)] = None,
    content: ContentOption = None,
) -> None:
    """Validate content, and list the problems of each file with their fields."""
    if not (files or content):
        raise typer.BadParameter("Name a file or a content pack.")
    packs = {path: _pack_around(path) for path in files or ()}
    named = [*(content or ()), *filter(None, packs.values())]
    passed = [_check_packs(named)] if named else []
    passed += [_check_alone(path) for path, pack in packs.items() if not pack or _is_deck_list(path)]
    if not all(passed):
        raise typer.Exit(1)


def _pack_around(path: Path) -> Path | None:
    """A file of a pack is checked with the whole pack, whose other files it depends on."""
    if path.is_dir() or path.name == MANIFEST:
        return path
    for folder in path.parents if path.exists() else ():
        if (folder / MANIFEST).is_file() and (path.relative_to(folder).parts[0] in FOLDERS or _is_deck_list(path)):
            return folder
    with suppress(ContentError):
        return path if kind_of(parse_json(read_bytes(path), path.name).value) == "pack" else None
    return None


def _is_deck_list(path: Path) -> bool:
    return path.suffix.lower() in (".txt", ".csv")


def _check_packs(paths: Sequence[Path]) -> bool:
    """Those that are valid are installed, so that deck lists may name their cards."""
    sources = read_sources(paths)
    for source in sources:
        for problem in (*source.problems, *source.warnings):
            typer.echo(problem, err=True)
        if not source.problems:
            counts = {"stage": source.stages, "card": len(source.cards), "puzzle": source.puzzles}
            held = ", ".join(_counted(count, noun) for noun, count in counts.items())
            _approve(
                source.path, f"content pack ({held}, {_counted(len(source.pictures), 'picture')})", source.warnings
            )
    install_sources([source for source in sources if not source.problems])
    return not any(source.problems for source in sources)


def _check_alone(path: Path) -> bool:
    try:
        kind, warnings = check_file(path)
    except ContentError as error:
        _list(path, error.problems)
        return False
    _list(path, warnings)
    _approve(path, kind, warnings)
    return True


def _approve(path: Path, kind: str, warnings: Sequence[Problem]) -> None:
    doubt = f", but with {_counted(len(warnings), 'warning')}" if warnings else ""
    typer.echo(f"{path}: a valid {kind}{doubt}")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _list(path: Path, problems: Sequence[Problem]) -> None:
    if problems:
        typer.echo(listed([problem._replace(file=str(path)) for problem in problems]), err=True)


def check_file(path: Path) -> tuple[str, Sequence[Problem]]:
    """Returns the kind of file that it is, and its warnings."""
    data = read_bytes(path)
    # Notepad likes to add .txt to a name.
    if path.suffix.lower() != ".json" and not (is_meant_as_json(data) and b'":' in data):
        return check_cards.check_deck_list(data, path.name)
    document = parse_json(data, path.name, kind="content")
    kind = kind_of(document.value) if document.value else "stage"
    if kind == "music" or path.name == "effects.json":
        return _check_sound(path, is_music=kind == "music"), ()
    if kind not in KINDS:
        known = ", ".join(name for name, _ in KINDS.values()) + ", music, effects.json"
        found = f"is {Phrase(f'kind.{kind}')}, which is" if kind else "is"
        raise ContentError(Problem(path.name, "", f"{found} not a kind of file that can be checked ({known})"))
    name, parse = KINDS[kind]
    parse(document)
    return name, document.warnings()


def _check_sound(path: Path, *, is_music: bool) -> str:
    """Its readers issue their own warnings, which baking would not show."""
    from game.tools.bake.sound.scores import read_effects, read_music  # late: it brings numpy

    (read_music if is_music else read_effects)(path)
    return "piece of music" if is_music else "file of sound effects"


def _parse_layout(document: Field) -> object:
    # Imported late: it brings pygame, which checking a stage does not need.
    from game.ui.layout import parse_layout

    return parse_layout(document)


def scenery_names() -> list[str]:
    return sorted(path.stem for path in (ASSETS / "art" / "scenery").glob("[!_]*.svg"))


def _parse_journey(document: Field) -> object:
    return parse_journey(document, {number: path.stem for number, path in stage_files(STAGES)}, scenery_names())


def _parse_tales(document: Field) -> object:
    return content_files.parse_tales(document, own_cards(), shipped().charms, shipped().rivals)


KINDS: dict[str, tuple[str, Callable[[Field], object]]] = {
    "stage": ("stage", lambda document: parse_stage(document, Path(document.file).stem)),
    "journey": ("journey", _parse_journey),
    "layout": ("layout", _parse_layout),
    "score": ("score tuning file", parse_points),
    "set": ("card set", check_cards.check_set),
    "puzzles": ("puzzle file", check_cards.check_puzzles),
    "starters": ("file of starter decks", parse_starters),
    "field": ("file of good decks", parse_field),
    "formats": ("file of formats", parse_formats),
    "lesson": ("guided duel", parse_lesson),
    "economy": ("economy", check_cards.check_economy),
    "run_attacks": ("file of board attacks", lambda document: content_files.parse_attacks(document, own_cards())),
    "run_charms": ("file of charms", content_files.parse_charms),
    "run_rivals": ("file of Night Run rivals", lambda document: content_files.parse_rivals(document, own_cards())),
    "run_tales": ("file of tales", _parse_tales),
    "run_tuning": ("Night Run tuning file", lambda document: content_files.parse_tuning(document, own_cards())),
}
