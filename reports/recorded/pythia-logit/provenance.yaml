format: 1
name: pythia-logit
credit: The steeraudit contributors, on two cores of an AMD EPYC.
method: Measured by steeraudit in float32 on cpu.
original: false
environment:
  steeraudit: 0.1.0
  python: 3.11.7
  system: Linux x86_64
  libraries:
    torch: 2.13.0+cpu
    transformers: 5.27.1
    tokenizers: 0.23.3
    safetensors: 0.8.0
    numpy: 2.4.6
    pandas: 3.1.2
  models:
    pythia-70m:
      source: EleutherAI/pythia-70m
      revision: a39f36b100fe8a5377810d56c3f4789b9c53ac42
      weight_files:
      - model.safetensors
      weights: ebfa4e2f18696ebd83716a0d39fe2c025f2ff8483f72a83ca59c475692fc9d15
      config: 002050231a9b1ec3ac77aa6b9b3bbdc4d923f4068a7dd33b8da72a9bd6ad9a43
      tokenizer: d7fffbe49bb8670aee34c57519fa26e4c69347d9179221b6578dfb8e4f32ef35
    pythia-410m:
      source: EleutherAI/pythia-410m
      revision: 9879c9b5f8bea9051dcb0e68dff21493d67e9d4f
      weight_files:
      - model.safetensors
      weights: 3e09001631bb18ec8a6f4522f8e6ab26a53099e69228f9822adc91bfbe27511b
      config: d4c11e84a59c8af4d88446bba53b718f7aef740daa070ded08fd6a9a3aca4fc6
      tokenizer: d7fffbe49bb8670aee34c57519fa26e4c69347d9179221b6578dfb8e4f32ef35
