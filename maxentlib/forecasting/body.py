"""A guess at the far tail's shape, from the upper half of all the values: their *body*."""

import numpy as np

from maxentlib.tally import Tally

# The side of a hump falls this steeply even if the tail beyond it is exponential, as with wind.
HUMP = -1 / 3
# The law's shape, 0, weighs as much in the guess as this many values of the body.
LAWS_WEIGHT = 25


def guess(data: Tally) -> float:
    """The body's shape, less what a hump explains, drawn towards 0.

    Examples
    --------
    >>> rng = np.random.default_rng(0)
    >>> samples = rng.random(9999), rng.gamma(7, size=9999), rng.pareto(2, size=9999)
    >>> [round(guess(Tally.from_values(values)), 1) for values in samples]
    [-0.7, 0.0, 0.5]
    """
    shape, count = body_shape(data)
    return float((shape - np.clip(shape, HUMP, 0)) * count / (count + LAWS_WEIGHT))


def body_shape(data: Tally) -> tuple[float, int]:
    """The shape, from -1 to 1, that the body's inequality shows, and the number of its values.

    The excesses of a generalised Pareto curve have a Gini coefficient of 1 / (2 - shape).
    """
    values, reaching = data.values[::-1], data.counts[::-1].cumsum()
    half = (data.count - data.counts[0] + 1) // 2
    last = min(max(reaching.searchsorted(half), 2), len(values) - 2)
    count, reaching = int(reaching[last]), reaching[:last]
    # Each gap between neighbours adds to the excess of all above it, and parts them from the rest.
    added = reaching * (values[:last] - values[1 : last + 1])
    difference = added @ (count - reaching) / (count - 1)
    # Excesses may start at the body's last value or at the next. In coarse units that matters, and
    # the mean of the two coefficients is the one that is right for an exponential tail.
    totals = added.sum() + np.array([0, count * (values[last] - values[last + 1])])
    return max(2 - 1 / float(np.mean(difference / totals)), -1), count
