"""Proving and refuting with no model. It only proposes proofs; the checker judges them."""

from pipeline.engine.attempts import attempt, instance, nearest, vacuous

__all__ = ["attempt", "instance", "nearest", "vacuous"]
