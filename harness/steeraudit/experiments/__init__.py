"""One file an experiment: (model, dataset, settings) -> a tidy table."""

from steeraudit.experiments.experiment import Experiment
from steeraudit.experiments.layer_sweep import LAYER_SWEEP

EXPERIMENTS: dict[str, Experiment] = {experiment.name: experiment for experiment in [LAYER_SWEEP]}
