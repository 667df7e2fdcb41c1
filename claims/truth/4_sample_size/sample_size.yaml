section: "Truth Directions: Dimensional slack and sample size"
evidence: [derived]
claims:
  # The table inverts the pooled law, whose printed a and b bring their rounding with them.
  - says: The sample at which the pooled law falls to the given excess AUROC, at the given width
    claims:
      - {id: truth.neps.table.d512.eps05, given: {d: 512, excess: 0.05}, published: "849"}
      - {id: truth.neps.table.d512.eps02, given: {d: 512, excess: 0.02}, published: "5,359"}
      - {id: truth.neps.table.d512.eps01, given: {d: 512, excess: 0.01}, published: "21,597"}
      - {id: truth.neps.table.d2048.eps05, given: {d: 2048, excess: 0.05}, published: "3,396"}
      - {id: truth.neps.table.d2048.eps02, given: {d: 2048, excess: 0.02}, published: "21,436"}
      - {id: truth.neps.table.d2048.eps01, given: {d: 2048, excess: 0.01}, published: "86,390"}
      - {id: truth.neps.table.d2560.eps05, given: {d: 2560, excess: 0.05}, published: "4,245"}
      - {id: truth.neps.table.d2560.eps02, given: {d: 2560, excess: 0.02}, published: "26,795"}
      - {id: truth.neps.table.d2560.eps01, given: {d: 2560, excess: 0.01}, published: "107,987"}
      - {id: truth.neps.table.d4096.eps05, given: {d: 4096, excess: 0.05}, published: "6,792"}
      - {id: truth.neps.table.d4096.eps02, given: {d: 4096, excess: 0.02}, published: "42,873"}
      - {id: truth.neps.table.d4096.eps01, given: {d: 4096, excess: 0.01}, published: "172,780"}
      - {id: truth.neps.table.d8192.eps05, given: {d: 8192, excess: 0.05}, published: "13,584"}
      - {id: truth.neps.table.d8192.eps02, given: {d: 8192, excess: 0.02}, published: "85,746"}
      - {id: truth.neps.table.d8192.eps01, given: {d: 8192, excess: 0.01}, published: "345,560"}

  - id: truth.neps.eps_grid
    says: Put back into the law, the table's sizes give the excesses that head its columns
    kind: equality
    published: 0.05, 0.02, 0.01
    given: {eps05: 0.05, eps02: 0.02, eps01: 0.01}
    by_construction: true

  - id: truth.neps.width_grid
    says: The table's first three widths are those of the post's models. It skips 1,024, and adds 4,096 and 8,192
    kind: text
    published: 512, 2,048, 2,560
    model: [pythia-70m, pythia-1.4b, pythia-2.8b]

  - id: truth.neps.rounded_error
    says: How far a and b to two digits move any entry of the table
    kind: at_most
    published: 2%
    hedged: true

  # What the text says about a 7B model.
  - says: The sample up to which noise gives the given excess AUROC at width 4,096
    hedged: true
    claims:
      - {id: truth.neps.n.eps05, given: {d: 4096, excess: 0.05}, published: "6,800"}
      - {id: truth.neps.n.eps02, given: {d: 4096, excess: 0.02}, published: "43,000"}

  - says: The in-sample AUROC that the law gives noise at width 4,096 and the given sample
    claims:
      - {id: truth.neps.auroc.eps05, given: {d: 4096, n: 6800}, published: "0.55"}
      - {id: truth.neps.auroc.eps02, given: {d: 4096, n: 43000}, published: "0.52"}

  - kind: range
    published: 5 to 30
    claims:
      - id: truth.neps.shortfall
        says: The samples of about 6,800 and 43,000 as multiples of about 1,200 rows, each with its hedge
      - id: stress.shortfall.unhedged
        beside: truth.neps.shortfall
        says: The table's own two samples at width 4,096 as multiples of the 1,198 rows of a main-tier set
