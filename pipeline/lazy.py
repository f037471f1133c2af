"""A package's names, imported on first use."""

from collections.abc import Callable, Collection
from importlib import import_module


def on_first_use(package: str, names: Collection[str], *homes: str) -> Callable[[str], object]:
    """The `__getattr__` of `package`, which finds each of `names` in the first home that has it."""

    def find(name: str) -> object:
        for home in homes if name in names else ():
            if hasattr(module := import_module(f"{package}.{home}"), name):
                return getattr(module, name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
