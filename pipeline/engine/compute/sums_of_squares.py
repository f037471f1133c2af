"""Finds, exactly, weighted squares that add up to zero: by a numerical solve, then rounding.

A tight inequality has only singular Gram matrices, which rounding would spoil. So the directions
that the numerical solution does not use are found and removed first (facial reduction).
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations_with_replacement, pairwise

import clarabel
import numpy as np
from flint import fmpq_mat
from numpy.typing import NDArray
from scipy import sparse

from pipeline.engine.compute.polynomials import Monomial, Poly, coefficients
from pipeline.engine.compute.values import rational, to_fmpq
from pipeline.engine.work import MATRIX_ENTRY, METER

Matrix = NDArray[np.float64]
Column = dict[Monomial, Fraction]

_REDUCTIONS = 5
_MAX_UNKNOWNS = 2500
_NORMALIZATION: Monomial = ()


@dataclass(frozen=True)
class Block:
    """`multiplier` times any sum of squares of combinations of `basis`."""

    label: tuple[int, ...]
    multiplier: Poly
    basis: tuple[Poly, ...]
    positive: bool = False
    """The weights of these blocks add up to one, which keeps the whole sum from being trivial."""


@dataclass(frozen=True)
class Square:
    """`weight * block.multiplier * root ^ 2`."""

    block: Block
    weight: Fraction
    root: Poly


def _entries(size: int) -> Iterator[tuple[int, int]]:
    """The upper triangle by columns, which is clarabel's order."""
    return iter(sorted(combinations_with_replacement(range(size), 2), key=lambda e: e[::-1]))


def _columns(block: Block, reduce: Callable[[Poly], Poly]) -> list[Column]:
    columns = []
    for i, j in _entries(len(block.basis)):
        poly = block.multiplier * block.basis[i] * block.basis[j] * (1 if i == j else 2)
        columns.append(coefficients(reduce(poly)))
    if block.positive:
        columns[0][_NORMALIZATION] = Fraction(1)
    return columns


def _prune(blocks: list[Block], columns: list[list[Column]]) -> list[Block]:
    """Drops each basis element whose square nothing could cancel."""
    dead: set[tuple[int, int]] = set()
    while True:
        signs: defaultdict[Monomial, set[bool]] = defaultdict(set)
        diagonal = []
        for b, (block, entries) in enumerate(zip(blocks, columns, strict=True)):
            for (i, j), column in zip(_entries(len(block.basis)), entries, strict=True):
                if (b, i) not in dead and (b, j) not in dead:
                    for monomial, c in column.items():
                        signs[monomial] |= {c > 0} if i == j else {True, False}
                    diagonal += [(b, i, column)] if i == j else []
        signs[_NORMALIZATION] = {True, False}
        more = {(b, i) for b, i, column in diagonal if any(len(signs[m]) == 1 for m in column)}
        if not more:
            break
        dead |= more
    kept = (
        _rebased(block, [p for i, p in enumerate(block.basis) if (b, i) not in dead])
        for b, block in enumerate(blocks)
    )
    return [block for block in kept if block.basis]


def _rebased(block: Block, basis: Sequence[Poly]) -> Block:
    return replace(block, basis=tuple(basis))


def _solve(blocks: list[Block], columns: list[Column], deadline: float) -> Matrix | None:
    """A solution of the highest rank, which is what an interior-point method tends to."""
    rows = {m: k for k, m in enumerate(dict.fromkeys(m for column in columns for m in column))}
    work = MATRIX_ENTRY * len(columns) * (len(rows) + len(columns))
    if _NORMALIZATION not in rows or METER.now + work > deadline:
        return None
    METER.burn(work)
    equations = np.zeros((len(rows), len(columns)))
    for k, column in enumerate(columns):
        for monomial, c in column.items():
            equations[rows[monomial], k] = c
    scale = np.abs(equations).max(axis=1)
    target = np.zeros(len(rows) + len(columns))
    target[rows[_NORMALIZATION]] = 1
    packing = [1 if i == j else math.sqrt(2) for b in blocks for i, j in _entries(len(b.basis))]
    cones = [clarabel.ZeroConeT(len(rows))] + [
        clarabel.PSDTriangleConeT(len(b.basis)) if b.basis[1:] else clarabel.NonnegativeConeT(1)
        for b in blocks
    ]
    settings = clarabel.DefaultSettings()
    settings.verbose, settings.time_limit, settings.max_threads = False, METER.clock_left, 1
    settings.tol_feas = settings.tol_gap_abs = settings.tol_gap_rel = 1e-11
    stacked = sparse.csc_matrix(np.vstack([equations / scale[:, None], -np.diag(packing)]))
    zero = sparse.csc_matrix((len(columns), len(columns)))
    solver = clarabel.DefaultSolver(zero, np.zeros(len(columns)), stacked, target, cones, settings)
    try:
        found = solver.solve()
    except BaseException as error:
        # A matrix too near singular makes it panic, with an exception that cannot be imported.
        if type(error).__name__ != "PanicException":
            raise
        return None
    x: Matrix = np.array(found.x)
    if "Infeasible" in str(found.status) or not np.isfinite(x).all():
        return None
    return x if np.abs(equations @ x / scale - target[: len(rows)]).max() < 1e-4 else None


