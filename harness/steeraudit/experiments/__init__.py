"""One file an experiment: (model, dataset, settings) -> a tidy table."""

from steeraudit.experiments import (
    direction_scores,
    gaussian_check,
    geometry,
    gradient,
    large_sample,
    layer_sweep,
    massive,
    model_shape,
    outlier_check,
    planted,
    shrinkage,
    shuffled_by_dataset,
    shuffled_pooled,
    steering,
    steering_null,
    stress,
    superposition,
    transfer,
)
from steeraudit.experiments.experiment import Experiment

EXPERIMENTS: dict[str, Experiment] = {
    experiment.name: experiment
    for experiment in (
        layer_sweep.LAYER_SWEEP,
        model_shape.MODEL_SHAPE,
        superposition.SUPERPOSITION,
        transfer.TRANSFER,
        transfer.TRANSFER_LIKELY,
        geometry.GEOMETRY,
        massive.MASSIVE,
        outlier_check.OUTLIER_CHECK,
        shrinkage.SHRINKAGE_SWEEP,
        shrinkage.SHRINKAGE_CV,
        direction_scores.DIRECTION_SCORES,
        stress.RESPLITS,
        stress.SELECTION,
        large_sample.LARGE_SAMPLE,
        shuffled_by_dataset.SHUFFLED_BY_DATASET,
        gaussian_check.GAUSSIAN_CHECK,
        shuffled_pooled.SHUFFLED_POOLED,
        planted.PLANTED,
        gradient.GRADIENT,
        steering.STEERING,
        steering.STEERING_ARMS,
        steering.STEERING_SUMMARY,
        steering_null.STEERING_NULL,
        steering_null.MATCHED_NULL,
    )
}
