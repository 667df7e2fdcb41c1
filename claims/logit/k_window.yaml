section: "Sparse logit steering: K window"
evidence: [measured, recorded]
model: qwen2-1.5b
dataset: fantasy
experiment: k_window
claims:
  - says: Seeds that transport under $arm
    kind: count
    column: transport
    claims:
      - {id: logit.k.K150.transport, at: {arm: top150}, published: 2/30}
      - {id: logit.k.K200.transport, at: {arm: top200}, published: 3/30}
      - {id: logit.k.K250.transport, at: {arm: top250}, published: 3/30}
  - says: Median of the seeds' best held-out ranks under $arm
    kind: median
    column: rank
    claims:
      - {id: logit.k.K150.rank, at: {arm: top150}, published: "1"}
      - {id: logit.k.K200.rank, at: {arm: top200}, published: "0"}
      - {id: logit.k.K250.rank, at: {arm: top250}, published: "1"}
  - says: Cosine of $arm with the reference offset
    experiment: offset_geometry
    column: cosine
    claims:
      - {id: logit.k.K150.cos, at: {arm: top150}, published: "+0.890"}
      - {id: logit.k.K250.cos, at: {arm: top250}, published: "+0.913"}
      - at: {arm: top200}
        published: "+1.000"
        by_construction: true
        claims:
          - {id: logit.k.K200.cos}
          - {id: logit.k.K200.cos.derived, evidence: [derived]}

  - kind: ordering
    claims:
      - {id: logit.k.window, says: Each of the three tabulated K transports more than no steering, published: transport}
      - experiment: pilot
        claims:
          - {id: logit.k.onset, says: Transport is there at K = 150 and at no smaller K, published: about 150}
          - {id: logit.k.persists, says: Transport is still there at K = 300, published: about 300}
          - {id: logit.k.dilution, says: Transport is rarer at K = 500 than at K = 300, published: diluted}
      - says: The cosine with the reference is highest at the reference's own K
        published: K = 200
        experiment: offset_geometry
        by_construction: true
        claims:
          - {id: logit.k.max_alignment}
          - {id: logit.k.max_alignment.derived, evidence: [derived]}
      - id: logit.k.no_unique_optimum
        says: K = 200 transports, but no more than the better of its neighbours
        published: no unique optimum
  - id: logit.k.no_unique_optimum.derived
    says: Printed successes that K = 200 has over the better of its neighbours
    evidence: [derived]
    kind: at_most
    published: "0"
