"""Audit published claims about probing and steering language models."""
