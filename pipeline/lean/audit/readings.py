"""The imports that a file is compiled under: its own, and for a lenient audit a second choice."""

from collections.abc import Callable

from pipeline.lean.audit.compilation import Compilation
from pipeline.lean.header import Header
from pipeline.lean.install.environment import Environment
from pipeline.lean.process.worker import Opening


def best_compilation(
    environment: Environment,
    header: Header,
    name: str,
    lenient: bool,
    attempt: Callable[[Opening], Compilation],
) -> tuple[Compilation, list[str]]:
    """What `attempt` makes of the file, and notes on how it was read."""
    own = environment.resolve(header.imports)
    if own.unknown:
        return Compilation(Opening(own.modules), failure=f"{name}: {' '.join(own.unknown)}"), []

    def under(imports: tuple[str, ...], packs: bool, add_lemma: bool) -> Compilation:
        def compiled(modules: tuple[str, ...]) -> Compilation:
            return attempt(Opening(modules, is_module=header.is_module, add_lemma=add_lemma))

        if not packs:
            return compiled(imports)
        return environment.with_packs(imports, header.body, compiled, lambda found: found.errors)

    # A file that names our modules is read as plain `lean` reads it, with no pack added.
    first = under(own.modules, packs=bool(own.notices), add_lemma=False)
    broken = any(command.has_errors and not command.exhausted for command in first.commands)
    hopeless = header.is_module or (environment.project and "lemma" not in header.body)
    if not (lenient and broken) or hopeless:
        return first, list(own.notices)
    library = environment.library_in(own.modules)
    if environment.project:
        imports, notice = own.modules, "note: no import defines `lemma`; it was read as `theorem`."
    elif library:
        imports = environment.without_library(own.modules)
        notice = (
            f"note: {name} has fewer errors without {_the(library)}, so it was checked without it."
        )
    else:
        imports = environment.around(own.modules)
        added = _the(environment.library_in(imports))
        notice = f"note: {name} has errors on core Lean, so it was checked with {added}."
    second = under(imports, packs=True, add_lemma=True)
    # A tie goes to the library if it changes the errors: without it, `ℕ` is read as a variable.
    gains = not (environment.project or library)
    ties = gains and _failed(second) == _failed(first) and _gist(second) != _gist(first)
    if _failed(second) < _failed(first) or ties:
        return second, [notice]
    return first, list(own.notices)


def _the(library: str | None) -> str:
    return f"the {(library or 'library').lower()}"


def _failed(compilation: Compilation) -> float:
    return float("inf") if compilation.failure else sum(c.has_errors for c in compilation.commands)


def _gist(compilation: Compilation) -> list[str]:
    return [text.partition("\n")[0] for text in compilation.errors]
