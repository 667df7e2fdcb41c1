# A setting is derived evidence: it agrees if our experiments run as the post says that its own did.
# A text lists the distinct values over the claim's cells, so one cell that departs from the rest differs.
section: "Truth Directions: Methods in detail"
evidence: [derived]
model: pythia-2.8b
dataset: [counterfact_true_false, cities]
part: [L8, L12, L16, L20, L24, L28]
claims:
  - kind: text
    claims:
      - {id: truth.steer.seeds, says: Seeds in each steering cell, published: "10"}
      - {id: truth.setup.h_grid, says: The magnitudes of a push in class gaps, published: "0.5, 1, 2, 4"}
      - {id: truth.grad.pairs, says: Completion pairs for each seed and for the gradient, published: "250"}
      - {id: truth.grad.pool, says: Pairs in the pool that they are drawn from, published: "400"}
      - {id: truth.grad.resamples, says: Bootstrap resamples of the pairs, published: "10,000"}
      - {id: truth.grad.ci_level, says: Coverage of a bootstrap interval, published: 95%}
      - {id: truth.setup.loss_scale, says: The factor on the score in the backward pass, published: "1024"}
      - id: truth.steer.null_draws.main
        says: Random directions at layers 20, 24 and 28 of counterfact and at layer 28 of cities
        published: "400"
      - {id: truth.steer.null_draws.other, says: Random directions in every other cell, published: "100"}
      - id: truth.setup.perp_extra_seeds
        says: The seeds that only the projected direction gets
        published: 3, 4, 5, 6, 7, 8, 9
      - id: truth.setup.v1_seeds
        says: Seeds of the push along the top axis, below layer 28
        published: "3"
        part: [L8, L12, L16, L20, L24]
      - id: truth.setup.v1_seeds.L28
        says: Seeds of the push along the top axis at layer 28
        published: "10"
        evidence: [recorded]
        experiment: steering_arms
        dataset: counterfact_true_false
        part: L28
        discrepancy:
          observed: "3"
          cause: >-
            The author's results have three seeds there too, and their mean is the printed -0.033. The post's
            list of limitations also says three. It is the projected direction that has ten.

  - {id: truth.setup.main_cells, says: Cells with the larger null, published: "4"}
  - id: truth.steer.layers
    section: "Truth Directions: The rogue dimension"
    says: Depths in the rogue-dimension sweep
    published: "6"
  - {id: truth.steer.alpha, says: The least rank p that does not clear the null, published: "0.05"}
  - {id: truth.steer.band, says: Percentiles of the null that bound its band, kind: range, published: 5 to 95}
  - {id: truth.steer.p_resolution, says: The step of a rank p with the smaller null, published: "0.01"}
  - {id: truth.steer.p_tail_draws, says: Draws in the tail of that null at the level of the test, published: "5"}
