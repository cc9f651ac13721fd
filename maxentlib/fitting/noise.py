"""How a clue varies from record to record, among the records with one count and one total.

The clue and the total come from the same items. So the part of the clue's noise that goes with
the total is known, and only the rest is left to chance.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from maxentlib.law.sums import Table
from maxentlib.solver import Clue, Count, Entropy, Largest, MeanLog, Share
from maxentlib.solver.curve import Curve

TINY = 1e-300


class Chance(NamedTuple):
    """The logs of two chances: of the clue as it was seen, and of one at least as far out."""

    likelihood: float
    tail: float


def chance(clue: Clue, rounded_to: float, curve: Curve, table: Table) -> Chance:
    """How likely the law in `table` is to give a record whose clue rounds to `clue`."""
    if isinstance(clue, (Share, Count)):
        return _of_portion(clue, rounded_to, curve, table)
    if isinstance(clue, Largest):
        size = float(curve.bins.steps(clue.value))
        return _of_largest(size, rounded_to / curve.bins.width, curve, table)
    # These two vary smoothly, so an exact value is one in a very short range.
    half = max(rounded_to, 1e-9 * clue.value / curve.count**0.5) / 2
    if isinstance(clue, Entropy):
        centre, spread = _entropy_of_record(table, curve.count)
        return _between_scores(*((clue.value + side - centre) / spread for side in (-half, half)))
    if isinstance(clue, MeanLog):
        return _of_mean_log(clue.value, half, curve, table)
    raise ValueError(f"The noise in a clue of the kind {type(clue).__name__} is not known.")


def size_variance(table: Table) -> float:
    """The variance of k."""
    return max(float(table.shares.dot((table.grid.offset - table.mean_offset) ** 2)), TINY)


def tilt(table: Table) -> float:
    """The change in b that would give the law the record's mean. On the curve it is zero."""
    return table.mean_offset / max(size_variance(table), 1e-6)


def variance_left(table: Table, values: np.ndarray) -> float:
    """The variance of `values`, less the part that a straight line in k accounts for."""
    sizes = table.grid.offset - table.mean_offset
    values = values - table.shares.dot(values)
    slope = table.shares.dot(values * sizes) / size_variance(table)
    return max(float(table.shares.dot((values - slope * sizes) ** 2)), TINY)


def jeffreys(table: Table, gamma_by_t: float) -> float:
    """Jeffreys' prior: how fast the law changes with t, in a way that the total does not show."""
    return -gamma_by_t * math.sqrt(variance_left(table, table.grid.log_ratio))


def _of_portion(clue: Share | Count, rounded_to: float, curve: Curve, table: Table) -> Chance:
    """The number of items in a set is binomial, and narrower once the total is known."""
    count = curve.count
    unit = 1 if isinstance(clue, Share) else count
    seen, half = clue.value / unit, max(rounded_to / unit, 1 / count) / 2
    sizes = clue.event._replace(size=float(curve.bins.steps(clue.event.size)))
    log_share, _, shift = table.log_share(*sizes.bounds(curve.top))
    log_share = min(log_share + shift * tilt(table), 0)
    share, rest = math.exp(log_share), max(-math.expm1(log_share), 1e-16)
    left = max(1 - share * shift**2 / rest / size_variance(table), 1e-12)

    def score(edge: float) -> float:
        # The root of the deviance is close to normal even if only a few items are expected.
        if not 0 < edge < 1:
            return math.copysign(math.inf, edge - 0.5)
        loss = edge * (math.log(edge) - log_share) + (1 - edge) * math.log((1 - edge) / rest)
        return math.copysign(math.sqrt(2 * count * max(loss, 0) / left), edge - share)

    return _between_scores(score(seen - half), score(seen + half))


