"""Both probes and the 200-draw null at one layer, at the widths of pythia-410m and 2.8b."""

import numpy as np
import pytest

from steeraudit.data.statements import split_rows
from steeraudit.experiments.layer_sweep import score_layer
from steeraudit.experiments.protocol import Settings
from synthetic import twins

LAYER = 28


def steeraudit(x, labels):
    return score_layer(x, labels, LAYER, Settings())


def scikit_learn(x, labels):
    return twins.score_layer(x.astype(np.float64), labels, *split_rows(labels, 0), LAYER)


@pytest.mark.parametrize("method", [steeraudit, scikit_learn])
@pytest.mark.parametrize("d", [1024, 2560])
def test_layer_statistics(timed, d, method):
    rng = np.random.default_rng(0)
    labels = np.arange(1198) % 2 == 1
    x = (rng.standard_normal((1198, d)) * rng.lognormal(size=d) + 0.1 * labels[:, None]).astype(np.float32)
    row = timed(f"layer statistics: N = 1,198, d = {d:,}", method.__name__, lambda: method(x, labels), rounds=5)
    expected = steeraudit(x, labels)
    assert row == pytest.approx({name: expected[name] for name in row})
