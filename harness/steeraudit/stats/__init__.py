"""Arrays in, numbers out, in float64. Nothing here imports torch or pytest.

Throughout, ``x`` is an (n, d) matrix with one row a statement, and ``labels`` is (n,), true or 1 for
a true statement. Each formula has a slow twin in ``synthetic/twins.py``.
"""
