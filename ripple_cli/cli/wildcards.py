"""Windows' shells leave `*.log` and `~` to the program."""

import os
from collections.abc import Iterator, Sequence
from glob import glob

# Options and commands whose words are text, so that a seed of %OS% or * stays as it is typed.
_TAKE_TEXT = ("--seed", "--names", "--name", "--bots", "--bot", "--player", "--first", "--url")
_ALL_TEXT = ("score", "join")


def expanded(args: Sequence[str]) -> list[str]:
    return list(args if args[:1] and args[0] in _ALL_TEXT else _expand(args))


def _expand(args: Sequence[str]) -> Iterator[str]:
    for before, word in zip(["", *args], args, strict=False):
        if before in _TAKE_TEXT or word.partition("=")[0] in _TAKE_TEXT:
            yield word
        else:
            path = os.path.expandvars(os.path.expanduser(word))  # noqa: PTH111 (it keeps the spelling)
            yield from sorted(glob(path, recursive=True)) or [path]  # noqa: PTH207
