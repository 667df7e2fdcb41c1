"""Users' files, as people save them, and the CSV that we hand back."""

import csv
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from steeraudit.data import records
from steeraudit.data.files import read_pairs, read_statements
from steeraudit.errors import InputError
from steeraudit.report.spreadsheet import write_csv
from tests.project import ROOT

HEADER = "statement,label\n"


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "mine.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def write_rows(path, rows, separator=","):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(rows)
    return path


@pytest.mark.parametrize(
    "content",
    [
        'statement,label\n"Yes, é",1\nNA,0',
        '\ufeffStatement , LABEL\r\n"Yes, é",TRUE\r\n\r\n,\r\nNA, False \r\n',
        'statement,label\r"Yes, é",yes\rNA,No\r',
        "My statements, checked;;\n;;\nid;statement;label\n1;Yes, é;1,0\n2;NA;0,0\n",
        "sep=;\nstatement;label\nYes, é;1\nNA;0\n",
        "label\tstatement\n1.0\tYes, é\n0.000e+00\tNA\n",
        ',statement,label\n0,"Yes, é",1\n1,NA,0\n',
        'statement,label\n"Yes, é",1,\nNA,0,\n',
        '"label", "statement"\n1, "Yes, é"\n0, NA\n',
        '\ufeff{"Statement": "Yes, \\u00e9", "label": true, "more": [{}]}\r\n\r\n{"label": 0.0, "statement": "NA"}',
    ],
)
def test_every_way_of_saving_gives_the_same_statements(saved, content):
    statements = read_statements(saved(content))
    assert (statements.texts, statements.labels.tolist(), statements.entities) == (("Yes, é", "NA"), [True, False], ())


@settings(max_examples=60, deadline=None, database=None)
@given(st.lists(st.text('a ",;\t\r\n\u2028\0é#{').filter(str.strip), max_size=4), st.sampled_from(",;\t"))
def test_text_is_never_altered(tmp_path_factory, texts, separator):
    texts = ("null", "1e5", "007", " =1+1 ", *texts)
    rows = [("statement", "label"), *((text, 1) for text in texts)]
    assert read_statements(write_rows(tmp_path_factory.getbasetemp() / "any.csv", rows, separator)).texts == texts


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ('statement\tlabel\n"Jaws" is a film\t1', '"Jaws" is a film'),
        ('statement,label\nHe said "no",1', 'He said "no"'),
        ('{"statement": 1e5, "label": 1}', "1e5"),
        ('{"statement": "a\u2028b", "label": 1}', "a\u2028b"),
    ],
)
def test_text_without_quoting_stays_as_typed(saved, content, text):
    assert read_statements(saved(content)).texts == (text,)


def test_other_columns_are_named_and_groups_ignore_case(saved):
    path = saved("Claim,Is True,City\na,1,Paris\nb,0, paris\nc,0,Rome\n")
    assert read_statements(path, statement="claim", label="is true", group="CITY").entities == (
        "Paris",
        "Paris",
        "Rome",
    )
    assert read_pairs(saved("q,a,b\nIt is,x,y\n"), prompt="q", true="b", false="a") == (("It is", " y", " x"),)


def test_a_skipped_title_is_mentioned(saved, caplog):
    read_statements(saved(f"My title\n\n{HEADER}a,1\n"))
    assert [message.split(": ")[1] for message in caplog.messages] == ["skipped line 1, which is above the header"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no header"),
        (HEADER, "no rows"),
        ("text;label\na;1\n", "line 1 has no column 'statement', only 'text', 'label'"),
        ("statement,label,Label\na,1,0\n", "more than one column 'label'"),
        (f'{HEADER}"a\nb",1\n\nc,maybe\n', "line 5: the label 'maybe' is unknown"),
        (f"{HEADER}a,10\n", "line 2: the label '10'"),
        (f"{HEADER}a,0.5\n", "line 2: the label '0.5'"),
        (f"{HEADER} ,1\n", "line 2: the column 'statement' is empty"),
        ("label,statement\n1,Paris, France\n", "line 2 has 3. Put text that holds ',' in double quotes"),
        ("label,statement,note\n0,a,\n1,Paris, France,\n", "line 3 has 4"),
        (f"{HEADER}a,1\nb\n", "line 3 has 1"),
        (f'{HEADER}a,1\n"b,0\nc,1\n', "line 3 opens a quote"),
        (f'{HEADER}"Jaws" is a film,1\n', "line 2 opens a quote"),
        (f'{HEADER}"b,0\nIt is 6",1\n', "line 2 opens a quote that swallows"),
        pytest.param(f"{HEADER}{'a' * 200_000},1\n", "line 2 has .* a cell of over 131,072", id="long cell"),
        (f"{HEADER}a,1\n\ufeff{HEADER}b,0\n", "line 3 repeats the header"),
        (f"a,1\n{HEADER}b,0\n", "line 1 looks like data"),
        (f"{HEADER}a,1\né,0\n".encode("cp1252"), "line 3 is not UTF-8"),
        (HEADER.encode("utf-16"), "line 1 is not UTF-8"),
        ('[{"statement": "a", "label": 1}]', "line 1 is not one JSON object"),
        ('{"statement": "a", "label": 1}\n{"statement": "b"', "line 2 is not one JSON object"),
        ('{"statement": "a", "label": 1, "label": 0}', "more than one column 'label'"),
        ('{"statement": null, "label": 1}', "'statement' is empty"),
        ('{"statement": ["a"], "label": 1}', "not valid text"),
        ('{"statement": "\\ud800", "label": 1}', "not valid text"),
    ],
)
def test_what_cannot_be_read_exactly_is_refused_with_its_line(saved, content, message):
    with pytest.raises(InputError, match=rf"mine\.txt: .*{message}"):
        read_statements(saved(content))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"none\.csv: No such file"):
        read_pairs(tmp_path / "none.csv")


