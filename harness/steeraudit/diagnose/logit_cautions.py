"""What makes a result of ``logit`` easy to misread."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from steeraudit.diagnose.diagnosis import listed
from steeraudit.report.counted import counted
from steeraudit.stats.transport import has_hit

if TYPE_CHECKING:
    from steeraudit.diagnose.logit_result import LogitResult

_QUOTED = 12


def cautions(result: "LogitResult") -> Iterator[str]:
    concept, words = result.concept, result.words
    for place, texts, risk in (
        ("a prompt", concept.prompts, "the model may just repeat them"),
        ("the targets or neutrals", concept.targets + concept.neutrals, "the offset was built from them"),
    ):
        if seen := [word for word in concept.held_out if has_hit("\n".join(texts), [word])]:
            yield f"Held-out words occur in {place}, so {risk}: {quoted(seen)}."
    if split := words["word"][words["place"].isna()].tolist():
        yield f"Held-out words that are not single tokens count as hits, but have no rank: {quoted(split)}."
    if padding := int(result.boosted["padding"].sum()):
        yield f"The offset boosts {counted(padding, 'padding row')} of the output head. Those stand for no text."
    if spaced := [text for text in concept.prompts + concept.targets + concept.neutrals if text[-1].isspace()]:
        endings = quoted(text[-20:] for text in spaced)
        yield f"A space or line break at the end of a text changes which tokens can follow: {endings}."
    if concept.neighbours or concept.unrelated:
        yield "`neighbours` and `unrelated` are for the audit's lexical group, and are not scored here."


def quoted(texts: Iterable[str]) -> str:
    """The first few, and how many more there are."""
    shown = [f'"{text}"' for text in texts]
    return listed(shown if len(shown) <= _QUOTED else [*shown[:_QUOTED], f"{len(shown) - _QUOTED:,} more"])