def _grams(blocks: list[Block], x: Sequence[Fraction] | Matrix) -> list[list[list[Fraction]]]:
    values, grams = iter(x), []
    for block in blocks:
        gram = [[Fraction(0)] * len(block.basis) for _ in block.basis]
        for i, j in _entries(len(block.basis)):
            gram[i][j] = gram[j][i] = Fraction(next(values))
        grams.append(gram)
    return grams


def _squares(block: Block, gram: list[list[Fraction]]) -> list[Square] | None:
    """Completes the squares. None if `gram` is not positive semidefinite."""
    found = []
    for k, row in enumerate(gram):
        if row[k] < 0 or (row[k] == 0 and any(row[k:])):
            return None
        if row[k]:
            ratios = [entry / row[k] for entry in row]
            root = sum(
                (block.basis[j] * to_fmpq(ratios[j]) for j in range(k + 1, len(row))),
                block.basis[k],
            )
            found.append(Square(block, row[k], root))
            for i in range(k + 1, len(row)):
                gram[i] = [entry - ratios[i] * top for entry, top in zip(gram[i], row, strict=True)]
    return found


def _round(blocks: list[Block], columns: list[Column], x: Matrix) -> list[Square] | None:
    """Rounds the free entries, and solves exactly for the others, which are the largest."""
    order = sorted(range(len(x)), key=lambda k: -abs(x[k]))
    rows = list(dict.fromkeys(m for column in columns for m in column))
    system = [[to_fmpq(columns[k].get(m, 0)) for k in order] + [to_fmpq(m == ())] for m in rows]
    METER.burn(5 * MATRIX_ENTRY * len(rows) * len(x))
    echelon, rank = fmpq_mat(system).rref()
    solved = [[rational(entry) for entry in row] for row in echelon.tolist()[:rank]]
    pivots = [next(k for k, entry in enumerate(row) if entry) for row in solved]
    if len(x) in pivots:
        return None
    for denominator in (2, 12, 120, 10**4, 10**7, 10**11):
        guess = [Fraction(round(x[k] * denominator), denominator) for k in order]
        free = [k for k in range(len(x)) if k not in pivots and guess[k]]
        for pivot, row in zip(pivots, solved, strict=True):
            guess[pivot] = row[-1] - sum(row[k] * guess[k] for k in free if row[k])
        values = [value for _, value in sorted(zip(order, guess, strict=True))]
        squares = [_squares(*pair) for pair in zip(blocks, _grams(blocks, values), strict=True)]
        if None not in squares:
            return [square for some in squares for square in some or ()]
    return None


def _simple(value: float, tolerance: float) -> Fraction:
    nearby = (Fraction(value).limit_denominator(4**k) for k in range(12))
    return next(
        (f for f in nearby if abs(f - value) <= tolerance * max(1, abs(value))), Fraction(value)
    )


def _face(block: Block, gram: Matrix, threshold: float) -> Block:
    """The block with a simple basis of the directions that `gram` uses."""
    values, vectors = np.linalg.eigh(gram)
    used = vectors[:, values > threshold].T
    if len(used) == len(values):
        return block
    for k in range(len(used)):
        # The earliest column that is not small, so that a basis has its usual shape.
        sizes = np.abs(used[k:]).max(axis=0)
        column = int(np.argmax(sizes > sizes.max() / 4))
        row = k + int(np.abs(used[k:, column]).argmax())
        used[[k, row]] = used[[row, k]]
        used[k] /= used[k, column]
        others = np.arange(len(used)) != k
        used[others] -= np.outer(used[others, column], used[k])
    noise = max(1e-7, float(np.abs(values[values <= threshold]).max()))
    tolerance = (
        min(0.02, 10 * math.sqrt(noise / values[values > threshold].min())) if len(used) else 0
    )
    zero = block.multiplier * 0
    return _rebased(
        block,
        [
            sum(
                (p * to_fmpq(_simple(c, tolerance)) for p, c in zip(block.basis, row, strict=True)),
                zero,
            )
            for row in used
        ],
    )


def _threshold(grams: list[Matrix]) -> float:
    """A level in the widest gap between the eigenvalues that count and those that are noise."""
    values = sorted(max(float(v), 1e-13) for gram in grams for v in np.linalg.eigvalsh(gram))
    gaps = [
        (b / a, math.sqrt(a * b)) for a, b in pairwise(values) if a < 1e-4 * values[-1] and b > 1e-8
    ]
    return max(gaps, default=(0, 0.0))[1]


def decompose(
    blocks: list[Block], reduce: Callable[[Poly], Poly], deadline: float
) -> list[Square] | None:
    """Squares whose sum `reduce` takes to zero, one at least in a positive block."""
    if sum(math.comb(len(block.basis) + 1, 2) for block in blocks) > 3 * _MAX_UNKNOWNS:
        return None
    blocks = _prune(blocks, [_columns(block, reduce) for block in blocks])
    for _ in range(_REDUCTIONS):
        columns = [column for block in blocks for column in _columns(block, reduce)]
        x = _solve(blocks, columns, deadline) if len(columns) <= _MAX_UNKNOWNS else None
        if x is None:
            return None
        grams = [np.array(gram, dtype=float) for gram in _grams(blocks, x)]
        threshold = _threshold(grams)
        faces = [_face(block, gram, threshold) for block, gram in zip(blocks, grams, strict=True)]
        if (faces == blocks or len(columns) < 400) and (found := _round(blocks, columns, x)):
            return found
        if faces == blocks:
            return None
        blocks = [face for face in faces if face.basis]
    return None