def test_files_past_the_limits_are_refused(saved):
    with pytest.raises(InputError, match="limit of 200,000 rows"):
        read_statements(path := saved(HEADER + "a,1\n" * (records.MAX_ROWS + 1)))
    with path.open("ab") as file:
        file.truncate(records.MAX_MEGABYTES * 10**6 + 1)
    with pytest.raises(InputError, match="limit of 100 MB"):
        read_statements(path)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("It is|Paris", "It is| Paris"),
        ("It is| Paris", "It is| Paris"),
        ("It is |Paris ", "It is| Paris"),
        ("It is | Paris", "It is| Paris"),
        ("Answer:|4", "Answer:| 4"),
        ("It is|-4", "It is| -4"),
        ("It is|.5", "It is| .5"),
        ('It is|"Jaws"', 'It is| "Jaws"'),
        ('He said "no"|twice', 'He said "no"| twice'),
        ("The dogs'|owner", "The dogs'| owner"),
        ("Cat in Chinese is|猫", "Cat in Chinese is| 猫"),
        ("한국의 수도는|서울", "한국의 수도는| 서울"),
        ("答案是 |4", "答案是| 4"),
        *[
            (same, same)
            for same in ("Answer:\n|Paris", "It is|, sadly", "It is Bob|'s", 'It is "|Jaws', "It costs $|5")
        ],
        *[(same, same) for same in ("It is non-|toxic", "C'est l'|eau", "法国的首都是|巴黎", "首都は、|Paris")],
    ],
)
def test_an_ending_gets_a_space_where_words_would_run_together(tmp_path, typed, read):
    (pair,) = read_pairs(write_rows(tmp_path / "p.csv", [("prompt", "TRUE", "FALSE"), (*typed.split("|"), "other")]))
    assert f"{pair.prompt}|{pair.true}" == read


def test_equal_endings_are_refused(saved):
    with pytest.raises(InputError, match="line 2: both endings"):
        read_pairs(saved("prompt,true,false\nIt is,Paris, Paris\n"))


def test_the_examples_are_balanced_in_every_last_word_and_agree_with_each_other():
    statements = read_statements(ROOT / "examples/statements.csv", group="topic")
    truth = dict(zip(statements.texts, statements.labels, strict=True))
    assert len(truth) == len(statements.texts)
    true, false = (Counter(text.split()[-1] for text in truth if truth[text] == label) for label in (True, False))
    assert true == false
    pairs = read_pairs(ROOT / "examples/pairs.csv")
    assert {(truth[f"{p.prompt}{p.true}."], truth[f"{p.prompt}{p.false}."]) for p in pairs} == {(True, False)}


@pytest.mark.parametrize("dtype", [object, "string", "category"])
def test_formulas_stay_text_and_numbers_stay_numbers(tmp_path, dtype):
    formulas, others = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t1", " =1"], ["-5", "a=b", "a\rb", "a;=1", "é"]
    frame = pd.DataFrame({"=text": pd.Series(formulas + others, dtype=dtype), "number": -0.1 - np.arange(11) / 3})
    write_csv(frame, path := tmp_path / "out.csv")
    back = pd.read_csv(path, converters={"number": float})
    assert back["'=text"].tolist() == [f"'{text}" for text in formulas] + others
    assert back["number"].equals(frame["number"])
    assert frame["=text"].tolist() == formulas + others


def test_a_plain_table_is_written_plainly(tmp_path):
    write_csv(pd.DataFrame({"a": ["x", None], "b": [-1, 2], "c": [np.nan, 0.5]}), tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes() == b"a,b,c\nx,-1,\n,2,0.5\n"
