# Does recovery survive choices that the post makes once? An id ends with the probe that it is about.
section: Stress checks on recovery
kind: ordering
published: "> null"
evidence: [measured]
claims:
  - says: On $model and $dataset, the named probe beats its null on each of ten splits
    experiment: resplits
    at: {split: rows}
    claims:
      - {id: stress.ten_splits.410m.cities.plain, beside: truth.scale.410m.cities.plain,
         model: pythia-410m, dataset: cities}
      - {id: stress.ten_splits.410m.cities.whitened, beside: truth.scale.410m.cities.whitened,
         model: pythia-410m, dataset: cities}
      - {id: stress.ten_splits.410m.counterfact.whitened, beside: truth.scale.410m.counterfact.whitened,
         model: pythia-410m, dataset: counterfact_true_false}
      - {id: stress.ten_splits.1_4b.cities.plain, beside: truth.scale.1_4b.cities,
         model: pythia-1.4b, dataset: cities}
      - {id: stress.ten_splits.1_4b.counterfact.plain, beside: truth.scale.counterfact.nonmonotone,
         model: pythia-1.4b, dataset: counterfact_true_false}
      - {id: stress.ten_splits.1_4b.counterfact.whitened, beside: truth.scale.1_4b.counterfact,
         model: pythia-1.4b, dataset: counterfact_true_false}
      - {id: stress.ten_splits.2_8b.cities.plain, beside: truth.sweep.cities.plain,
         model: pythia-2.8b, dataset: cities}
      - {id: stress.ten_splits.2_8b.counterfact.whitened, beside: truth.sweep.counterfact.whitened,
         model: pythia-2.8b, dataset: counterfact_true_false}

  - says: On $model and $dataset, the named probe beats its null on ten splits that keep a city or subject in one half
    experiment: resplits
    at: {split: entities}
    claims:
      - {id: stress.entity_splits.410m.cities.plain, beside: truth.scale.410m.cities.plain,
         model: pythia-410m, dataset: cities}
      - {id: stress.entity_splits.410m.cities.whitened, beside: truth.scale.410m.cities.whitened,
         model: pythia-410m, dataset: cities}
      - {id: stress.entity_splits.410m.counterfact.whitened, beside: truth.scale.410m.counterfact.whitened,
         model: pythia-410m, dataset: counterfact_true_false}
      - {id: stress.entity_splits.1_4b.cities.plain, beside: truth.scale.1_4b.cities,
         model: pythia-1.4b, dataset: cities}
      - {id: stress.entity_splits.1_4b.counterfact.plain, beside: truth.scale.counterfact.nonmonotone,
         model: pythia-1.4b, dataset: counterfact_true_false}
      - {id: stress.entity_splits.1_4b.counterfact.whitened, beside: truth.scale.1_4b.counterfact,
         model: pythia-1.4b, dataset: counterfact_true_false}
      - {id: stress.entity_splits.2_8b.cities.plain, beside: truth.sweep.cities.plain,
         model: pythia-2.8b, dataset: cities}
      - {id: stress.entity_splits.2_8b.counterfact.whitened, beside: truth.sweep.counterfact.whitened,
         model: pythia-2.8b, dataset: counterfact_true_false}

  - says: On $model and $dataset, the named probe's best margin beats a null that also picks its best layer
    experiment: selection
    claims:
      - {id: stress.selection.410m.cities.plain, beside: truth.scale.410m.cities.plain,
         model: pythia-410m, dataset: cities}
      - {id: stress.selection.410m.cities.whitened, beside: truth.scale.410m.cities.whitened,
         model: pythia-410m, dataset: cities}
      - {id: stress.selection.410m.counterfact.whitened, beside: truth.scale.410m.counterfact.whitened,
         model: pythia-410m, dataset: counterfact_true_false}
      - {id: stress.selection.1_4b.cities.plain, beside: truth.scale.1_4b.cities,
         model: pythia-1.4b, dataset: cities}
      - {id: stress.selection.1_4b.counterfact.plain, beside: truth.scale.counterfact.nonmonotone,
         model: pythia-1.4b, dataset: counterfact_true_false}
      - {id: stress.selection.1_4b.counterfact.whitened, beside: truth.scale.1_4b.counterfact,
         model: pythia-1.4b, dataset: counterfact_true_false}
      - {id: stress.selection.2_8b.cities.plain, beside: truth.sweep.cities.plain,
         model: pythia-2.8b, dataset: cities}
      - {id: stress.selection.2_8b.counterfact.whitened, beside: truth.sweep.counterfact.whitened,
         model: pythia-2.8b, dataset: counterfact_true_false}
