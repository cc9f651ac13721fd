"""One tail of one record, in the user's units of value and of time. It needs numpy alone."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from maxentlib import palette
from maxentlib._util import checks
from maxentlib.forecasting import codes, dates, runs
from maxentlib.forecasting.law_alone import LawAlone
from maxentlib.forecasting.posterior import FEWEST_TOP, Estimate, Posterior
from maxentlib.tally import Readings, Tally
from maxentlib.tally.ranks import chosen_levels

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_POINTS = 150


class Picture(NamedTuple):
    """The return-level plot, as arrays.

    Attributes
    ----------
    periods, best, low, high : ndarray
        The line and its band: a level for each period.
    seen_periods, seen_levels : ndarray
        The points: levels that events in the data reached, and the mean wait between those.
    xlabel, ylabel : str
    """

    periods: np.ndarray
    best: np.ndarray
    low: np.ndarray
    high: np.ndarray
    seen_periods: np.ndarray
    seen_levels: np.ndarray
    xlabel: str
    ylabel: str


class Outlook:
    """The model behind :func:`~maxentlib.forecast`, fitted once to answer many questions.

    Parameters
    ----------
    data, level, seed, real
        As for :func:`~maxentlib.forecast`.
    lower : bool
        Whether the rare values are the small ones.
    per : number, optional
        How many values make one unit of time. By default a year's worth if the data have dates,
        and otherwise 1.

    Attributes
    ----------
    data : Tally
    per : float
    unit : str
        The unit of every period: ``"years"``, ``"values"`` or, say, ``"units of 24 values"``.
    runs : tuple, optional
        The measured ``clumping`` and ``pause``. None for a tally or sorted values.

    Examples
    --------
    >>> outlook = Outlook([1, 2, 3, 4, 5, 6] * 100)
    >>> outlook.levels([1000]).best, outlook.periods([6, 7]).best.round(), outlook.unit
    (array([6.]), array([ 6., inf]), 'values')
    """

    def __init__(
        self,
        data: Tally | ArrayLike,
        *,
        lower: bool = False,
        per: float | None = None,
        level: float = 0.9,
        seed: int = 0,
        real: bool = False,
    ) -> None:
        self.data = data = dates.with_order(data)
        self.lower, self.level, self._seed = lower, level, seed
        if not real:
            codes.refuse_suspects(data, lower)
        # A lower tail is the upper tail of the values with their signs changed.
        self._sign = -1 if lower else 1
        self._upright = Tally(-data.values[::-1], data.counts[::-1]) if lower else data
        self.runs, self._dates = None, None
        if isinstance(data, Readings):
            sequence, self._dates = dates.in_order(data)
            self._sequence = -sequence if lower else sequence
            self.runs = runs.measure(self._sequence, self._upright)
        self._per = None if per is None else checks.positive("per", per)
        clumping = self.runs.clumping if self.runs else None
        self._values = Posterior(self._upright, clumping, level, seed)

    @cached_property
    def per(self) -> float:
        return self._per or (1.0 if self._dates is None else dates.per_year(self._dates))

    @property
    def unit(self) -> str:
        if self._per is None and self._dates is not None:
            return "years"
        return "values" if self.per == 1 else f"units of {self.per:,.10g} values"

    @cached_property
    def _events(self) -> Posterior:
        """The posterior for the peaks of separate events, each of which counts once."""
        if self.runs is None or not self.runs.pause:
            return self._values
        storms = runs.levelled(self._sequence, self._upright, self.runs.pause)
        peaks = runs.peaks(storms, self._upright, self.runs.pause)
        # One or two long runs, as with a trend, show no more of separate events than sorted values.
        if len(peaks.values) < FEWEST_TOP:
            return self._values
        return Posterior(peaks, 1, self.level, self._seed)

    @cached_property
    def _law(self) -> LawAlone:
        return LawAlone(self.data)

    def shares(self, levels: ArrayLike) -> Estimate:
        """The share of values at or beyond each level."""
        return self._values.shares(self._upright_levels(levels))

    def counts(self, levels: ArrayLike, among: float) -> Estimate:
        """How many of `among` future values will be at or beyond each level."""
        if not 1 <= checks.positive("among", among) <= checks.MAX_TOTAL:
            raise ValueError(f"among is a number of future values, from 1 to 1e15, not {among:g}.")
        return self._values.counts(self._upright_levels(levels), among)

    def periods(self, levels: ArrayLike) -> Estimate:
        """The mean wait between events that reach each level: infinite beyond a ceiling."""
        best, low, high = self._of_events(Posterior.shares, self._upright_levels(levels))
        return Estimate(*map(self._wait, (best, high, low)))

    def levels(self, periods: ArrayLike) -> Estimate:
        """The furthest level that an event reaches once in each period, on average."""
        best, low, high = self._of_events(Posterior.levels, self._once_in(periods))
        return Estimate(0 - best, 0 - high, 0 - low) if self.lower else Estimate(best, low, high)

    def law_shares(self, levels: ArrayLike) -> np.ndarray:
        """Like `shares`, by the law alone."""
        return self._law.shares(self._sign * self._upright_levels(levels), self.lower)

    def law_periods(self, levels: ArrayLike) -> np.ndarray:
        """Like `periods`, by the law alone, which takes every value for an event."""
        return self._wait(self.law_shares(levels))

    def law_levels(self, periods: ArrayLike) -> np.ndarray:
        """Like `levels`, by the law alone."""
        return self._law.levels(self._once_in(periods), self.lower)

    def usual_levels(self) -> np.ndarray:
        """The 100th, the 10th and the most extreme of the values."""
        return self._sign * chosen_levels(self._upright, None)

    def usual_periods(self) -> np.ndarray:
        """Three powers of ten, from about the length of the record."""
        return 10.0 ** (round(math.log10(self.data.count / self.per)) + np.arange(3))

    def picture(self, longest: float | None = None) -> Picture:
        """The return-level plot, to the period `longest`: by default, 100 times the record."""
        events = self._events.data
        reaching = events.counts[:0:-1].cumsum()
        # Only the larger half: at shorter periods events merge, and have no level of their own.
        ranks = np.geomspace(1, reaching[-1] / 2, MOST_POINTS)
        shown = np.unique(reaching.searchsorted(ranks.round()))
        seen = self._wait(reaching[shown] / events.count)
        if longest is None:
            longest = min(100 * events.count, checks.MAX_TOTAL / 2) / self.per
        periods = np.geomspace(seen[-1], checks.positive("longest", longest), 20)
        return Picture(
            periods,
            *self.levels(periods),
            seen,
            self._sign * events.values[::-1][shown],
            f"return period ({self.unit})",
            self.data.name or "level",
        )

    def plot(self, ax: Axes | None = None, *, longest: float | None = None) -> Axes:
        """Draw the return-level plot: the data, the forecast and its band."""
        from maxentlib import plots

        drawn = self.picture(longest)
        ax = ax or plots.axes("", "")
        # A dollar sign in a column's name must not start a formula.
        ax.set(xlabel=drawn.xlabel, ylabel=drawn.ylabel.replace("$", r"\$"), xscale="log")
        band = f"{100 * self.level:g}% range"
        ax.fill_between(
            drawn.periods, drawn.low, drawn.high, color=palette.OTHER, alpha=0.25, label=band
        )
        ax.plot(drawn.periods, drawn.best, "-", color=palette.OTHER, label="forecast")
        ax.plot(drawn.seen_periods, drawn.seen_levels, "o", color=palette.DATA, label="seen")
        ax.legend()
        return ax

    def _of_events(
        self, question: Callable[[Posterior, np.ndarray], Estimate], asked: np.ndarray
    ) -> Estimate:
        """The answer for events. They never outnumber values, however little a few peaks tell."""
        answers = [question(tail, asked) for tail in {self._events, self._values}]
        return Estimate(*np.min(answers, axis=0))

    def _upright_levels(self, levels: ArrayLike) -> np.ndarray:
        word = "at_most" if self.lower else "at_least"
        given = np.ravel(np.array(levels, dtype=object))
        return self._sign * np.array([checks.number(word, level) for level in given])

    def _once_in(self, periods: ArrayLike) -> np.ndarray:
        """The share of the values that comes once in each period."""
        given = np.ravel(np.array(periods, dtype=object))
        lengths = [self.per * checks.positive("A period", period) for period in given]
        if not all(1 - 1e-9 <= length <= checks.MAX_TOTAL for length in lengths):
            raise ValueError(
                f"A period must hold from 1 to 1e15 values, so in {self.unit} it must lie "
                f"between {1 / self.per:.3g} and {checks.MAX_TOTAL / self.per:.3g}."
            )
        return np.minimum(1 / np.array(lengths), 1)

    def _wait(self, shares: np.ndarray) -> np.ndarray:
        with np.errstate(divide="ignore", over="ignore"):
            return 1 / (self.per * shares)
