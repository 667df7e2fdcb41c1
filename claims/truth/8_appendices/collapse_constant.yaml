# C = excess sqrt(N / PR). Counterfact is without its droppers, unless a claim says otherwise.
section: "Truth Directions: The effective-dimension prefactor"
evidence: [measured, recorded]
experiment: shuffled_by_dataset
model: pythia-2.8b
at: {variant: no_droppers}
claims:
  # The derivation.
  - experiment: []
    model: []
    at: {}
    claims:
      - id: truth.pr.theory.direction_law
        says: Under shuffled labels the gap between the class means has mean zero and covariance 4 Sigma / N
        kind: equality
        published: N(0, 4 Sigma / N)
        evidence: [simulated]

      - id: truth.pr.theory.dprime
        says: On Gaussian noise with a decaying spectrum, in-sample d' is about 2 sqrt(PR / N)
        kind: equality
        published: 2 sqrt(PR / N)
        evidence: [simulated]

      - id: truth.pr.theory.constant
        says: That d' and the Gaussian link make C tend to 1 / sqrt(pi) as N grows
        published: "0.564"  # 1 / sqrt(pi)
        evidence: [derived]

  # Which sets follow it.
  - section: "Truth Directions: Dimensional slack and sample size"
    claims:
      - says: At every size of its grid, C on $dataset is about 1 / sqrt(pi)
        kind: equality
        published: on the prediction
        claims:
          - {id: truth.pr.collapse.cities, dataset: cities}
          - {id: truth.pr.collapse.larger_than, dataset: larger_than}
          - {id: truth.pr.collapse.counterfact_clean, dataset: counterfact_true_false}

      - says: How far C on sp_en_trans is above 1 / sqrt(pi), over its grid
        kind: range
        published: 36% to 60%
        dataset: sp_en_trans
        claims:
          - {id: truth.pr.sp_en_trans.above}
          - {id: truth.pr.sp_en_trans.above.derived, evidence: [derived]}

  - dataset: sp_en_trans
    published: 0.77 to 0.90
    claims:
      - {id: truth.pr.C.sp_en_trans, says: The span of C over the grid of sp_en_trans, kind: range}
      - id: truth.pr.C.sp_en_trans.derived
        says: The C of the printed fit on sp_en_trans stays inside the printed span
        kind: ordering
        evidence: [derived]

  - dataset: [counterfact_true_false, cities, larger_than, sp_en_trans]
    claims:
      - says: Half the span of C within any one set, as a share of the middle of that span
        kind: at_most
        published: 10%
        hedged: true
        claims:
          - {id: truth.pr.C.flat}
          - {id: truth.pr.C.flat.derived, evidence: [derived]}

      - id: truth.pr.C.n_span
        says: The largest N over the smallest, on the longest of the four grids
        published: "30"
        evidence: [derived]

  # The three sets that collapse.
  - dataset: [counterfact_true_false, cities, larger_than]
    claims:
      - published: 0.49 to 0.65
        claims:
          - {id: truth.pr.C.range, says: The span of C over the grids of the three sets, kind: range}
          - id: truth.pr.C.range.derived
            says: The C of the three printed fits stays inside the printed span
            kind: ordering
            evidence: [derived]

      - says: The three sets have values of C on both sides of 1 / sqrt(pi)
        kind: ordering
        published: bracket it
        claims:
          - {id: truth.pr.C.bracket}
          - {id: truth.pr.C.bracket.derived, evidence: [derived]}

      - says: The largest amplitude of the three over the smallest
        published: "2.4"
        claims:
          - {id: truth.pr.a_factor}
          - {id: truth.pr.a_factor.derived, evidence: [derived]}

      - says: The largest participation ratio of the three over the smallest
        published: "6.0"
        claims:
          - {id: truth.pr.pr_factor}
          - {id: truth.pr.pr_factor.derived, evidence: [derived]}

      - says: Of the three, larger_than has both the lowest participation ratio and the lowest amplitude
        kind: ordering
        published: smallest
        claims:
          - {id: truth.pr.larger_than.smallest}
          - {id: truth.pr.larger_than.smallest.derived, evidence: [derived]}

  - says: The share of within-class variance on the top axis of larger_than
    published: 28%
    dataset: larger_than
    claims:
      - {id: truth.pr.larger_than.top_share}
      - {id: truth.pr.larger_than.top_share.derived, evidence: [derived]}

  # Counterfact with its droppers.
  - dataset: counterfact_true_false
    claims:
      - says: With the droppers, every C on counterfact is further from 1 / sqrt(pi) than any C without them
        kind: ordering
        published: misses the prediction
        claims:
          - {id: truth.pr.collapse.counterfact_full}
          - {id: truth.pr.collapse.counterfact_full.derived, evidence: [derived]}

      - id: truth.pr.droppers.own_v1
        says: The droppers carry most of the top axis's variance, by the lower bound that the two spectra give
        kind: ordering
        published: essentially all

      - id: truth.pr.droppers.own_kurtosis
        says: At each size, the droppers account for about all of the excess kurtosis on counterfact
        kind: equality
        published: essentially all
        experiment: gaussian_check

  # The two steps of the derivation, at N = 100, 200 and 354.
  - experiment: gaussian_check
    claims:
      - id: truth.pr.gauss_link
        says: How far the excess AUROC is from the Gaussian value for its d', as a share of it, on the four sets
        kind: at_most
        published: 3%
        dataset: [counterfact_true_false, cities, larger_than, sp_en_trans]

      - id: truth.pr.kurtosis.largest
        says: At every size, sp_en_trans has more excess kurtosis than the other three have at any
        kind: ordering
        published: largest
        dataset: [counterfact_true_false, cities, larger_than, sp_en_trans]

      - section: "Truth Directions: Probes, estimators and scores"
        claims:
          - id: truth.pr.gauss_link.counterfact_full
            says: With its droppers, counterfact misses the Gaussian excess AUROC by more than that at every size
            kind: at_least
            published: 3%
            dataset: counterfact_true_false
            at: {variant: all}

          - says: The excess kurtosis on sp_en_trans, where the link holds, goes above 1
            kind: ordering
            published: "> 1"
            given: {kurtosis: 1}
            dataset: sp_en_trans
            claims:
              - {id: truth.pr.kurtosis.above_one}
              - {id: truth.pr.kurtosis.above_one.derived, evidence: [derived]}

      - says: The span of the excess kurtosis of the shuffled-label projections
        kind: range
        column: excess_kurtosis
        claims:
          - {id: truth.pr.kurtosis.sp_en_trans, dataset: sp_en_trans, published: +0.8 to +1.2}
          - id: truth.pr.kurtosis.others
            dataset: [counterfact_true_false, cities, larger_than]
            published: -0.7 to +0.2
            discrepancy:
              observed: "-0.05"
              cause: >-
                Unknown. The author's own nine values run from -0.66 to -0.05, so the low end agrees and none
                is positive. The contrast with sp_en_trans is only the wider for it.

      - says: The span of the measured in-sample d' over 2 sqrt(PR / N)
        kind: range
        column: dprime_ratio
        claims:
          - {id: truth.pr.dprime_ratio.sp_en_trans, dataset: sp_en_trans, published: 1.47 to 1.62}
          - id: truth.pr.dprime_ratio.others
            dataset: [counterfact_true_false, cities, larger_than]
            published: 1.03 to 1.17
