section: "Truth Directions: Results on the full twelve-dataset benchmark"
evidence: [measured, recorded]
experiment: geometry
model: pythia-2.8b
claims:
  - says: In-sample $column on $dataset at layer $layer
    claims:
      - dataset: companies_true_false
        claims:
          - column: participation_ratio
            claims:
              - {id: truth.extra.companies.pr.L24, layer: 24, published: "1.01"}
              - {id: truth.extra.companies.pr.L28, layer: 28, published: "1.02"}
              - {id: truth.extra.companies.pr.L31, layer: 31, published: "3.2"}
          - column: lambda1_over_lambda2
            hedged: true
            claims:
              - {id: truth.extra.companies.eig_ratio.L24, layer: 24, published: "2000"}
              - {id: truth.extra.companies.eig_ratio.L28, layer: 28, published: "1250"}
          - column: cos_theta_v1
            claims:
              - {id: truth.extra.companies.alignment.L24, layer: 24, published: "0.98"}
              - {id: truth.extra.companies.alignment.L28, layer: 28, published: "0.93"}
              - {id: truth.extra.companies.alignment.L31, layer: 31, published: "0.18"}
          - column: dprime_mass_mean
            claims:
              - {id: truth.extra.companies.dprime_in.L24, layer: 24, published: "0.02"}
              - {id: truth.extra.companies.dprime_in.L28, layer: 28, published: "0.03"}
              - {id: truth.extra.companies.dprime_in.L31, layer: 31, published: "0.51"}
      - dataset: common_claim_true_false
        claims:
          - column: participation_ratio
            claims:
              - {id: truth.extra.common_claim.pr.L24, layer: 24, published: "1.02"}
              - {id: truth.extra.common_claim.pr.L28, layer: 28, published: "1.05"}
              - {id: truth.extra.common_claim.pr.L31, layer: 31, published: "12.1"}
          - column: cos_theta_v1
            claims:
              - {id: truth.extra.common_claim.alignment.L24, layer: 24, published: "0.95"}
              - {id: truth.extra.common_claim.alignment.L28, layer: 28, published: "0.83"}
              - {id: truth.extra.common_claim.alignment.L31, layer: 31, published: "0.21"}

  - says: In-sample $column on the conjunctions at layers 24, 28 and 31
    dataset: cities_cities_conj
    claims:
      - {id: truth.extra.conj.pr, column: participation_ratio, kind: range, published: 20 to 42}
      - {id: truth.extra.conj.alignment, column: cos_theta_v1, kind: at_most, published: "0.11"}

  # The three sets that the post names settle a lower bound, so the other six are not read.
  - id: truth.extra.rogue_sets
    says: Main-tier sets with a participation ratio within 0.05 of 1 and alignment above 0.8 at layers 24 and 28
    kind: at_least
    published: "3"
    dataset: [counterfact_true_false, companies_true_false, common_claim_true_false]

  - section: "Truth Directions: The rogue dimension"
    dataset: [companies_true_false, common_claim_true_false]
    claims:
      - says: Distance of the participation ratio from 1 on companies and common_claim at layers 24 and 28
        kind: at_most
        published: "0.05"
        claims:
          - {id: truth.rogue.others.pr}
          - {id: truth.rogue.others.pr.derived, evidence: [derived]}

      - says: Alignment with the top axis on companies and common_claim at layers 24 and 28
        kind: at_least
        published: "0.8"
        claims:
          - {id: truth.rogue.others.alignment}
          - {id: truth.rogue.others.alignment.derived, evidence: [derived]}

      - says: At layer 31 neither set has a participation ratio within 0.05 of 1, or alignment above 0.8
        kind: ordering
        published: escaped by 31
        claims:
          - {id: truth.rogue.others.escape}
          - {id: truth.rogue.others.escape.derived, evidence: [derived]}

      - id: truth.rogue.others.gap_grows
        says: The class gap of companies and of common_claim is larger at layer 31 than at layer 28
        kind: ordering
        published: gap grows
        discrepancy:
          observed: "-1.32"
          cause: >-
            In the author's tables the gap goes from 3.61 to 2.30 on companies, and from 3.405 to 3.407 on
            common_claim. Both sets do leave the axis, but as counterfact does: the spread falls, from 138 to 4.5
            and from 69 to 4.4. The part of the gap that is off the axis grows, as it does on counterfact too.
