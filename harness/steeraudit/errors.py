"""The failures that the rest of the package tells apart."""


class InputError(ValueError):
    """Something that the user supplied is wrong. The message names it and needs no traceback."""


class NoSuchLayer(InputError):
    """A layer was asked for that the model does not have."""


class NoSuchColumn(InputError):
    """A file lacks a column that was asked for."""


class TooLong(InputError):
    """Text number ``index`` of those given has more tokens than the model takes."""

    def __init__(self, index: int, text: str, tokens: int, context: int) -> None:
        super().__init__(index, text, tokens, context)
        self.index = index
        self.problem = f"{text[:40]!r}... has {tokens:,} tokens, and the model takes {context:,}"

    def __str__(self) -> str:
        return f"text {self.index + 1}: {self.problem}"


class NonFiniteError(ArithmeticError):
    """A NaN or an infinity appeared where a measurement should be."""


class Absent(LookupError):
    """A measured table lacks a row or cell that a claim takes for granted, as when nothing is a dropper."""


class Unavailable(Exception):
    """A model, a dataset or a recorded row is not at hand, so whatever needs it is not run."""

    def __init__(self, what: str, remedy: str) -> None:
        super().__init__(what, remedy)
        self.what = what
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.what}. {self.remedy}"


class OutOfMemory(Unavailable):
    """The model, or the least batch of its work, does not fit."""
