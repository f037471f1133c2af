"""Finds lemmas among all that is imported: by words, by name, by pattern and by goal."""

from pipeline.lean.search.building import whole
from pipeline.lean.search.lookup import Found, QueryError, for_goal, like_name, search

__all__ = ["Found", "QueryError", "for_goal", "like_name", "search", "whole"]
