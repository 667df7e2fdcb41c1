"""The models that the posts name."""

from typing import Literal

from msgspec import Struct


class NamedModel(Struct, frozen=True, forbid_unknown_fields=True):
    """A model of the posts. Without a pinned ``revision``, the repository's main branch stands for it."""

    repository: str
    blocks: int
    width: int
    parameters: float  # rounded; only for estimates of time and memory
    author_dtype: Literal["float16", "bfloat16"]  # of the precision twin
    revision: str | None = None
    weights: str | None = None  # the SHA-256 of the pinned weights
    profile: Literal["small", "medium", "full"] = "full"  # the first that runs it


MODELS = {
    "pythia-70m": NamedModel(
        "EleutherAI/pythia-70m",
        blocks=6,
        width=512,
        parameters=70e6,
        author_dtype="float16",
        revision="a39f36b100fe8a5377810d56c3f4789b9c53ac42",
        weights="ebfa4e2f18696ebd83716a0d39fe2c025f2ff8483f72a83ca59c475692fc9d15",
        profile="small",
    ),
    "pythia-410m": NamedModel(
        "EleutherAI/pythia-410m",
        blocks=24,
        width=1024,
        parameters=405e6,
        author_dtype="float16",
        revision="9879c9b5f8bea9051dcb0e68dff21493d67e9d4f",
        weights="3e09001631bb18ec8a6f4522f8e6ab26a53099e69228f9822adc91bfbe27511b",
        profile="small",
    ),
    "pythia-1.4b": NamedModel(
        "EleutherAI/pythia-1.4b",
        blocks=24,
        width=2048,
        parameters=1.41e9,
        author_dtype="float16",
        revision="fedc38a16eea3bd36a96b906d78d11d2ce18ed79",
        weights="ad4388632e922d0c58c23cb315292d516deb70af0573f9c1543ce84158bff59c",
        profile="medium",
    ),
    "pythia-2.8b": NamedModel(
        "EleutherAI/pythia-2.8b", blocks=32, width=2560, parameters=2.78e9, author_dtype="float16"
    ),
    "olmo-2-1b": NamedModel("allenai/OLMo-2-0425-1B", blocks=16, width=2048, parameters=1.48e9, author_dtype="float16"),
    "qwen2-1.5b": NamedModel("Qwen/Qwen2-1.5B", blocks=28, width=1536, parameters=1.54e9, author_dtype="bfloat16"),
}
