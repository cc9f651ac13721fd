"""The posterior for Öland's wind: how the record's length, the clue and a prior shape it.

`posterior` builds a new grid for each call, which is too slow for a slider. Here the mean never
changes, so one grid serves, and all its laws are weighed at once.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from maxentlib import cases, palette
from maxentlib.fitting import noise
from maxentlib.fitting.posterior import BEYOND_CHANCE
from maxentlib.fitting.weighing import GOLDEN
from maxentlib.law.sums import Table
from maxentlib.panels.engine.model import Chart, Choice, Series, Slider, Tick, View, panel
from maxentlib.panels.laws import named_laws, percentage
from maxentlib.panels.wording import plain
from maxentlib.solver.curve import Curve

WIND = cases.OLAND
YEARS, MOST_YEARS = 65, 10_000
BREEZE, STORM = 5, 32
STEPS = {"0.1%": 0.001, "1%": 0.01, "exact": 0}
SPEEDS = np.arange(1, 46)
# Places on the curve: those at which laws are summed, and the finer ones that are weighed.
KNOTS, PLACES = np.linspace(0, 16, 321), np.linspace(0, 16, 4001)
DRAWS = 300
NUDGE = 1e-6
SCORES = np.linspace(-8, 8, 3201)
NORMAL_CDF = np.exp([noise.log_normal_cdf(score) for score in SCORES.tolist()])
# Each drawn law's error in the mean, in standard errors.
ERRORS = np.interp((GOLDEN * np.arange(DRAWS) + 0.5) % 1, NORMAL_CDF, SCORES)


class Laws(NamedTuple):
    """The laws with Öland's mean, from broad to narrow, at each of PLACES."""

    gamma: np.ndarray
    b: np.ndarray
    log_share: np.ndarray  # of days with a breeze
    left: np.ndarray  # the part of that share's variance that the total does not account for
    prior: np.ndarray  # Jeffreys'
    log_tails: np.ndarray  # ln P(K ≥ k): a row for each of KNOTS, a column for each of SPEEDS
    tilts: np.ndarray  # their slopes against the mean, taken in standard deviations


@cache
def _laws() -> Laws:
    curve, rows, tails, nudged = Curve(WIND.count, WIND.total), [], [], []
    for t in KNOTS.tolist():
        table, gamma_by_t, _ = curve.table(t)
        log_share, _, shift = table.log_share(BREEZE, BREEZE)
        share = math.exp(log_share)
        left = 1 - share * shift**2 / (1 - share) / noise.size_variance(table)
        rows.append((table.gamma, table.b, log_share, left, noise.jeffreys(table, gamma_by_t)))
        tails.append(table.at_least(SPEEDS))
        less = NUDGE / math.sqrt(noise.size_variance(table))
        weights = table.shares * np.exp(less * table.grid.offset)
        nudged.append(Table(table.grid, table.gamma, table.b - less, weights).at_least(SPEEDS))
    gamma, b, log_shares, lefts, priors = (np.interp(PLACES, KNOTS, x) for x in np.transpose(rows))
    log_tails, moved = np.log(np.clip([tails, nudged], noise.TINY, 1))
    return Laws(gamma, b, log_shares, lefts, priors, log_tails, (moved - log_tails) / NUDGE)


def _chance_below(share: float, count: int) -> np.ndarray:
    """For each law, the chance that a record has a smaller share of breezes, as in `noise`."""
    if not 0 < share < 1:
        return np.full(len(PLACES), float(share > 0))
    laws = _laws()
    true = np.exp(laws.log_share)
    loss = share * (math.log(share) - laws.log_share) + (1 - share) * np.log(
        (1 - share) / (1 - true)
    )
    scores = np.copysign(np.sqrt(2 * count * loss.clip(0) / laws.left), share - true)
    return np.interp(scores, SCORES, NORMAL_CDF)


