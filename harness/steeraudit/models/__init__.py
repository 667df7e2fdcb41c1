"""Checkpoints and forward passes: the only part of steeraudit that imports torch.

``catalog``, ``checkpoints``, ``devices`` and ``packing`` do not import it, so that a run which finds
everything in the store never pays for it.
"""
