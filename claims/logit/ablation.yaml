section: "Sparse logit steering: Ranking causality / ablations"
evidence: [measured, recorded]
model: qwen2-1.5b
dataset: fantasy
experiment: ablation
claims:
  - says: Seeds that transport under $arm in Test C
    kind: count
    column: transport
    claims:
      - {id: logit.ablation.none.n3, at: {arm: none}, published: 0/3}
      - {id: logit.ablation.top1.n3, at: {arm: top1}, published: 0/3}
      - {id: logit.ablation.top5.n3, at: {arm: top5}, published: 0/3}
      - {id: logit.ablation.top10.n3, at: {arm: top10}, published: 0/3}
      - {id: logit.ablation.top20.n3, at: {arm: top20}, published: 0/3}
      - {id: logit.ablation.top50.n3, at: {arm: top50}, published: 0/3}
      - {id: logit.ablation.full200.n3, at: {arm: top200}, published: 2/3}
      - {id: logit.ablation.minus_largest.n3, at: {arm: minus_largest}, published: 2/3}
      - {id: logit.ablation.minus_random.n3, at: {arm: minus_random}, published: 2/3}
      - {id: logit.ablation.rand50.n3, at: {arm: rand50}, published: 0/3}
      - {id: logit.ablation.top50_shuf.n3, at: {arm: shuffle50}, published: 0/3}
  - says: Seeds that transport under $arm in Test D
    kind: count
    column: transport
    claims:
      - {id: logit.ablation.none.n30, at: {arm: none}, published: 0/30}
      - {id: logit.ablation.top1.n30, at: {arm: top1}, published: 0/30}
      - {id: logit.ablation.top5.n30, at: {arm: top5}, published: 0/30}
      - {id: logit.ablation.top10.n30, at: {arm: top10}, published: 0/30}
      - {id: logit.ablation.top20.n30, at: {arm: top20}, published: 0/30}
      - {id: logit.ablation.top50.n30, at: {arm: top50}, published: 0/30}
      - {id: logit.ablation.full200.n30, at: {arm: top200}, published: 5/30}
      - {id: logit.ablation.minus_largest.n30, at: {arm: minus_largest}, published: 4/30}
      - {id: logit.ablation.minus_random.n30, at: {arm: minus_random}, published: 5/30}
      - {id: logit.ablation.rand50.n30, at: {arm: rand50}, published: 0/30}
      - {id: logit.ablation.top50_shuf.n30, at: {arm: shuffle50}, published: 0/30}
  - says: Median of the seeds' best held-out ranks under $arm
    kind: median
    column: rank
    claims:
      - {id: logit.ablation.none.rank, at: {arm: none}, published: "160"}
      - {id: logit.ablation.full200.rank, at: {arm: top200}, published: "4"}
  - says: Seeds in which a held-out token is ever the top one under $arm
    kind: count
    column: rank
    claims:
      - {id: logit.ablation.none.rank0_seeds, at: {arm: none}, published: 0/30}
      - {id: logit.ablation.full200.rank0_seeds, at: {arm: top200}, published: 8/30}
  - id: logit.ablation.small_k.rank
    says: Medians of the best held-out ranks from K = 1 to K = 50, judged as of Test C's 3 seeds, their likely source
    given: {seeds: 3}
    kind: range
    column: rank
    published: 141 to 271
    hedged: true

  - {id: logit.ablation.effect, says: The top 200 transport more than no steering, kind: ordering, published: transport}
  - says: Without its largest coordinate, the offset still transports
    kind: ordering
    published: survives
    claims:
      - {id: logit.ablation.no_single_coordinate}
      - {id: logit.ablation.no_single_coordinate.derived, evidence: [derived]}
  - says: The top 200 transport, and the top 50 or fewer do not
    kind: ordering
    published: not the largest
    claims:
      - {id: logit.ablation.largest_not_driving}
      - {id: logit.ablation.largest_not_driving.derived, evidence: [derived]}
  - says: The top coordinates transport more than random ones
    kind: ordering
    published: identity matters
    experiment: [ablation, factorial]
    claims:
      - {id: logit.ablation.identity_matters}
      - {id: logit.ablation.identity_matters.derived, evidence: [derived]}
  - says: The top 200 transport more with their own weights than with shuffled or equal ones
    kind: ordering
    published: magnitudes matter
    experiment: factorial
    claims:
      - {id: logit.ablation.magnitudes_matter}
      - {id: logit.ablation.magnitudes_matter.derived, evidence: [derived]}
