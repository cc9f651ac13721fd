"""Generalised Pareto curves on a grid, weighed by Bayes' rule against the top values.

A curve gives each excess over a threshold its *rarity*, -ln P(so large an excess):

    rarity = ln(1 + shape * excess / scale) / shape

Shape 0 is the law's exponential tail. Above 0 the tail is heavier, and below 0 it ends.
"""

from typing import NamedTuple

import numpy as np

# The prior on the shape is a Student's t of this width around the law's 0. It reaches from the
# uniform's -1 to the +1 of fires and words.
WIDTH = 0.4
# The prior chance of meeting a ceiling, for each factor of e by which the values thin out.
CEILING_CHANCE = 0.01
# Wrongly saying "never" is the worse mistake, so the estimate takes a ceiling only at three to one.
SURE = 0.75
# No curve is exactly right, so five top values count as four, and all of them as at most 1,000.
TRUST, MOST_EVIDENCE = 0.8, 1000
BINS, GRID, DRAWS = 14, 3000, 2000
ENDED = 1000  # Stands for the infinite rarity beyond a curve's end.


class Curves(NamedTuple):
    """Many curves at once: each field has an entry for each."""

    shape: np.ndarray
    scale: np.ndarray

    @staticmethod
    def through(excess: float, rarity: np.ndarray, shape: np.ndarray) -> "Curves":
        """The curves of these shapes that give `excess` these rarities."""
        return Curves(shape, excess * shape / np.expm1(shape * rarity))

    def excess(self, rarity: np.ndarray) -> np.ndarray:
        """The excess that has this rarity."""
        return self.scale / self.shape * np.expm1(self.shape * rarity)

    def rarity(self, excess: np.ndarray | float) -> np.ndarray:
        """The rarity of this excess: infinite beyond the end of a curve that has one."""
        with np.errstate(over="ignore", divide="ignore"):
            return np.log1p(np.maximum(excess / self.scale * self.shape, -1)) / self.shape


class Fit(NamedTuple):
    """The posterior for one choice of top values.

    Attributes
    ----------
    threshold : float
        The level from which excesses are measured, just below the top values.
    span : float
        The excess at which the data end.
    evidence : float
        The number of independent values that the top values are worth.
    drawn, typical : Curves
        Draws from the posterior, and one curve: the mean of those that agree with `has_ceiling`.
    capped : ndarray of bool
        For each draw, whether the largest value is a ceiling.
    has_ceiling : bool
        Whether it is one for the typical curve.
    deviance : float
        How badly even the best curve misses the counts in the bins: about 10 if it is true.
    """

    threshold: float
    span: float
    evidence: float
    drawn: Curves
    typical: Curves
    capped: np.ndarray
    has_ceiling: bool
    deviance: float


def fit(
    values: np.ndarray, reaching: np.ndarray, step: float, clumping: float, guess: float
) -> Fit:
    """The posterior, given distinct `values` from the largest down and the items `reaching` each.

    The last of the values is the first below the top, and has no count. Each stands for a bin
    `step` wide, and `clumping` items are worth one independent item. `guess` is the shape
    that the body suggests, and the grid is finest there.
    """
    top, tied = reaching[-1], reaching[0]
    worth = 1 / (clumping / TRUST + top / MOST_EVIDENCE)
    threshold = (values[-2] + values[-1]) / 2

    # The largest value has its own bin. The others share bins, which hold fewer near the top.
    cuts = np.unique(reaching.searchsorted(np.linspace(1, np.cbrt(top), BINS) ** 3 - 1e-6))[::-1]
    largest = values[0] - threshold
    half = max(step / 2, 1e-7 * largest)
    edges = np.r_[(values[cuts] + values[cuts + 1]) / 2 - threshold, largest - half, largest + half]
    counts = -np.diff(reaching[cuts])

    shapes, reach, log_prior = _grid(np.log(top / tied), (worth * tied) ** -0.5, guess)
    grid = Curves.through(largest - half, reach, shapes)
    rarity = grid.rarity(edges[:, None]).clip(max=ENDED)
    with np.errstate(divide="ignore"):
        # ln of the chance that an item which reaches a bin goes no further.
        stops = np.log(-np.expm1(-np.abs(np.diff(rarity, axis=0))))
    below = counts @ (stops[:-2] - rarity[:-3])
    # The items tied for the largest fell in one bin by chance, or else they met a ceiling there.
    by_chance = worth * (below - tied * reach + tied * stops[-1])
    # A ceiling is likelier if the body is already heading for an end, as a die's is.
    ceiling = CEILING_CHANCE + max(-guess, 0)
    by_ceiling = worth * (below - tied * reach + stops[-1]) + np.log(ceiling)
    log_posterior = np.r_[by_chance + log_prior, by_ceiling + log_prior]

    running = np.exp(log_posterior - log_posterior.max()).cumsum()
    places = running.searchsorted((np.arange(DRAWS) + 0.5) / DRAWS * running[-1])
    chosen = places % GRID
    # A curve that ends within the largest value's bin makes it a ceiling too.
    capped = (places >= GRID) | (rarity[-1, chosen] == ENDED)
    has_ceiling = bool(capped.mean() > SURE)
    usual = chosen[capped == has_ceiling]
    means = (each[usual].mean(keepdims=True) for each in (reach, shapes))
    typical = Curves.through(largest - half, *means)

    seen = np.r_[counts, tied]
    # A shape below -1 heaps its values at its end, and would pass off a second hump as a fit.
    deviance = 2 * (seen @ np.log(seen / top) - np.max((below - tied * rarity[-3])[shapes >= -1]))
    drawn = Curves(shapes[chosen], grid.scale[chosen])
    return Fit(threshold, edges[-1], worth * top, drawn, typical, capped, has_ceiling, deviance)


def _grid(seen: float, error: float, guess: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Shapes, rarities for the largest value around the one `seen`, and ln of each pair's prior.

    Naming a curve by that rarity, and not by its scale, wastes no point on a curve that the
    largest value rules out. The grid is slanted, so that no two points share a shape.
    """
    steps = np.arange(GRID) + 0.5
    spread = 8 * steps / GRID - 4
    shapes = guess + 0.15 * np.sinh(spread)
    ends = max(seen - 3 * min(error, 1), seen / 8), seen + 6 * min(error, 1.5)
    rarities = np.interp(steps * (5**0.5 - 1) / 2 % 1, (0, 1), ends)
    # The prior is flat in ln(scale), so that no unit is preferred. These are the points' areas.
    areas = np.cosh(spread) * shapes / -np.expm1(-shapes * rarities)
    return shapes, rarities, np.log(areas) - 2.5 * np.log1p((shapes / WIDTH) ** 2 / 4)
