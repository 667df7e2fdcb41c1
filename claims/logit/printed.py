"""Printed counts that several sections read."""

from claims.logit.conclusions import PARTIAL_BLENDS
from steeraudit.stats.counts import Count


def blend_counts(evidence):
    """By arm, for the blends short of the projection."""
    return {arm: evidence.printed_count(f"logit.lambda.{arm[-4:]}.transport") for arm in PARTIAL_BLENDS}


def ablation_count(evidence, condition):
    """Of Test D."""
    return evidence.printed_count(f"logit.ablation.{condition}.n30")


def pooled_window(evidence):
    """The three K together, as if their seeds were independent."""
    counts = [evidence.printed_count(f"logit.k.K{k}.transport") for k in (150, 200, 250)]
    return Count(*map(sum, zip(*counts, strict=True)))
