section: "Truth Directions: Empirical setup"
evidence: [measured]
claims:
  - dataset:
      - cities
      - neg_cities
      - larger_than
      - smaller_than
      - cities_cities_conj
      - cities_cities_disj
      - common_claim_true_false
      - companies_true_false
      - counterfact_true_false
    claims:
      - {id: truth.data.n, says: Class-balanced rows that every main-tier sample has, published: "1198"}
      - id: truth.data.same_n
        says: The main-tier samples are balanced and of one size
        kind: equality
        published: the same N
      - id: truth.data.smallest_member
        says: Rows in the smallest main-tier file once its classes are balanced
        published: "1198"
        discrepancy:
          observed: "1200"
          cause: >-
            The smallest file, companies_true_false, has 600 true and 600 false rows, so it is balanced at 1200.
            N = 1198 follows from the cap of 1199 that the methods give.
      - id: truth.data.typical_n
        section: "Truth Directions: Dimensional slack and sample size"
        says: The median size of a main-tier set as the post samples it, which is below that of the files
        published: "1,200"
        hedged: true

  - id: truth.data.n.$dataset
    says: Rows in $dataset
    published: "354"
    claims:
      - {dataset: sp_en_trans}
      - {dataset: neg_sp_en_trans}

  - section: "Truth Directions: The scale of an intervention"
    kind: text
    claims:
      - {id: truth.data.example.cities, says: The true completion for Krasnodar, dataset: cities, published: Russia}
      - id: truth.data.example.counterfact
        says: The true and the false completion for .NET Framework
        dataset: counterfact_true_false
        published: Microsoft against Google

  - id: truth.data.no_completions
    section: "Truth Directions: Results on the full twelve-dataset benchmark"
    says: The only columns of companies and common_claim, which therefore give no pair of completions
    dataset: [companies_true_false, common_claim_true_false]
    kind: text
    published: statement, label

  - id: truth.data.likely_classes
    section: "Truth Directions: Regime of recoverability"
    says: As their ranks require, the unlikely final tokens have a chance below 1/100, and below the likely ones' median
    dataset: likely
    kind: ordering
    published: 1st against 100th
