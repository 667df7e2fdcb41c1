section: "Truth Directions: The effective-dimension prefactor"
evidence: [measured, recorded]
experiment: shuffled_by_dataset
model: pythia-2.8b
dataset: counterfact_true_false
at: {variant: all}
claims:
  # The table: the largest N, the law a (N / 2d)^b with the error of b and R^2, and the spectrum.
  - says: The entry that the id names, of the shuffled-label fit on $dataset with variant $variant
    claims:
      - dataset: counterfact_true_false
        at: {variant: all}
        claims:
          - {id: truth.pr.fit.counterfact.n_max, published: "3000"}
          - {id: truth.pr.fit.counterfact.a, published: "0.056"}
          - {id: truth.pr.fit.counterfact.b, published: "-0.468"}
          - {id: truth.pr.fit.counterfact.b_se, published: "0.019"}
          - {id: truth.pr.fit.counterfact.b_se.derived, published: "0.019", evidence: [derived]}
          - {id: truth.pr.fit.counterfact.r2, published: "0.992"}
          - {id: truth.pr.fit.counterfact.pr, published: "8.5"}
          - {id: truth.pr.fit.counterfact.top_share, published: "0.33"}
      - dataset: counterfact_true_false
        at: {variant: no_droppers}
        claims:
          - {id: truth.pr.fit.counterfact_clean.a, published: "0.065"}
          - {id: truth.pr.fit.counterfact_clean.b, published: "-0.449"}
          - {id: truth.pr.fit.counterfact_clean.b_se, published: "0.015"}
          - {id: truth.pr.fit.counterfact_clean.b_se.derived, published: "0.015", evidence: [derived]}
          - {id: truth.pr.fit.counterfact_clean.r2, published: "0.994"}
          - {id: truth.pr.fit.counterfact_clean.pr, published: "53.7"}
          - {id: truth.pr.fit.counterfact_clean.top_share, published: "0.070"}
      - dataset: cities
        at: {variant: all}
        claims:
          - {id: truth.pr.fit.cities.n_max, published: "1496"}
          - {id: truth.pr.fit.cities.a, published: "0.053"}
          - {id: truth.pr.fit.cities.b, published: "-0.446"}
          - {id: truth.pr.fit.cities.b_se, published: "0.009"}
          - {id: truth.pr.fit.cities.b_se.derived, published: "0.009", evidence: [derived]}
          - {id: truth.pr.fit.cities.r2, published: "0.998"}
          - {id: truth.pr.fit.cities.pr, published: "34.6"}
          - {id: truth.pr.fit.cities.top_share, published: "0.11"}
      - dataset: larger_than
        at: {variant: all}
        claims:
          - {id: truth.pr.fit.larger_than.n_max, published: "1980"}
          - {id: truth.pr.fit.larger_than.a, published: "0.027"}
          - {id: truth.pr.fit.larger_than.b, published: "-0.484"}
          - {id: truth.pr.fit.larger_than.b_se, published: "0.014"}
          - {id: truth.pr.fit.larger_than.b_se.derived, published: "0.014", evidence: [derived]}
          - {id: truth.pr.fit.larger_than.r2, published: "0.996"}
          - {id: truth.pr.fit.larger_than.pr, published: "8.9"}
          - {id: truth.pr.fit.larger_than.top_share, published: "0.28"}
      - dataset: sp_en_trans
        at: {variant: all}
        claims:
          - {id: truth.pr.fit.sp_en_trans.n_max, published: "354"}
          - {id: truth.pr.fit.sp_en_trans.a, published: "0.064"}
          - {id: truth.pr.fit.sp_en_trans.b, published: "-0.413"}
          - {id: truth.pr.fit.sp_en_trans.b_se, published: "0.044"}
          - {id: truth.pr.fit.sp_en_trans.b_se.derived, published: "0.044", evidence: [derived]}
          - {id: truth.pr.fit.sp_en_trans.r2, published: "0.947"}
          - {id: truth.pr.fit.sp_en_trans.pr, published: "16.8"}
          - {id: truth.pr.fit.sp_en_trans.top_share, published: "0.23"}

  # The sample and the grid.
  - experiment: large_sample
    at: {}
    layer: 28
    claims:
      - says: Statements of the large counterfact sample that drop the massive activation, flagged at layer 28
        published: "31"
        column: n_droppers
        claims:
          - {id: truth.pr.droppers}
          - {id: truth.pr.droppers.derived, evidence: [derived]}

      - says: Statements of the large counterfact sample that are left without the droppers
        published: "2969"
        claims:
          - {id: truth.pr.fit.counterfact_clean.n_max}
          - {id: truth.pr.fit.counterfact_clean.n_max.derived, evidence: [derived]}

  - evidence: [derived]
    claims:
      - {id: truth.pr.n_small, says: The smallest sample of each grid, published: "100"}
      - {id: truth.pr.grid_points, says: Sizes on each geometric grid, published: "7"}
      - {id: truth.pr.cap, says: The most rows that a grid reaches, published: "3000"}

      - id: truth.pr.grid_uncapped
        section: "Truth Directions: Methods in detail"
        says: The per-dataset grid has no cap, so on counterfact it ends where the pooled sweep does
        kind: equality
        published: the complete set
        discrepancy:
          observed: "-29e3"
          cause: >-
            The methods describe the grid as uncapped, while the appendix caps it at 3000 and ends
            counterfact there, out of about 32,000 rows. The other three sets are below the cap.

  # The exponents.
  - section: "Truth Directions: Dimensional slack and sample size"
    says: The span of the exponents fitted to the four datasets
    kind: range
    published: -0.41 to -0.48
    dataset: [counterfact_true_false, cities, larger_than, sp_en_trans]
    claims:
      - {id: truth.pr.exponent_range}
      - {id: truth.pr.exponent_range.derived, evidence: [derived]}

  - says: Standard errors between the exponent on cities and -1/2
    published: "6"
    dataset: cities
    claims:
      - {id: truth.pr.cities.sigmas}
      - {id: truth.pr.cities.sigmas.derived, evidence: [derived]}

  - says: The exponent on counterfact, refitted to the grid points up to the given size
    claims:
      - {id: truth.pr.window.N354, given: {n: 354}, published: "-0.364"}
      - {id: truth.pr.window.N1496, given: {n: 1496}, published: "-0.439"}
      - {id: truth.pr.window.N1980, given: {n: 1980}, published: "-0.458"}

  - id: truth.pr.small_n_shallower
    says: Each longer window of counterfact has a steeper exponent, and the whole grid's is still above -1/2
    kind: ordering
    published: shallower at small N
    given: {sp_en_trans: 354, cities: 1496, larger_than: 1980}

  - kind: ordering
    published: within error
    claims:
      - says: The error bars overlap for this set's exponent and that of counterfact up to the same size
        claims:
          - dataset: [counterfact_true_false, cities]
            given: {n: 1496}
            claims:
              - {id: truth.pr.window.agree.cities}
              - {id: truth.pr.window.agree.cities.derived, evidence: [derived]}
          - dataset: [counterfact_true_false, larger_than]
            given: {n: 1980}
            claims:
              - {id: truth.pr.window.agree.larger_than}
              - {id: truth.pr.window.agree.larger_than.derived, evidence: [derived]}
          - dataset: [counterfact_true_false, sp_en_trans]
            given: {n: 354}
            claims:
              - {id: truth.pr.window.agree.sp_en_trans.both_errors}
              - {id: truth.pr.window.agree.sp_en_trans.both_errors.derived, evidence: [derived]}

      - says: The exponent on sp_en_trans is within its own standard error of counterfact's up to the same size
        published: within its own error
        dataset: [counterfact_true_false, sp_en_trans]
        given: {n: 354}
        discrepancy:
          observed: "-0.005"
          cause: >-
            The printed exponents, -0.413 and -0.364, are 0.049 apart, and the printed error of the first is
            0.044. They do agree once the error of the three-point counterfact fit (0.10) is counted.
        claims:
          - {id: truth.pr.window.agree.sp_en_trans}
          - {id: truth.pr.window.agree.sp_en_trans.derived, evidence: [derived]}
