from hypothesis import given, settings
from hypothesis import strategies as st

from steeraudit.models.packing import plain_batches, tree_batches

quick = settings(derandomize=True, deadline=None, database=None)
token_lists = st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=9), min_size=1, max_size=25)


@quick
@given(token_lists, st.integers(1, 20), st.integers(1, 60))
def test_each_node_sees_exactly_its_own_prefix(sequences, width, budget):
    seen = []
    for batch in tree_batches(sequences, width=width, budget=budget):
        assert batch.tokens.shape[1] <= max(width, *map(len, sequences))
        assert batch.visible.any(axis=-1).all()  # a query that sees nothing would be NaN
        for member, row, column in zip(batch.members, batch.rows, batch.columns, strict=True):
            seen.append(member)
            for depth, node in enumerate(batch.visible[row, column].nonzero()[0], start=1):
                visible = batch.visible[row, node]
                assert batch.tokens[row, visible].tolist() == sequences[member][:depth]
                assert batch.positions[row, visible].tolist() == list(range(depth))
            assert depth == len(sequences[member])
    assert sorted(seen) == list(range(len(sequences)))


@quick
@given(token_lists)
def test_a_tree_has_one_node_a_distinct_prefix(sequences):
    (batch,) = tree_batches(sequences, width=1000, budget=1000)
    assert batch.tokens.size == len({tuple(s[: i + 1]) for s in sequences for i in range(len(s))})


@quick
@given(token_lists, st.integers(1, 30))
def test_plain_batches_hold_each_sequence_once_and_unpadded(sequences, budget):
    rows = [
        (member, tokens.tolist())
        for batch in plain_batches(sequences, budget=budget)
        for member, tokens in zip(batch.members, batch.tokens, strict=True)
    ]
    assert sorted(rows) == list(enumerate(sequences))
