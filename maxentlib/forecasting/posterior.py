"""The share of items that reach any level, and its range: from the count seen, then the curves."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from maxentlib._util import checks
from maxentlib.forecasting import body, curves, tails
from maxentlib.forecasting.curves import DRAWS
from maxentlib.forecasting.tails import Tails
from maxentlib.tally import Tally

FEWEST_VALUES = 10
FEWEST_TOP = 4
# For values with no order to measure: between independent ones (1) and daily wind (about 3.5).
USUAL_CLUMPING = 2.5
# A true curve's deviance is seldom above this.
MISFIT = 20
# In standard errors, how far the estimate may stray from the count seen. Where none was seen
# this allows three, which is the statistician's "rule of three".
LEASH = 3**0.5


class Estimate(NamedTuple):
    """The best guess and the two ends of its range, each an array."""

    best: np.ndarray
    low: np.ndarray
    high: np.ndarray


class Posterior:
    """The upper tail of a tally: as seen up to the anchor, and by Pareto curves beyond it.

    Parameters
    ----------
    data : Tally
        At least 10 values, of which 3 differ.
    clumping : float, optional
        How many of the top values are worth one independent value, if that was measured.
    level, seed
        As for :func:`~maxentlib.forecast`.

    Attributes
    ----------
    anchor : float
        The smallest of the top values.
    guess : float
        The body's guess at the shape beyond the data.
    fit : Fit
        The curves, as far as the data go.

    Examples
    --------
    >>> tail = Posterior(Tally.from_values(range(1, 101)))
    >>> tail.anchor, tail.shares(np.array([21.0])).best
    (71.0, array([0.8]))
    """

    def __init__(
        self, data: Tally, clumping: float | None = None, level: float = 0.9, seed: int = 0
    ) -> None:
        checks.level(level)
        self.data, self.clumping, self.level = data, clumping or USUAL_CLUMPING, level
        rng = np.random.default_rng(checks.whole("seed", seed, least=0))
        self._height, self._luck, drift = rng.standard_normal((3, DRAWS))
        self._rounding = rng.random(DRAWS)

        # A pile at the bottom, such as the dry days, says nothing of the tail.
        wanted = 3 * (data.count - data.counts[0] + 1) ** 0.5
        values, reaching = _largest_first(data, int(wanted))
        self._step, self._on_grid = _step(values)
        self.guess = body.guess(data)
        # If no curve fits, as when the top values span two humps, take fewer of them, and
        # trust the body less.
        while True:
            last = min(max(reaching.searchsorted(wanted), 2), len(values) - 2)
            self.fit = curves.fit(
                values[: last + 2], reaching[: last + 1], self._step, self.clumping, self.guess
            )
            wanted = min(wanted, reaching[last]) * 2 / 3
            fits = self.fit.deviance < MISFIT * (clumping or 1)
            if fits or wanted < FEWEST_TOP or last <= 2:
                break
            self.guess *= 2 / 3
        self.anchor, self._top_share = float(values[last]), reaching[last] / data.count
        self._drawn, self._typical = tails.bent(self.fit, self.guess, drift)
        self._ceilings = np.where(self.fit.capped, data.largest, np.inf)
        self._ceiling = np.where([self.fit.has_ceiling], data.largest, np.inf)

    def shares(self, levels: np.ndarray) -> Estimate:
        """The share of items at or above each level, in the long run."""
        best, seen, drawn = self._shares(levels)
        return Estimate(best, *self._range(drawn, best, seen))

    def counts(self, levels: np.ndarray, among: float) -> Estimate:
        """How many of `among` future items will reach each level."""
        best, seen, drawn = self._shares(levels)
        mean = among * drawn
        variance = min(self.clumping, among) * mean * (1 - drawn)
        # A gamma variable with that mean and variance, by Wilson and Hilferty's cube. One draw of
        # luck then serves every level, so that a higher level never gets a higher range.
        noise = np.sqrt(variance) / (3 * mean + 1e-100)
        counts = mean * np.maximum(1 - noise**2 + noise * self._luck, 0) ** 3
        counts = np.floor(counts + self._rounding).clip(max=np.ceil(among))
        return Estimate(
            among * best, *self._range(counts, np.rint(among * best), np.rint(among * seen))
        )

    def levels(self, shares: np.ndarray) -> Estimate:
        """The highest level that each share of the items reaches."""
        count, shares = self.data.count, shares * (1 - 1e-12)
        (best,) = self._levels(shares, self._typical, self._ceiling, np.zeros(1)).T
        lowest, highest = (self._seen_level(_unshifted(shares, z, count)) for z in (-LEASH, LEASH))
        best = best.clip(lowest, np.where(shares > _shifted(0, LEASH, count), highest, np.inf))
        drawn = self._levels(shares, self._drawn, self._ceilings, self._height)
        found = np.array([best, *self._range(drawn, best, self._seen_level(shares))])
        return Estimate(*np.where(found > self.anchor, self._snapped(found, np.floor), found))

    def _shares(self, levels: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each level: the estimate, the share seen, and a row of draws."""
        count, seen = self.data.count, self.data.observed(at_least=levels) / self.data.count
        seen, levels = seen[:, None], levels[:, None]
        edges = self._snapped(levels, np.ceil) - self._step / 2
        excess = np.where(seen < self._top_share, edges - self.fit.threshold, 0).clip(0)

        def fall(some: Tails, ceilings: np.ndarray) -> np.ndarray:
            return np.exp(-some.rarity(excess)) * ((seen > 0) | np.isinf(ceilings))

        start = np.maximum(seen, self._top_share)
        best = start * fall(self._typical, self._ceiling)
        best = best.clip(*(_shifted(seen, z, count) for z in (-LEASH, LEASH)))
        starts = _shifted(start, self._height, count / self.clumping)
        drawn = starts * fall(self._drawn, self._ceilings)
        return np.maximum(best, seen == 1)[:, 0], seen[:, 0], drawn

    def _levels(
        self, shares: np.ndarray, some: Tails, ceilings: np.ndarray, heights: np.ndarray
    ) -> np.ndarray:
        """A row for each share: the level by each curve, with its ceiling and its height."""
        worth = self.data.count / self.clumping
        rarity = np.log(_shifted(self._top_share, heights, worth) / shares[:, None])
        curved = self.fit.threshold + some.excess(rarity.clip(0)) + self._step / 2
        levels = curved.clip(self.anchor, ceilings)
        inside = (rarity < 0).any(axis=1)
        seen = self._seen_level(_unshifted(shares[inside, None], heights, worth))
        levels[inside] = np.where(rarity[inside] < 0, seen, levels[inside])
        return levels

    @cached_property
    def _reaching(self) -> np.ndarray:
        """How many items reach each value, from the largest down."""
        return self.data.counts[::-1].cumsum()

    def _seen_level(self, shares: np.ndarray) -> np.ndarray:
        """The highest value that each share of the data reached."""
        places = self._reaching.searchsorted(shares * self.data.count)
        return self.data.values[::-1][places.clip(max=len(self.data.values) - 1)]

    def _snapped(self, levels: np.ndarray, rounded: np.ufunc) -> np.ndarray:
        """In whole knots, "at least 49.2" means at least 50."""
        if not self._on_grid:
            return levels
        with np.errstate(over="ignore"):
            steps = rounded(np.round((levels - self.anchor) / self._step, 5))
        return self.anchor + self._step * steps

    def _range(
        self, drawn: np.ndarray, best: np.ndarray, seen: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """The middle of each row of draws, stretched to the estimate and up to what was seen."""
        outside = int((1 - self.level) / 2 * DRAWS)
        ends = [outside, DRAWS - 1 - outside]
        low, high = np.partition(drawn, ends)[:, ends].T
        return np.minimum(low, best), np.max([high, best, seen], axis=0)


def _shifted(share: np.ndarray | float, z: np.ndarray | float, count: float) -> np.ndarray:
    """The true share that lies `z` standard errors above the one seen among `count` (Wilson)."""
    spread = z * np.sqrt(share * (1 - share) / count + (z / count) ** 2 / 4)
    return np.clip((share + z**2 / count / 2 + spread) / (1 + z**2 / count), 0, 1)


def _unshifted(share: np.ndarray, z: np.ndarray | float, count: float) -> np.ndarray:
    """The inverse of `_shifted`."""
    return share - z * np.sqrt(share * (1 - share) / count)


def _largest_first(data: Tally, most: int) -> tuple[np.ndarray, np.ndarray]:
    """The largest distinct values, and how many items reach each."""
    values, reaching = data.values[: -most - 9 : -1], data.counts[: -most - 9 : -1].cumsum()
    # Values that differ only by rounding error are one value.
    distinct = np.r_[-np.diff(values) > 1e-13 * np.abs(values[1:]), True]
    if data.count < FEWEST_VALUES or distinct.sum() < 3:
        raise ValueError(
            f"A forecast needs at least {FEWEST_VALUES} values, of which at least 3 differ. These "
            f"data have {data.count:,}, and {len(data.values):,} different: too few to show how "
            "the values thin out."
        )
    return values[distinct], reaching[distinct]


def _step(values: np.ndarray) -> tuple[float, bool]:
    """The smallest gap between values, and whether every gap is a multiple of it."""
    gaps = -np.diff(values)
    step = float(gaps.min())
    steps = gaps / step
    on_grid = bool(np.median(steps) < 100 and np.abs(steps - steps.round()).max() < 1e-4)
    return (float(gaps.sum() / steps.round().sum()) if on_grid else step), on_grid
