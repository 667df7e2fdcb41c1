"""Where experiments meet real models: each result is computed once, under a lock, and stored."""