def _weights(count: int, percent: float, rounded_to: float, narrow: bool) -> np.ndarray:
    """The posterior probability of each of PLACES."""
    laws, clue = _laws(), percentage(percent, at=BREEZE)
    half = max(rounded_to, 1 / count) / 2
    low, high = (_chance_below(clue.value + side, count) for side in (-half, half))
    if low.min() > -math.expm1(BEYOND_CHANCE):
        # The clue is far above the hill. This raises the refusal that says how high that is.
        named_laws(count, count * WIND.total / WIND.count, clue, "the share of days at 5 m/s")
    weights = laws.prior * (high - low)
    if narrow:
        weights[: laws.log_share.argmax()] = 0
    return np.asarray(weights / weights.sum())


def _tails(weights: np.ndarray, count: int) -> np.ndarray:
    """P(K ≥ k) for DRAWS equally likely laws: a row a law, and a column a speed."""
    drawn = np.interp((np.arange(DRAWS) + 0.5) / DRAWS, weights.cumsum() - weights / 2, PLACES)
    part, knot = np.modf(drawn / KNOTS[1])
    laws, before = _laws(), knot.astype(int)
    after = np.minimum(before + 1, len(KNOTS) - 1)
    logs = laws.log_tails[before] + part[:, None] * (laws.log_tails[after] - laws.log_tails[before])
    logs += laws.tilts[before] * ERRORS[:, None] / math.sqrt(count)
    return np.asarray(np.exp(logs.clip(max=0)))


@panel(
    "How sure is the forecast of storms?",
    years=Slider("Years of record", YEARS, 1, 1000, log=True),
    percent=Slider("Days at 5 m/s (%)", 100 * WIND.clue.value, 1, 9, step=0.1),
    step=Choice("Rounded to", tuple(STEPS)),
    narrow=Tick("Keep only the narrow peak"),
)
def wind(years: float, percent: float, step: str, narrow: bool) -> View:
    if not 0.1 <= years <= MOST_YEARS:
        raise ValueError(f"Give the record from 0.1 to {MOST_YEARS:,} years.")
    laws, count = _laws(), round(WIND.count * years / YEARS)
    weights = _weights(count, percent, STEPS[step], narrow)
    density = weights / -np.gradient(laws.gamma)
    (seen,) = (density > 1e-5 * density.max()).nonzero()
    # A hundred points are plenty for a line. The zeros at its ends are among them.
    seen = np.union1d(seen[:: 1 + len(seen) // 100], [seen[0] - 1, seen[-1] + 1])
    seen = seen.clip(0, len(PLACES) - 1)[::-1]
    gammas, density = laws.gamma[seen], density[seen]
    narrowest = np.interp(0.99, weights.cumsum(), laws.gamma)
    peaks = Chart(
        "shape γ",
        "posterior density",
        [
            Series("", gammas, 0 * density, "band", palette.LAW, upper=density),
            Series("", gammas, density, "line", palette.LAW),
        ],
        xlim=(min(-12, float(narrowest) - 2), 2.5),
        ylim=(0, 1.08 * density.max()),
        height=190,
    )
    days = WIND.count * _tails(weights, count)
    low, median, high = np.quantile(days, [0.05, 0.5, 0.95], axis=0, method="hazen")
    tail = Chart(
        "wind speed k (m/s)",
        f"days ≥ k in {YEARS} years",
        [
            Series("90% range", SPEEDS, low, "band", palette.LAW, upper=high),
            Series("median", SPEEDS, median, "line", palette.LAW),
        ],
        ylog=True,
        ylim=(0.01, 2 * WIND.count),
        marks={"storm": STORM},
        height=240,
    )
    least, most = (plain(end[STORM - 1], 2) for end in (low, high))
    humped = weights[-laws.gamma * math.log(2) > laws.b].sum()  # P(2) > P(1)
    return View(
        [peaks, tail],
        [
            f"Storm days expected in {YEARS} years: {least} to {most}, with 90% probability.",
            f"The chance that the wind has a hump is about {round(humped, 1):.0%}.",
        ],
    )
