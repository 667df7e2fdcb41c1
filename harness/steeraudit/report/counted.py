"""A number with its noun."""


def counted(count: int, noun: str) -> str:
    """As in "1 table" and "1,200 tables"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
