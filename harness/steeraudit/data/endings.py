"""The space between a prompt and its ending, which people leave out of a table and a tokenizer needs."""

import re
import unicodedata

from steeraudit.data.pairs import Pair

# How Unicode's names begin for the letters of scripts that put no space between words.
_UNSPACED = ("CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
_OPEN_END = re.compile(
    r"""(?: [\t\r\n(\[{“\u2018¿¡$£¥#@] | \S[-/] | (?<![^\s(\[])["'] | [^\Ws]['\u2019] )\Z""", re.VERBOSE
)
_CLOSING_START = re.compile(r"""[.,](?!\d) | [;:!?)\]}%”\u2019…] | '[^']*\Z | "[^"]*\Z | -[^\W\d]""", re.VERBOSE)


def joined_pair(prompt: str, true: str, false: str) -> Pair:
    """Spaces that end the prompt move to the endings, and spaces that follow an ending go."""
    stem = prompt.rstrip(" ")
    return Pair(stem, *(_spaced(stem, prompt[len(stem) :], ending.rstrip(" ")) for ending in (true, false)))


def _spaced(stem: str, gap: str, ending: str) -> str:
    if ending[:1].isspace():
        return ending
    if gap or _OPEN_END.search(stem[-3:]) or _CLOSING_START.match(ending) or _is_unspaced(stem):
        return gap + ending
    return " " + ending


def _is_unspaced(text: str) -> bool:
    last_letter = next(filter(str.isalpha, reversed(text)), "a")
    return unicodedata.name(last_letter, "").startswith(_UNSPACED)
