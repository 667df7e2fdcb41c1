"""A user's text, made safe for a terminal or for Markdown."""

import re

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$#@]|:(?=\S)|(?<=www)\.")  # the last two would start a link or an emoji


def printable(text: str) -> str:
    """``text`` with its control characters spelt out, so that a terminal obeys none."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)


def without_markup(text: str) -> str:
    """On one line, and shown as it is by GitHub's Markdown."""
    return _MARKUP.sub(r"\\\g<0>", printable(" ".join(text.split())))
