"""What a ledger's claims add up to: the conclusions of ``conclusions.yaml``, or else its sections."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import translate
from pathlib import Path
from typing import Annotated

import msgspec

from steeraudit.errors import InputError
from steeraudit.ledger.claim import Claim

FILE = "conclusions.yaml"
_REST = "The rest of the ledger"


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    says: str
    claims: Annotated[list[str], msgspec.Meta(min_length=1)]


@dataclass(frozen=True)
class Conclusion:
    """A statement under a ``heading``, such as its post's title, and the claims that it rests on."""

    heading: str
    says: str
    claims: list[Claim]


def read_conclusions(path: Path, claims: Sequence[Claim]) -> list[Conclusion]:
    """Those that ``path`` declares, then whatever they leave out, so that no verdict goes uncounted."""
    try:
        posts = msgspec.yaml.decode(path.read_bytes(), type=dict[str, list[_Entry]])
    except (OSError, msgspec.MsgspecError) as error:
        raise InputError(f"{path.name}: {error}") from None
    printed = _printed(claims)
    declared = []
    for post, entries in posts.items():
        for entry in entries:
            found: dict[str, Claim] = {}
            for pattern in entry.claims:
                fits = re.compile(translate(pattern)).match
                if not (matches := {claim.id: claim for claim in printed if fits(claim.id)}):
                    raise InputError(f"{path.name}: the pattern {pattern} matches no claim")
                found |= matches
            declared.append(Conclusion(post, entry.says, list(found.values())))
    covered = {claim.id for conclusion in declared for claim in conclusion.claims}
    rest = Conclusion(_REST, "Other claims", [claim for claim in printed if claim.id not in covered])
    return [conclusion for conclusion in (*declared, rest, _stored(claims)) if conclusion.claims]


def sections(claims: Sequence[Claim]) -> list[Conclusion]:
    """One for each section of the ledger."""
    members = defaultdict(list)
    for claim in _printed(claims):
        members[claim.section].append(claim)
    conclusions = [Conclusion("Sections", section, its_claims) for section, its_claims in members.items()]
    return [conclusion for conclusion in (*conclusions, _stored(claims)) if conclusion.claims]


def _printed(claims: Sequence[Claim]) -> list[Claim]:
    return [claim for claim in claims if not (claim.stored or claim.beside)]


def _stored(claims: Sequence[Claim]) -> Conclusion:
    stored = [claim for claim in claims if claim.stored and not claim.beside]
    return Conclusion(_REST, "Values in the author's result files", stored)
