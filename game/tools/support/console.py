"""Progress and errors go to standard error, which leaves standard output to a command's result."""

from rich.console import Console

console = Console(stderr=True, highlight=False, markup=False, emoji=False, soft_wrap=True)


def say(text: str) -> None:
    console.print(text)
