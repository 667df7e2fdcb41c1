"""A user's labelled rows: checked, grouped and split, before any model is loaded."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from steeraudit.data.statements import Statements, related_rows
from steeraudit.diagnose.arguments import as_array, as_groups
from steeraudit.errors import InputError
from steeraudit.experiments.protocol import Settings
from steeraudit.report.counted import counted
from steeraudit.stats.arrays import as_labels
from steeraudit.stats.permutation import Groups


@dataclass(frozen=True)
class Labelled:
    """``groups`` numbers the rows that belong together: by the user's word, or as duplicates.

    ``given_groups`` has the user's word for each row, if there is one.
    """

    name: str
    statements: Statements
    groups: Groups
    given_groups: tuple[Hashable, ...]

    @classmethod
    def of(
        cls,
        name: str,
        texts: Sequence[str],
        labels: ArrayLike,
        groups: Sequence[Hashable] | None = None,
        copies: Sequence[Hashable] = (),
    ) -> "Labelled":
        """Rows are duplicates if they agree in their text, or in ``copies``."""
        if isinstance(texts, str) or not all(isinstance(text, str) for text in texts):
            raise InputError(f"{name}: the statements must be a sequence of strings")
        labels, given = as_array(f"{name}: labels", labels), () if groups is None else as_groups(name, groups)
        ones, zeros = (int(np.sum(labels == label)) for label in (1, 0))
        if ones + zeros == len(texts) and min(ones, zeros) < 4:
            problem = "one class only" if not min(ones, zeros) else "too few rows"
            raise InputError(f"{name}: {problem}. It needs 4 true and 4 false rows, and has {ones:,} and {zeros:,}")
        try:
            true = as_labels(labels, len(texts))
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        if groups is not None and len(given) != len(texts):
            raise InputError(f"{name}: expected {len(texts)} groups, one a row")
        return cls(name, Statements(tuple(texts), true), related_rows(list(texts), given, copies), given)

    @property
    def is_grouped(self) -> bool:
        return bool(self.groups.max() + 1 < len(self.groups))

    def whole(self) -> dict[str, Any]:
        """The settings under which an experiment takes every row, and keeps each group in one half."""
        return {"cap": len(self.groups), "groups": tuple(self.groups.tolist()) if self.is_grouped else ()}

    def settings(self, seed: int) -> Settings:
        """Those settings for one split, which is refused if a half has too little of a class."""
        if seed < 0:
            raise InputError(f"a seed is 0 or more, not {seed}")
        settings, labels = Settings(split_seed=seed, **self.whole()), self.statements.labels
        if min(np.bincount(labels[half], minlength=2).min() for half in settings.split(labels)) < 2:
            found = f"{labels.sum():,} true and {(~labels).sum():,} false"
            if self.is_grouped:
                found += f" in {counted(int(self.groups.max()) + 1, 'group')} of related or repeated rows"
            raise InputError(f"{self.name}: too few rows. Each half of the split needs two of each class, from {found}")
        return settings
