"""The posterior's grid: weigh places on the curve, refine where it matters, and draw laws.

The clue settles γ. For a given γ, the total holds all that the record says about b. So the noise
in the mean is a separate scatter of b round the curve: normal, but cut off at b = 0.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from maxentlib._util import checks
from maxentlib.fitting import noise
from maxentlib.law import Law
from maxentlib.law.sums import Table
from maxentlib.solver import Clue, NoSolution, Pick
from maxentlib.solver.curve import Curve
from maxentlib.solver.search import Search

Prior = Callable[[Law], float]
GOLDEN = (5**0.5 - 1) / 2  # Its multiples fill the range from 0 to 1 more evenly than chance.
STEP = 2.0  # Of the first, coarse grid in t.
PAST_THE_END = 4  # How far γ may go beyond that of the broadest law.


class Place(NamedTuple):
    """A place t, with the log of the posterior per unit of t, but for a constant."""

    t: float
    log_density: float
    log_tail: float
    gamma: float
    gamma_by_t: float
    b: float
    b_noise: float


class Weighing:
    """The posterior on a grid of `places`, from broad laws to narrow ones.

    The curve ends at t = 0, with a pure power law. A steeper one has a lower mean, but one large
    item can still lift its record's mean to ours. Such laws have the places t < 0.
    """

    def __init__(
        self, curve: Curve, clue: Clue, rounded_to: float, pick: Pick | None, prior: Prior | None
    ) -> None:
        self.curve, self.clue, self.rounded_to, self.prior = curve, clue, rounded_to, prior
        self.places = [self._weigh(t) for t in _first_places(Search(curve, clue), pick)]
        self._refine()
        end = self.places[0]
        if end.t == 0 and end.log_density > self.likeliest.log_density - 10:
            last = -math.log1p(PAST_THE_END / -end.gamma_by_t)
            beyond = np.arange(last, -1e-9, STEP).tolist()
            self.places = [self._weigh(t) for t in beyond] + self.places
            self._refine()

    @property
    def likeliest(self) -> Place:
        return max(self.places, key=lambda place: place.log_density)

    def _table(self, t: float) -> tuple[Table, float]:
        """The law at `t`, and dγ/dt."""
        table, gamma_by_t, _ = self.curve.table(max(t, 0))
        if t >= 0:
            return table, gamma_by_t
        gamma, grid = table.gamma - gamma_by_t * math.expm1(-t), table.grid
        weights = np.exp(-gamma * grid.log_ratio) * grid.stands_for
        return Table(grid, gamma, 0, weights), gamma_by_t * math.exp(-t)

    def _weigh(self, t: float) -> Place:
        table, gamma_by_t = self._table(t)
        likelihood, tail = noise.chance(self.clue, self.rounded_to, self.curve, table)
        b = table.b + noise.tilt(table)
        b_noise = (self.curve.count * noise.size_variance(table)) ** -0.5
        allowed = noise.log_normal_cdf(b / b_noise)
        weight = noise.jeffreys(table, gamma_by_t)
        if self.prior is not None:
            weight *= _checked(self.prior(replace(self.curve.law(max(t, 0)), gamma=table.gamma)))
        log_density = likelihood + allowed + math.log(weight) if weight > 0 else -math.inf
        return Place(t, log_density, min(tail, allowed), table.gamma, gamma_by_t, b, b_noise)

    def _refine(self) -> None:
        """Halve each step of the grid until none holds much probability, or changes it much."""
        while True:
            t, logs, *_, b_noise = np.array(self.places).T
            if logs.max() == -math.inf:
                raise NoSolution("The prior rules out every law with this mean.")
            steps, logs = np.diff(t), (logs - logs.max()).clip(-700)
            bound = steps * np.exp(np.maximum(logs[1:], logs[:-1]))
            rough = bound * np.abs(np.diff(logs)).clip(0.3, 2) > 0.02 * bound.sum()
            # The error of `_cubic` must stay well within the noise in the mean.
            error = steps**4 / 384 * np.exp(t[1:]) / self.curve.top
            rough |= (error > 0.02 * b_noise[1:]) & (bound > 1e-3 * bound.sum())
            halves = (t[1:] + t[:-1])[rough & (steps > 1e-11)] / 2
            if not len(halves):
                return
            self.places = sorted(self.places + [self._weigh(half) for half in halves.tolist()])

    def _filled_in(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """A finer grid of t, the density on it, and the probability below each of its points."""
        t, logs = np.array(self.places)[:, :2].T
        fine = np.interp(np.arange(16 * len(t) - 15) / 16, np.arange(len(t)), t)
        density = np.exp(np.interp(fine, t, (logs - logs.max()).clip(-700)))
        below = np.append(0, (np.diff(fine) * (density[1:] + density[:-1]) / 2).cumsum())
        return fine, density / below[-1], below / below[-1]

    def density_of_gamma(self) -> tuple[np.ndarray, np.ndarray]:
        """Rising values of γ, without the improbable ends, and the probability per unit of γ."""
        t, _, _, gamma, slope, _, _ = np.array(self.places).T
        fine, density, below = self._filled_in()
        shown = ((below > 1e-7) & (below < 1 - 1e-7)).nonzero()[0][::-1]
        return _cubic(fine, t, gamma, slope)[shown], (density / -np.interp(fine, t, slope))[shown]

    def laws(self, draws: int) -> tuple[Law, ...]:
        """Laws at evenly spaced quantiles of γ, each with its own error in the mean."""
        from statistics import NormalDist

        t, _, _, gamma, slope, b, b_noise = np.array(self.places).T
        fine, _, below = self._filled_in()
        drawn = np.interp((np.arange(draws)[::-1] + 0.5) / draws, below, fine)
        centres = np.where(drawn < 0, np.interp(drawn, t, b), [self.curve.b(x) for x in drawn])
        columns = _cubic(drawn, t, gamma, slope), centres, np.interp(drawn, t, b_noise)
        normal, laws = NormalDist(), []
        pattern = self.curve.law(0)  # It knows the count, the total and the units.
        for power, centre, spread, share in np.array([*columns, _shuffled(draws)]).T.tolist():
            allowed = math.exp(noise.log_normal_cdf(centre / spread))
            drawn_b = centre - spread * normal.inv_cdf(max(share * allowed, noise.TINY))
            laws.append(replace(pattern, gamma=power, b=max(drawn_b, 0)))
        return tuple(laws)


def _checked(value: float) -> float:
    weight = float(value) if isinstance(value, bool) else checks.number("The prior of a law", value)
    if weight < 0:
        raise ValueError(f"The prior of a law must be zero or more, not {weight:g}.")
    return weight


def _shuffled(count: int) -> np.ndarray:
    """Evenly spaced shares, in pairs either side of a half so that they have no trend."""
    pairs = math.ceil(count / 2)
    ranks = ((np.arange(pairs) * GOLDEN + 0.5) % 1).argsort().argsort()
    return (1 + np.outer((ranks + 0.5) / pairs, [-1, 1]).ravel()[:count]) / 2


def _first_places(search: Search, pick: Pick | None) -> list[float]:
    """A coarse grid, with a place on every peak: at a solution, or where the clue turns back."""
    roots, turns = search.roots(), [turn.x for turn in search.turns()]
    low, high = 0.0, search.curve.narrow_end
    if pick is not None:
        # Keep the stretch between two turns on which `fit` would find its law.
        anchor = max(roots, default=high) if pick == "narrow" else min(roots, default=low)
        low = max([low, *(t for t in turns if t < anchor)])
        high = min([high, *(t for t in turns if t > anchor)])
    places = {*np.arange(low, high, STEP).tolist(), high, *roots, *turns}
    return sorted(t for t in places if low <= t <= high)


def _cubic(x: np.ndarray, knots: np.ndarray, values: np.ndarray, slopes: np.ndarray) -> np.ndarray:
    """Hermite's interpolation. A straight line would move the mean by more than its noise."""
    left = (knots.searchsorted(x) - 1).clip(0, len(knots) - 2)
    step, rise = np.diff(knots)[left], np.diff(values)[left]
    part = (x - knots[left]) / step
    bend = (1 - part) * (slopes[left] * step - rise) - part * (slopes[left + 1] * step - rise)
    return np.asarray(values[left] + part * rise + part * (1 - part) * bend)