def _of_largest(size: float, rounded_to: float, curve: Curve, table: Table) -> Chance:
    """The largest of N is at most k with the chance P(K ≤ k)^N."""
    count, half = curve.count, max(rounded_to, 1) / 2
    edges = np.ceil([size - half, size + half])
    tails = table.at_least(edges).clip(TINY, 1 - 1e-16)
    low, high = (count * np.log1p(-tails)).tolist()
    likelihood = _log_difference(high, low)

    # The other items are no larger, and must make up the rest of the total: a normal sum.
    grid = table.zoom(1, math.ceil(size))
    others = Table(grid, table.gamma, table.b, np.exp(table.logpmf_on(grid)) * grid.stands_for)
    miss = size - curve.mean + (count - 1) * others.mean_offset
    # The twelfth is the variance of rounding to a whole total.
    given, free = ((count - 1) * size_variance(others), count * size_variance(table))
    likelihood -= (miss**2 / (given + 1 / 12) + math.log((given + 1 / 12) / (free + 1 / 12))) / 2
    likelihood += (count * table.mean_offset) ** 2 / (free + 1 / 12) / 2
    return Chance(likelihood, min(high, _log_difference(0, low)))


def _of_mean_log(value: float, half: float, curve: Curve, table: Table) -> Chance:
    """ln <k> - <ln k> measures a spread. Like a variance, it has a cube root that is normal."""
    seen, count = math.log(curve.mean * curve.bins.width) - value, curve.count
    _, by_b = table.derivatives(table.grid.log_ratio)
    expected = max(-table.mean_log_ratio - by_b * tilt(table), 1e-100)
    noise = math.sqrt(variance_left(table, table.grid.log_ratio) / count) / expected / 3
    edges = np.cbrt(np.array([seen - half, seen + half]) / (expected * (1 - 1 / count)))
    return _between_scores(*((edges - 1 + noise**2) / noise).tolist())


def _entropy_of_record(table: Table, count: int) -> tuple[float, float]:
    """The mean and standard deviation of a record's entropy, ln N - Σ N(k) ln N(k) / N.

    It is below the law's own, since a record misses some sizes and repeats others.
    """
    grid = table.grid
    log_expected = table.logpmf_on(grid) + math.log(count)
    knots, *columns = _poisson_table()
    excess, slope, scatter = (np.interp(log_expected, knots, column) for column in columns)
    # Beyond the table, all three follow their limits.
    fade = np.exp(np.minimum(log_expected - knots[0], 0)) * grid.stands_for
    slope += np.maximum(log_expected - knots[-1], 0)
    # Each of the two known numbers takes a half from the sums, as from a chi-squared.
    bias = max(excess.dot(fade) - 1, 0) / count
    variance = variance_left(table, slope) / count + max(scatter.dot(fade) - 1, 0.5) / count**2
    _, by_b = table.derivatives(slope)
    return table.entropy() - by_b * tilt(table) - bias, math.sqrt(variance)


@cache
def _poisson_table() -> tuple[np.ndarray, ...]:
    """For a Poisson n with the mean λ: ln λ, and three facts about n ln n.

    They are how far its mean exceeds λ ln λ, its slope against n, and the variance left over.
    """
    logs, n = np.linspace(-14, 4, 181), np.arange(150.0)
    means, log_n = np.exp(logs), np.log(n.clip(1))
    chances = np.exp(np.outer(logs, n) - means[:, None] - log_n.cumsum())
    centre = chances @ (n * log_n)
    apart = n * log_n - centre[:, None]
    slope = (chances * apart) @ n / means
    scatter = (chances * apart**2).sum(axis=1) - slope**2 * means
    return logs, centre - means * logs, slope, scatter


def _between_scores(low: float, high: float) -> Chance:
    """The chance that a standard normal number lies between the two."""
    if low + high > 0:  # Work in the lower tail, where small chances keep their digits.
        low, high = -high, -low
    tail = log_normal_cdf(high)
    if high - low < 1e-5:
        return Chance(math.log(max(high - low, TINY) / math.tau**0.5) - high**2 / 2, tail)
    return Chance(_log_difference(tail, log_normal_cdf(low)), tail)


def log_normal_cdf(score: float) -> float:
    """ln of the chance that a standard normal number is below `score`."""
    if score > -35:
        return math.log(math.erfc(-score / 2**0.5) / 2)
    return -score * score / 2 - math.log(-score * math.tau**0.5)


def _log_difference(larger: float, smaller: float) -> float:
    """ln(exp(larger) - exp(smaller))."""
    return larger + math.log(max(-math.expm1(min(smaller - larger, 0)), TINY))
