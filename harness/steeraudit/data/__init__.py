"""Labelled statements: the twelve datasets, and the samples and splits drawn from them."""
