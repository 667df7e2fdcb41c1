"""The size of a loaded model."""

import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import FIXED, Experiment, Model
from steeraudit.experiments.protocol import Settings


def model_shape(model: Model, statements: Statements, settings: Settings) -> pd.DataFrame:
    """One row each for ``blocks``, ``width`` and ``parameters``. The statements play no part."""
    return pd.DataFrame(model.shape().items(), columns=["of", "count"])


MODEL_SHAPE = Experiment("model_shape", model_shape, lambda *names: Settings(cap=0), ("of",), {"count": FIXED})
