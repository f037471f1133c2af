"""Where programs find the `Checker` that the engine's functions take."""

from pipeline.lean.check.checker import Checker

__all__ = ["Checker"]
