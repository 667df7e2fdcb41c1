"""The defaults of ``steer``, which the API and ``--help`` share. Nothing slow is imported here."""

SEEDS = (0, 1, 2)
MAGNITUDES = (1.0, 2.0)
NULL_DRAWS = 79
"""With two probes, the fewest at which one draw can outdo a probe and leave its p at 0.05."""
MAX_DRAWS = 10_000
