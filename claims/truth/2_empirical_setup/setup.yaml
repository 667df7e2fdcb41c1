# A setting is derived evidence: it agrees if our experiments run as the post says that its own did.
evidence: [derived]
claims:
  - section: "Truth Directions: Empirical setup"
    claims:
      - {id: truth.setup.models, says: The Pythia sizes of the ladder, kind: text, published: "70m, 410m, 1.4b, 2.8b"}
      - {id: truth.data.n_sets, says: Datasets in the benchmark, published: "12"}
      - {id: truth.data.n_main, says: Datasets in the main tier, published: "9"}
      - {id: truth.setup.null_draws, says: Random directions in each decoding null, published: "200"}
      - {id: truth.setup.layer0_excluded, says: The embedding in layer selection, kind: text, published: excluded}
      - says: Rows in the training half of a main-tier set
        published: "600"
        hedged: true
        claims:
          - {id: truth.setup.n_train}
          - {id: truth.setup.n_train.derived}

      - says: Width of the residual stream of $model
        evidence: [measured, recorded]
        experiment: model_shape
        dataset: larger_than  # any would do, and this one needs no download
        at: {of: width}
        column: count
        claims:
          - {id: truth.setup.width.70m, model: pythia-70m, published: "512"}
          - {id: truth.setup.width.410m, model: pythia-410m, published: "1024"}
          - {id: truth.setup.width.1_4b, model: pythia-1.4b, published: "2048"}
          - {id: truth.setup.width.2_8b, model: pythia-2.8b, published: "2560"}

      - says: On templated statements, the last token's embedding has a d' of zero
        published: degenerate
        kind: equality
        evidence: [measured, recorded]
        experiment: layer_sweep
        claims:
          - {id: truth.setup.layer0_degenerate, model: [pythia-70m, pythia-410m], dataset: [cities, larger_than]}
          - {id: truth.setup.layer0_degenerate.large, model: [pythia-1.4b, pythia-2.8b], dataset: cities}

  - section: "Truth Directions: Methods in detail"
    claims:
      - {id: truth.data.cap, says: The cap on rows before balancing, published: "1199"}
      - {id: truth.setup.split, says: Training and held-out percentages of each class, kind: text, published: 50/50}
      - {id: truth.setup.split_seed, says: The seed of the decoding split, published: "0"}
      - {id: truth.setup.null_quantile, says: The percentile of the null that a probe must beat, published: "95"}
      - id: truth.setup.super_grid
        says: The numbers of principal components that are removed
        kind: text
        published: 0, 1, 2, 4, 8, 16, 32, 64
      - id: truth.setup.orientation
        says: Each of the three directions is signed to beat chance on its training rows
        kind: ordering
        published: ">= 1/2"
      - id: truth.setup.transfer_layers
        says: The transfer matrix fits at the source's printed layer and scores at the target's
        kind: equality
        published: source layer, target layer
      - id: truth.setup.geometry_full_set
        says: Geometry is computed on every row of the sample, and not on a half
        kind: equality
        published: full set

      - id: truth.setup.layer_convention
        says: Layer L is read after L blocks, and the top layer before the final norm
        published: output of block L
        not_checkable: A convention with no value of its own. tests/test_activations.py holds our extraction to it.
      - id: truth.setup.figure_draws
        says: Random directions in the figure that illustrates the null
        published: "400"
        not_checkable: The setting of an illustration, which no result is scored against and no experiment redraws.
      - id: truth.setup.dtype
        says: The precision of the author's forward passes
        published: float16
        not_checkable: A fact about the author's runs. Our tolerances allow for it by comparing float16 with float32.

      - not_checkable: A fact about the author's computer.
        claims:
          - {id: truth.setup.version.python, says: The release of Python, published: 3.11.15}
          - {id: truth.setup.version.torch, says: The release of torch, published: 2.10.0}
          - {id: truth.setup.version.transformers, says: The release of transformers, published: 4.57.6}
          - {id: truth.setup.version.numpy, says: The release of NumPy, published: 1.26.4}
          - {id: truth.setup.version.scipy, says: The release of SciPy, published: 1.17.1}
          - {id: truth.setup.version.sklearn, says: The release of scikit-learn, published: 1.8.0}
          - {id: truth.setup.version.macos, says: The release of macOS, published: 26.5.2}
