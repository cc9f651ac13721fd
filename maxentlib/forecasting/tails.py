"""Tails that follow the fitted curves as far as the data go, and bend where the data end.

Much of the shape that the top values show is their own accident, and does not last. So each curve
goes on from the largest value with the slope that it has there, but with a new shape.
"""

from typing import NamedTuple

import numpy as np

from maxentlib.forecasting.curves import MOST_EVIDENCE, Curves, Fit

# The body's share in the new shape, if the top values are few. It falls to 0 as they grow many.
BODYS_SAY = 0.8
# The standard deviation of what neither the body nor the top values can tell of the new shape.
DRIFT = 0.05


class Tails(NamedTuple):
    """Many tails at once. Each is a `near` curve up to the excess `span`, and then a `far` one."""

    near: Curves
    span: float
    far: Curves

    def excess(self, rarity: np.ndarray) -> np.ndarray:
        """The excess that has this rarity."""
        within = np.minimum(rarity, self.near.rarity(self.span))
        return self.near.excess(within) + self.far.excess(rarity - within)

    def rarity(self, excess: np.ndarray) -> np.ndarray:
        """The rarity of this excess: infinite beyond the end of a tail that has one."""
        within = np.minimum(excess, self.span)
        return self.near.rarity(within) + self.far.rarity(excess - within)


def bent(fit: Fit, guess: float, luck: np.ndarray) -> tuple[Tails, Tails]:
    """The drawn tails and the typical one, given the body's `guess` and standard normal `luck`."""
    say = BODYS_SAY * (1 - fit.evidence / MOST_EVIDENCE)

    def extended(near: Curves, drift: np.ndarray | float) -> Tails:
        # A curve that has already ended has no scale left.
        scale = np.maximum(near.scale + near.shape * fit.span, np.finfo(float).tiny)
        return Tails(near, fit.span, Curves(say * guess + (1 - say) * near.shape + drift, scale))

    return extended(fit.drawn, DRIFT * luck), extended(fit.typical, 0)
