# An arm top200_l075 is the blend at lambda = 0.75.
section: "Sparse logit steering: K × λ causal surface"
evidence: [measured, recorded]
model: qwen2-1.5b
dataset: fantasy
experiment: lambda_surface
claims:
  - says: Seeds that transport under $arm
    kind: count
    column: transport
    claims:
      - {id: logit.lambda.l000.transport, at: {arm: top200_l000}, published: 4/30}
      - {id: logit.lambda.l025.transport, at: {arm: top200_l025}, published: 4/30}
      - {id: logit.lambda.l050.transport, at: {arm: top200_l050}, published: 3/30}
      - {id: logit.lambda.l075.transport, at: {arm: top200_l075}, published: 6/30}
      - {id: logit.lambda.l100.transport, at: {arm: top200_l100}, published: 0/30}
  - says: Median of the seeds' best held-out ranks under $arm
    kind: median
    column: rank
    claims:
      - {id: logit.lambda.l000.rank, at: {arm: top200_l000}, published: "2"}
      - {id: logit.lambda.l025.rank, at: {arm: top200_l025}, published: "1"}
      - {id: logit.lambda.l050.rank, at: {arm: top200_l050}, published: "0"}
      - {id: logit.lambda.l075.rank, at: {arm: top200_l075}, published: "0"}
      - {id: logit.lambda.l100.rank, at: {arm: top200_l100}, published: "23"}
  - says: Share of the squared length of $arm that lies in row(W)
    experiment: offset_geometry
    column: r_row
    claims:
      - {at: {arm: top200_l000}, published: "0.000", by_construction: true,
         claims: [{id: logit.lambda.l000.r_row}, {id: logit.lambda.l000.r_row.derived, evidence: [derived]}]}
      - {at: {arm: top200_l025}, published: "0.004",
         claims: [{id: logit.lambda.l025.r_row}, {id: logit.lambda.l025.r_row.derived, evidence: [derived]}]}
      - {at: {arm: top200_l050}, published: "0.038",
         claims: [{id: logit.lambda.l050.r_row}, {id: logit.lambda.l050.r_row.derived, evidence: [derived]}]}
      - {at: {arm: top200_l075}, published: "0.263",
         claims: [{id: logit.lambda.l075.r_row}, {id: logit.lambda.l075.r_row.derived, evidence: [derived]}]}
      - {at: {arm: top200_l100}, published: "1.000", by_construction: true,
         claims: [{id: logit.lambda.l100.r_row}, {id: logit.lambda.l100.r_row.derived, evidence: [derived]}]}
  - says: Cosine of $arm with the reference offset
    experiment: offset_geometry
    column: cosine
    claims:
      - {at: {arm: top200_l000}, published: "+0.981",
         claims: [{id: logit.lambda.l000.cos}, {id: logit.lambda.l000.cos.derived, evidence: [derived]}]}
      - {at: {arm: top200_l025}, published: "+0.992",
         claims: [{id: logit.lambda.l025.cos}, {id: logit.lambda.l025.cos.derived, evidence: [derived]}]}
      - {at: {arm: top200_l050}, published: "+1.000", by_construction: true,
         claims: [{id: logit.lambda.l050.cos}, {id: logit.lambda.l050.cos.derived, evidence: [derived]}]}
      - {at: {arm: top200_l075}, published: "+0.942",
         claims: [{id: logit.lambda.l075.cos}, {id: logit.lambda.l075.cos.derived, evidence: [derived]}]}
      - {at: {arm: top200_l100}, published: "+0.195",
         claims: [{id: logit.lambda.l100.cos}, {id: logit.lambda.l100.cos.derived, evidence: [derived]}]}

  - says: Every blend short of the projection keeps a part outside row(W)
    kind: ordering
    published: nonzero
    experiment: offset_geometry
    by_construction: true
    claims:
      - {id: logit.lambda.nonzero_residual}
      - {id: logit.lambda.nonzero_residual.derived, evidence: [derived]}
  - says: Every blend short of the projection transports
    kind: ordering
    published: some transport
    claims:
      - {id: logit.lambda.some_transport}
      - {id: logit.lambda.some_transport.derived, evidence: [derived]}
  - id: logit.lambda.projection_fails
    says: The projection transports less than every other blend, and no more than no steering
    kind: ordering
    published: no transport
  - says: Successes in 30 seeds, over the blends short of the projection
    kind: range
    published: 3 to 6
    claims:
      - {id: logit.lambda.rate_range}
      - {id: logit.lambda.rate_range.derived, says: The range of those blends' printed counts, evidence: [derived]}
  - says: Some blend transports more than one with a larger part outside row(W)
    kind: ordering
    published: not monotone
    claims:
      - {id: logit.lambda.nonmonotone}
      - {id: logit.lambda.nonmonotone.derived, evidence: [derived]}
