# A setting is derived evidence: it agrees if our experiments run as the post says that its own did.
section: "Sparse logit steering: Setup"
evidence: [derived]
claims:
  - {id: logit.setup.dtype, says: "The model's precision, which is that of our twin", kind: text, published: bf16}
  - {id: logit.setup.k, says: Coordinates that the reference offset keeps, published: "200"}
  - {id: logit.setup.alpha, says: The factor on those coordinates, published: "2.0"}
  - {id: logit.setup.start_step, says: The step at which steering starts, published: "20"}
  - {id: logit.setup.top_p, says: The mass of the nucleus, published: "0.9"}
  - {id: logit.setup.run_limit, says: The shortest run of one word that makes a text degenerate, published: "6"}
  - {id: logit.setup.type_token, says: The highest share of distinct words that is degenerate, published: "0.6"}
  - {id: logit.setup.rank_origin, says: The best rank that is printed, published: "0", by_construction: true}
  - says: The post's seeds a condition, to which we scale our own, in $experiment
    model: qwen2-1.5b
    claims:
      - {id: logit.setup.seeds, experiment: k_window, published: "30"}
      - {id: logit.setup.seeds.factorial, experiment: factorial, published: "6"}
      - {id: logit.setup.seeds.pilot, experiment: generalization, published: "3"}
  - kind: text
    claims:
      - {id: logit.setup.k_grid, says: The K of the window's table, published: "150, 200, 250"}
      - {id: logit.setup.lambda_grid, says: The weights of the blends, published: "0.00, 0.25, 0.50, 0.75, 1.00"}
      - {id: logit.setup.topk_grid, says: The small K of the ablation, published: 1/5/10/20/50}

  - id: logit.setup.length
    says: The length N of the reference offset, which is in the author's code and not in the post
    evidence: [measured, recorded]
    experiment: offset_geometry
    model: qwen2-1.5b
    dataset: fantasy
    at: {arm: top200}
    column: length
    published: "102.076"
