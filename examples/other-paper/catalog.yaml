models:
  gpt2:
    repository: openai-community/gpt2
    revision: 607a30d783dfa663caf39e06633721c8d4cfcd7e
    weights: 248dfc3911869ec493c76e65bf2fcf7f615828b0254c12b473182f0f81d3a707
    blocks: 12
    width: 768
    parameters: 124e6
    author_dtype: float16
    profile: small
datasets:
  facts:
    statements: ../statements.csv
    pairs: ../pairs.csv
