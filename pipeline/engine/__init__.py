"""Proving and refuting with no model. It only proposes proofs; the checker judges them."""

from pipeline.engine.basics import instance, nearest, vacuous
from pipeline.engine.portfolio import attempt

__all__ = ["attempt", "instance", "nearest", "vacuous"]
