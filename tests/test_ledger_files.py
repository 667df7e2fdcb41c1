import pytest

from steeraudit.errors import InputError, Unavailable
from steeraudit.evidence.derived import printed_table
from steeraudit.evidence.recorded import Recording
from steeraudit.experiments.experiment import Job
from steeraudit.ledger.loader import load_claims, load_ledger

JOB = Job("layer_sweep", "pythia-70m", "cities")
GROUP = """\
section: A section
says: $column at layer $layer
evidence: [measured]
experiment: layer_sweep
model: pythia-70m
dataset: cities
claims:
  - {id: post.first, layer: 1, column: plain_auroc, published: 0.060}
"""


@pytest.fixture
def write(tmp_path):
    def write(text, name="section.yaml"):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return write


@pytest.mark.parametrize("text", [GROUP, "\ufeff" + GROUP.replace("\n", "\r\n")], ids=["clean", "windows"])
def test_a_claim_inherits_from_its_group_and_keeps_its_digits(write, text):
    (claim,) = load_claims(write(text))
    assert (claim.published, claim.says, claim.layer, claim.jobs) == (
        "0.060",
        "plain_auroc at layer 1",
        1,
        [JOB],
    )


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("published:", "pubished:", "did you mean 'published'"),
        ("0.060", "0.o60", "'0.o60' is not a number"),
        ("plain_auroc", "plain_auc", "did you mean 'plain_auroc'"),
        ("pythia-70m", "pythia-70M", "did you mean 'pythia-70m'"),
        ("cities", "citys", "did you mean 'cities'"),
        ("[measured]", "[measurd]", "measurd"),
        ("[measured]", "[]", "must list each kind"),
        ("layer: 1", "layer: 7", "has no layer 7"),
        ("layer: 1", "layer: one", "Expected `int"),
        ("$layer", "$lair", "lair is used"),
        (", published: 0.060", "", "missing required field `published`"),
        ("dataset: cities", "", "needs an `experiment`, a `model` and a `dataset`"),
        ("[measured]", "[recorded]\nstored: true", "its own record"),
    ],
)
def test_a_typo_names_its_file_and_entry(write, right, wrong, message):
    with pytest.raises(InputError, match=rf"section\.yaml: post\.first: .*{message}"):
        load_claims(write(GROUP.replace(right, wrong)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GROUP.replace("layer: 1", "layer: 1, layer: 2"), "`layer` is given twice.*line 8"),
        (GROUP.replace("}", ""), "line 8"),
        (GROUP.replace("id: post.first, ", ""), "entry 1: .*`id`"),
        (GROUP.replace("post.first", "post first"), "words joined by dots"),
        ("", "expected fields"),
    ],
)
def test_a_broken_file_is_named(write, text, message):
    with pytest.raises(InputError, match=rf"(?s)section\.yaml: .*{message}"):
        load_claims(write(text))


def test_a_duplicate_id_names_both_files(write, tmp_path):
    write(GROUP, "a.yaml"), write(GROUP, "b.yaml")
    with pytest.raises(InputError, match=r"b\.yaml: post\.first: .*a\.yaml"):
        load_ledger(tmp_path)


def test_a_table_gives_a_claim_for_each_filled_cell(write):
    write("layer,plain_auroc,plain_dprime\n1,0.50,\n2,0.70,1.0\n", "table.csv")
    cells = "  - {id: t.L$layer.$column, cells: {table: table.csv, columns: [plain_auroc, plain_dprime]}}"
    assert {claim.id: claim.published for claim in load_claims(write(GROUP + cells))[1:]} == {
        "t.L1.plain_auroc": "0.50",
        "t.L2.plain_auroc": "0.70",
        "t.L2.plain_dprime": "1.0",
    }


def test_derived_evidence_never_reads_the_claim_itself_or_the_authors_files(write):
    others = """\
  - {id: post.coarse, layer: 1, column: plain_auroc, published: 0.1}
  - {id: author.fine, layer: 1, column: plain_auroc, published: 0.0604, stored: true}"""
    first, coarse, _ = claims = load_claims(write(GROUP + others))
    assert printed_table(claims, coarse, JOB).loc[1, "plain_auroc"].value == 0.06
    assert printed_table(claims, first, JOB).loc[1, "plain_auroc"].value == 0.1


PROVENANCE = "format: 1\nname: elsewhere\ncredit: A test\nmethod: Made up\n"
TABLE = "model,dataset,layer,plain_auroc,plain_dprime\npythia-70m,cities,1,0.5,\n"


@pytest.mark.parametrize(("original", "tolerance"), [("true", 0.05), ("false", 0)])
def test_a_recording_has_only_its_own_rounding_and_its_gaps_are_not_zeros(write, tmp_path, original, tolerance):
    write(f"{PROVENANCE}original: {original}", "provenance.yaml")
    write("\ufeff" + (TABLE + "\n,,,,\n").replace("\n", "\r\n"), "layer_sweep.csv")
    table = Recording(tmp_path, {}).table(JOB)
    assert table.loc[1, "plain_auroc"].tolerance == pytest.approx(tolerance)
    for cell in [(1, "plain_dprime"), (2, "plain_auroc")]:
        with pytest.raises(Unavailable):
            table.loc[cell]


@pytest.mark.parametrize(
    ("provenance", "table", "message"),
    [
        (PROVENANCE.replace("1", "2"), TABLE, "format"),
        (PROVENANCE, TABLE.replace("0.5", "nan"), "line 2: 'nan' is not a number"),
        (PROVENANCE, TABLE.replace("0.5", "0,5"), "line 2: .*different numbers of cells"),
        (PROVENANCE, TABLE + "pythia-70m,cities,1,0.6,\n", "line 3: this row repeats"),
        (PROVENANCE, TABLE.replace(",", ";"), "comma-separated header"),
        (PROVENANCE, TABLE.replace("pythia", "Pythia"), "did you mean 'pythia-70m'"),
        (PROVENANCE, TABLE.splitlines()[0], "holds no rows"),
    ],
)
def test_a_bad_recording_is_refused(write, tmp_path, provenance, table, message):
    write(provenance, "provenance.yaml"), write(table, "layer_sweep.csv")
    with pytest.raises(InputError, match=message):
        Recording(tmp_path, {})
