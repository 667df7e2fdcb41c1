"""Each fault, as an edit to the package's source, and what in the audit must catch it."""

from dataclasses import dataclass, replace
from typing import NamedTuple


class Selection(NamedTuple):
    """A part of the audit. A ``gated`` one is compared with its own clean run."""

    path: str
    keywords: str
    profile: str = "small"
    dataset: str | None = None
    gated: bool = False
    after_other_weights: bool = False


@dataclass(frozen=True)
class Fault:
    """``old`` becomes ``new`` in ``file``. The claim ``catcher`` must differ or, if gated, drift."""

    name: str
    file: str
    old: str
    new: str
    selection: Selection
    catcher: str


SWEEP = Selection("claims/author/test_layers.py", "pythia-70m.larger_than")
STEERING = Selection(
    "claims/stress/test_steering_replication.py",
    "steer_70m.sign.plain-measured",
    dataset="counterfact_true_false",
    gated=True,
)
SAMPLER = Selection("claims/stress/test_logit_offsets.py", "pythia-70m.small_k_no_stronger-measured", gated=True)
P_VALUES = Selection("claims/logit/test_notes.py", "logit.stats and derived", "offline")

_CELL = "author.layers.pythia-70m.larger_than."
_AFTER_THE_NORM = Fault(
    "The top layer after the final norm",
    "models/passes.py",
    "blocks[-1].register_forward_hook(",
    "network.model.base_model.final_layer_norm.register_forward_hook(",
    SWEEP._replace(keywords="pythia-70m.counterfact", dataset="counterfact_true_false"),
    "author.layers.pythia-70m.counterfact_true_false.L6.null_dprime_p95",
)

FAULTS = [
    Fault(
        "Reading one layer off",
        "models/passes.py",
        "blocks[layer].register_forward_pre_hook(partial(keep_input, layer))",
        "blocks[layer].register_forward_hook(partial(keep_output, layer))",
        SWEEP,
        _CELL + "L1.plain_dprime",
    ),
    Fault(
        "Steering one layer off",
        "experiments/steering_cell.py",
        "self._settings.layer, signed)",
        "self._settings.layer + 1, signed)",
        STEERING,
        "stress.steer_70m.sign.plain",
    ),
    _AFTER_THE_NORM,
    replace(
        _AFTER_THE_NORM,
        name="The same, without the datasets",
        selection=SWEEP._replace(keywords=_CELL + "L6.plain_auroc", gated=True),
        catcher=_CELL + "L6.plain_auroc",
    ),
    Fault(
        "Reading a padding token",
        "models/activations.py",
        "sequences = network.encode(texts)",
        "sequences = network.encode(texts); longest, pad = max(map(len, sequences)), network.tokenizer.eos_token_id; "
        "sequences = [tokens + [pad] * (longest - len(tokens)) for tokens in sequences]",
        SWEEP,
        _CELL + "L1.plain_auroc",
    ),
    Fault(
        "An added BOS",
        "models/network.py",
        "self.tokenizer(list(texts), verbose=False)",
        "self.tokenizer([self.tokenizer.bos_token + text for text in texts], verbose=False)",
        SWEEP,
        _CELL + "L5.plain_dprime",
    ),
    Fault(
        "Scoring in sample",
        "experiments/layer_sweep.py",
        "test.score(directions)",
        "train.score(directions)",
        SWEEP,
        _CELL + "L3.whitened_dprime",
    ),
    Fault(
        "An unfolded null",
        "stats/null.py",
        "np.maximum(unfolded, 1 - unfolded)",
        "unfolded",
        Selection("claims/truth/1_definitions/test_random_directions.py", "folded_floor", "offline"),
        "truth.theory.folded_floor",
    ),
    Fault(
        "Total covariance for within-class",
        "stats/scatter.py",
        "self.gap: Floats = means[1] - means[0]",
        "self.gap, self._residuals = means[1] - means[0], rows - rows.mean(axis=0)",
        Selection("claims/truth/1_definitions/test_definitions.py", "truth.theory", "offline"),
        "truth.theory.balanced_priors",
    ),
    Fault(
        "A flipped steering sign",
        "experiments/steering_cell.py",
        "[pushes, -pushes]",
        "[-pushes, pushes]",
        STEERING,
        "stress.steer_70m.sign.plain",
    ),
    Fault(
        "A logit offset that is not added",
        "models/generation.py",
        "shifted = base + offsets",
        "shifted = base",
        SAMPLER,
        "stress.logit.pythia-70m.small_k_no_stronger",
    ),
    Fault(
        "A one-sided Fisher test",
        "stats/counts.py",
        'alternative="two-sided"',
        'alternative="greater"',
        P_VALUES,
        "logit.stats.test_d.p",
    ),
    Fault(
        "Bonferroni for Holm",
        "stats/counts.py",
        'method="holm"',
        'method="bonferroni"',
        P_VALUES,
        "logit.stats.holm.steps",
    ),
    Fault(
        "A stale cache entry",
        "lab/keys.py",
        '"weights": checkpoint.weights,',
        "",
        SWEEP._replace(after_other_weights=True),
        _CELL + "L4.plain_dprime",
    ),
]
