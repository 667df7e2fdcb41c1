"""The inputs that claims can name: ntrillard's concepts, and twelve datasets.

Those are from Marks and Tegmark, "The Geometry of Truth" (arXiv:2310.06824). Their repository has no
licence file, so none of them ships with steeraudit.
"""

from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

COMMIT = "5d1c630c44f7e50bda7ad86d601ccadf9abc5ddb"
URL = f"https://raw.githubusercontent.com/saprmarks/geometry-of-truth/{COMMIT}/datasets"


@dataclass(frozen=True)
class PinnedDataset:
    """A file at ``COMMIT``. Its sample has ``prefixes`` distinct Pythia token prefixes. Only plans use the counts."""

    sha256: str
    rows: int
    prefixes: int


DATASETS = {
    "cities": PinnedDataset("f2560a0c1758c69935b50125111b574b71896bb75930dd87b1d8c973c1fa086e", 1_496, 6_105),
    "neg_cities": PinnedDataset("66c5c84de98ca15570138c205ab0e3907b57750083fac72a4eacafc3d9ebcea7", 1_496, 6_812),
    "larger_than": PinnedDataset("406d6872e97910f3af5a031600d4932b5a567b8666e7545c8b446057471ad723", 1_980, 3_040),
    "smaller_than": PinnedDataset("ee6b7cf668d7e0fb3f49a84ca8d510cb7e484ae029ef86ed238362e26ef61a44", 1_980, 3_042),
    "cities_cities_conj": PinnedDataset(
        "80e9987e8abcdd56ac8256d22b8ad6c2d6211e06a6c925c32cfcb0bc93d9d56d", 1_498, 16_636
    ),
    "cities_cities_disj": PinnedDataset(
        "5f4883382bb3f8664fa9b0a51cfadec507e130bf21c94f3d04776ca923646565", 1_498, 16_683
    ),
    "common_claim_true_false": PinnedDataset(
        "1889b4793c2ebd13c767eea8b65ebd4a5c2da700567677d512097b495a262576", 4_450, 14_796
    ),
    "companies_true_false": PinnedDataset(
        "75a31139def9838dcaa4e2f1e5f3680f44f09f3c94553f9ad3b3a5a476124c8c", 1_200, 10_956
    ),
    "counterfact_true_false": PinnedDataset(
        "5af51456d6dbd3a53d8e2ee6e4aadaca7eb02ff9136ad825866458e7283b5273", 31_964, 10_418
    ),
    "sp_en_trans": PinnedDataset("9afa97c1b8af539a05f47655a80a5c7832c6fdb914885fd24cb4bcccbe2795b5", 354, 2_485),
    "neg_sp_en_trans": PinnedDataset("bec33e37047135b15cdd18c0cb0c66b65fb435ace08910cbcc220ce1ef610c96", 354, 3_173),
    "likely": PinnedDataset("4a2b8dcd08c67c4e024ca24caf5acffa30d42aac3aefe7f9d561207df5e1b32a", 9_674, 48_211),
}

CONCEPTS = {name: Path(__file__).with_name("concepts") / f"{name}.yaml" for name in ("fantasy", "space", "pirate")}


class OwnDataset(Struct, frozen=True, forbid_unknown_fields=True):
    """The files of a dataset that another paper's audit brings."""

    statements: str
    pairs: str = ""

    @property
    def files(self) -> list[Path]:
        return [Path(name) for name in (self.statements, self.pairs) if name]


OWN_DATASETS: dict[str, OwnDataset] = {}


def inputs_of(*, concept: bool) -> list[str]:
    """The names that an experiment on concepts, or on statements, can run on."""
    return list(CONCEPTS) if concept else [*DATASETS, *OWN_DATASETS]
