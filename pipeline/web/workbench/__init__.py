"""The workbench in the browser: its pages, and the forms on them."""

from fastapi import APIRouter

from pipeline.lean.check.checker import Checker
from pipeline.solve.desk import Desk
from pipeline.web.workbench.forms import form_routes
from pipeline.web.workbench.pages import page_routes


def workbench_routes(desk: Desk, checker: Checker) -> list[APIRouter]:
    return [page_routes(desk), form_routes(desk, checker)]
