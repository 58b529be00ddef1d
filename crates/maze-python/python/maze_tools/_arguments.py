"""From what a caller gives to what the compiled half takes."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ._native import MazeError
from ._types import File, Place


def completed(given: Mapping[str, object], defaults: Mapping[str, object]) -> dict[str, object]:
    """The options, with a default for each that is left out."""
    for name in given.keys() - defaults.keys():
        raise TypeError(f"there is no option {name!r}; use {', '.join(defaults)}")
    return {**defaults, **given}


def spelled(place: Place | None) -> str | None:
    """A place as the command line has it."""
    return place if place is None or isinstance(place, str) else ",".join(map(str, place))


def contents(file: File) -> tuple[str, bytes]:
    """How messages name a file, and what is in it."""
    if isinstance(file, (bytes, bytearray, memoryview)):
        return "<bytes>", bytes(file)
    return os.fsencode(file).decode(errors="replace"), Path(file).read_bytes()


@contextmanager
def numbers_in_range() -> Iterator[None]:
    """A number that is negative or huge is bad input like any other."""
    try:
        yield
    except (OverflowError, TypeError) as error:
        # Among options, the compiled half gives it as the cause of a TypeError.
        cause = error.__cause__ or error
        if not isinstance(cause, OverflowError):
            raise
        raise MazeError(f"a number is out of range: {cause}") from None
