"""Defaults and limits that ``steeraudit.logit`` and its ``--help`` share. Nothing slow is imported here."""

SEEDS = 60
TOKENS = 40
START = 20
K = 200
ALPHA = 2.0

MAX_SEEDS = 2_000
MAX_PROMPTS = 50
MAX_TOKENS_AN_ARM = 1_000_000
"""Seeds times tokens times prompts."""
ALPHAS = (0.01, 100.0)
