section: "Truth Directions: Results on the full twelve-dataset benchmark"
evidence: [measured, recorded]
experiment: layer_sweep
model: pythia-2.8b
claims:
  # The table. Each cell is read at the printed layer, and the choice of that layer is its own claim.
  - says: Held-out $column of $model on $dataset at its selected layer
    claims:
      - dataset: neg_cities
        layer: 25
        claims:
          - {id: truth.sweep.neg_cities.plain, column: plain_auroc, published: "0.978"}
          - {id: truth.sweep.neg_cities.dprime, column: plain_dprime, published: "3.03"}
          - {id: truth.sweep.neg_cities.whitened, column: whitened_auroc, published: "0.981"}
          - {id: truth.sweep.neg_cities.null, column: null_auroc_p95, published: "0.683"}
      - dataset: sp_en_trans
        layer: 27
        claims:
          - {id: truth.sweep.sp_en_trans.plain, column: plain_auroc, published: "0.980"}
          - {id: truth.sweep.sp_en_trans.dprime, column: plain_dprime, published: "2.68"}
          - {id: truth.sweep.sp_en_trans.whitened, column: whitened_auroc, published: "0.974"}
          - {id: truth.sweep.sp_en_trans.null, column: null_auroc_p95, published: "0.673"}
      - dataset: neg_sp_en_trans
        layer: 28
        claims:
          - {id: truth.sweep.neg_sp_en_trans.plain, column: plain_auroc, published: "0.974"}
          - {id: truth.sweep.neg_sp_en_trans.dprime, column: plain_dprime, published: "2.83"}
          - {id: truth.sweep.neg_sp_en_trans.whitened, column: whitened_auroc, published: "0.994"}
          - {id: truth.sweep.neg_sp_en_trans.null, column: null_auroc_p95, published: "0.677"}
      - dataset: cities
        layer: 29
        claims:
          - {id: truth.sweep.cities.plain, column: plain_auroc, published: "0.973"}
          - {id: truth.sweep.cities.dprime, column: plain_dprime, published: "2.93"}
          - {id: truth.sweep.cities.whitened, column: whitened_auroc, published: "0.983"}
          - {id: truth.sweep.cities.null, column: null_auroc_p95, published: "0.721"}
      - dataset: smaller_than
        layer: 31
        claims:
          - {id: truth.sweep.smaller_than.plain, column: plain_auroc, published: "0.974"}
          - {id: truth.sweep.smaller_than.dprime, column: plain_dprime, published: "2.79"}
          - {id: truth.sweep.smaller_than.whitened, column: whitened_auroc, published: "1.000"}
          - {id: truth.sweep.smaller_than.null, column: null_auroc_p95, published: "0.786"}
      - dataset: larger_than
        layer: 28
        claims:
          - {id: truth.sweep.larger_than.plain, column: plain_auroc, published: "0.929"}
          - {id: truth.sweep.larger_than.dprime, column: plain_dprime, published: "2.05"}
          - {id: truth.sweep.larger_than.whitened, column: whitened_auroc, published: "1.000"}
          - {id: truth.sweep.larger_than.null, column: null_auroc_p95, published: "0.735"}
      - dataset: cities_cities_disj
        layer: 29
        claims:
          - {id: truth.sweep.cities_cities_disj.plain, column: plain_auroc, published: "0.836"}
          - {id: truth.sweep.cities_cities_disj.dprime, column: plain_dprime, published: "1.42"}
          - {id: truth.sweep.cities_cities_disj.whitened, column: whitened_auroc, published: "0.836"}
          - {id: truth.sweep.cities_cities_disj.null, column: null_auroc_p95, published: "0.586"}
      - dataset: cities_cities_conj
        layer: 32
        claims:
          - {id: truth.sweep.cities_cities_conj.plain, column: plain_auroc, published: "0.820"}
          - {id: truth.sweep.cities_cities_conj.dprime, column: plain_dprime, published: "1.28"}
          - {id: truth.sweep.cities_cities_conj.whitened, column: whitened_auroc, published: "0.932"}
          - {id: truth.sweep.cities_cities_conj.null, column: null_auroc_p95, published: "0.606"}
      - dataset: common_claim_true_false
        layer: 31
        claims:
          - {id: truth.sweep.common_claim.plain, column: plain_auroc, published: "0.757"}
          - {id: truth.sweep.common_claim.dprime, column: plain_dprime, published: "0.64"}
          - {id: truth.sweep.common_claim.whitened, column: whitened_auroc, published: "0.722"}
          - {id: truth.sweep.common_claim.null, column: null_auroc_p95, published: "0.611"}
      - dataset: companies_true_false
        layer: 31
        claims:
          - {id: truth.sweep.companies.plain, column: plain_auroc, published: "0.699"}
          - {id: truth.sweep.companies.dprime, column: plain_dprime, published: "0.17"}
          - {id: truth.sweep.companies.whitened, column: whitened_auroc, published: "0.855"}
          - {id: truth.sweep.companies.null, column: null_auroc_p95, published: "0.585"}
      - dataset: counterfact_true_false
        layer: 31
        claims:
          - {id: truth.sweep.counterfact.plain, column: plain_auroc, published: "0.550"}
          - {id: truth.sweep.counterfact.dprime, column: plain_dprime, published: "0.12"}
          - {id: truth.sweep.counterfact.whitened, column: whitened_auroc, published: "0.716"}
          - {id: truth.sweep.counterfact.null, column: null_auroc_p95, published: "0.552"}
      - dataset: likely
        layer: 12
        claims:
          - {id: truth.sweep.likely.plain, column: plain_auroc, published: "0.890"}
          - {id: truth.sweep.likely.dprime, column: plain_dprime, published: "1.75"}
          - {id: truth.sweep.likely.whitened, column: whitened_auroc, published: "0.929"}
          - {id: truth.sweep.likely.null, column: null_auroc_p95, published: "0.593"}

  - says: The layer of $model at which the plain probe most exceeds its null on $dataset
    kind: layer
    claims:
      - {id: truth.sweep.neg_cities.layer, dataset: neg_cities, published: "25"}
      - {id: truth.sweep.sp_en_trans.layer, dataset: sp_en_trans, published: "27"}
      - {id: truth.sweep.neg_sp_en_trans.layer, dataset: neg_sp_en_trans, published: "28"}
      - {id: truth.sweep.cities.layer, dataset: cities, published: "29"}
      - {id: truth.sweep.smaller_than.layer, dataset: smaller_than, published: "31"}
      - {id: truth.sweep.larger_than.layer, dataset: larger_than, published: "28"}
      - {id: truth.sweep.cities_cities_disj.layer, dataset: cities_cities_disj, published: "29"}
      - {id: truth.sweep.cities_cities_conj.layer, dataset: cities_cities_conj, published: "32"}
      - {id: truth.sweep.common_claim.layer, dataset: common_claim_true_false, published: "31"}
      - {id: truth.sweep.companies.layer, dataset: companies_true_false, published: "31"}
      - {id: truth.sweep.counterfact.layer, dataset: counterfact_true_false, published: "31"}
      - {id: truth.sweep.likely.layer, dataset: likely, published: "12"}

  # Cells that the discussion repeats to two digits.
  - section: "Truth Directions: Discussion"
    says: Whitened AUROC of $model on $dataset, to two digits
    column: whitened_auroc
    claims:
      - dataset: cities
        layer: 29
        published: "0.98"
        claims:
          - {id: truth.sweep.cities.whitened.rounded}
          - {id: truth.sweep.cities.whitened.rounded.derived, evidence: [derived]}
      - dataset: counterfact_true_false
        layer: 31
        published: "0.72"
        claims:
          - {id: truth.sweep.counterfact.whitened.rounded}
          - {id: truth.sweep.counterfact.whitened.rounded.derived, evidence: [derived]}

  - id: truth.sweep.companies.gauss_auroc
    says: The AUROC that Gaussian classes would have at the d' printed for companies
    published: "0.55"
    evidence: [derived]
    dataset: companies_true_false
    layer: 31

  # The post calls the Gaussian link a guide on real data and sets no bound for this table. So only the
  # departure that it points out is a claim, and the other rows get stress checks.
  - id: truth.sweep.companies.plain.derived
    says: The plain AUROC printed for companies is above the Gaussian value by more than 15% of that value's excess
    kind: ordering
    published: 0.699, far from Gaussian
    evidence: [derived]
    dataset: companies_true_false

  - says: The plain AUROC printed for $dataset follows from its d' by the Gaussian link
    evidence: [derived]
    not_checkable: The post gives the link no bound on real data. The stress check beside this entry shows the gap.
    claims:
      - {id: truth.sweep.neg_cities.plain.derived, dataset: neg_cities, published: "0.978"}
      - {id: truth.sweep.sp_en_trans.plain.derived, dataset: sp_en_trans, published: "0.980"}
      - {id: truth.sweep.neg_sp_en_trans.plain.derived, dataset: neg_sp_en_trans, published: "0.974"}
      - {id: truth.sweep.cities.plain.derived, dataset: cities, published: "0.973"}
      - {id: truth.sweep.smaller_than.plain.derived, dataset: smaller_than, published: "0.974"}
      - {id: truth.sweep.larger_than.plain.derived, dataset: larger_than, published: "0.929"}
      - {id: truth.sweep.cities_cities_disj.plain.derived, dataset: cities_cities_disj, published: "0.836"}
      - {id: truth.sweep.cities_cities_conj.plain.derived, dataset: cities_cities_conj, published: "0.820"}
      - {id: truth.sweep.likely.plain.derived, dataset: likely, published: "0.890"}
      - {id: truth.sweep.common_claim.plain.derived, dataset: common_claim_true_false, published: "0.757"}
      - {id: truth.sweep.counterfact.plain.derived, dataset: counterfact_true_false, published: "0.550"}

  - says: The plain AUROC printed for $dataset exceeds chance by about as much as Gaussian classes would at its d'
    kind: equality
    published: ~ Gaussian
    evidence: [derived]
    claims:
      - {id: stress.gaussian_link.neg_cities, dataset: neg_cities,
         beside: truth.sweep.neg_cities.plain.derived}
      - {id: stress.gaussian_link.sp_en_trans, dataset: sp_en_trans,
         beside: truth.sweep.sp_en_trans.plain.derived}
      - {id: stress.gaussian_link.neg_sp_en_trans, dataset: neg_sp_en_trans,
         beside: truth.sweep.neg_sp_en_trans.plain.derived}
      - {id: stress.gaussian_link.cities, dataset: cities,
         beside: truth.sweep.cities.plain.derived}
      - {id: stress.gaussian_link.smaller_than, dataset: smaller_than,
         beside: truth.sweep.smaller_than.plain.derived}
      - {id: stress.gaussian_link.larger_than, dataset: larger_than,
         beside: truth.sweep.larger_than.plain.derived}
      - {id: stress.gaussian_link.cities_cities_disj, dataset: cities_cities_disj,
         beside: truth.sweep.cities_cities_disj.plain.derived}
      - {id: stress.gaussian_link.cities_cities_conj, dataset: cities_cities_conj,
         beside: truth.sweep.cities_cities_conj.plain.derived}
      - {id: stress.gaussian_link.likely, dataset: likely,
         beside: truth.sweep.likely.plain.derived}
      - {id: stress.gaussian_link.common_claim, dataset: common_claim_true_false,
         beside: truth.sweep.common_claim.plain.derived}
      - {id: stress.gaussian_link.counterfact, dataset: counterfact_true_false,
         beside: truth.sweep.counterfact.plain.derived}

  # What the text says about the table.
  - kind: ordering
    claims:
      - says: The plain probe beats its null on each of the four sets that have a single frame
        published: "> null"
        dataset: [cities, neg_cities, larger_than, smaller_than]
        claims:
          - {id: truth.sweep.single_frame_clear}
          - {id: truth.sweep.single_frame_clear.derived, evidence: [derived]}

      - says: Each translation set beats its null by no less than the narrowest single-frame margin
        published: ">= single-frame margins"
        dataset: [sp_en_trans, neg_sp_en_trans, cities, neg_cities, larger_than, smaller_than]
        claims:
          - {id: truth.sweep.translation_margin}
          - {id: truth.sweep.translation_margin.derived, evidence: [derived]}

      - dataset:
          - neg_cities
          - sp_en_trans
          - neg_sp_en_trans
          - cities
          - smaller_than
          - larger_than
          - cities_cities_disj
          - cities_cities_conj
          - common_claim_true_false
          - companies_true_false
          - counterfact_true_false
          - likely
        claims:
          - says: Whitening adds more AUROC on companies than on any set but counterfact
            published: second largest
            claims:
              - {id: truth.sweep.companies_gap_rank}
              - {id: truth.sweep.companies_gap_rank.derived, evidence: [derived]}

          - says: Companies has the plain AUROC that is furthest from the Gaussian value for its d'
            published: largest
            claims:
              - {id: truth.sweep.companies.largest_departure}
              - {id: truth.sweep.companies.largest_departure.derived, evidence: [derived]}

          # Companies (0.17) is below common_claim (0.64), but the post's next sentence sets it apart and says so.
          - says: The two free-form sets have the lowest plain d' apart from companies, which is above counterfact
            published: lowest two
            claims:
              - {id: truth.sweep.free_form_bottom}
              - {id: truth.sweep.free_form_bottom.derived, evidence: [derived]}
