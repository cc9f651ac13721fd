"""Forecasts with ranges: counts of rare events, return periods and return levels."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from maxentlib._util import checks
from maxentlib._util.display import rounded, summary_table
from maxentlib.forecasting.outlook import Outlook
from maxentlib.tally import Tally

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True)
class Forecast:
    """How many of `among` future items will be `at_least`, or `at_most`, some value.

    Attributes
    ----------
    probability : float
        The chance that one item is.
    expected : float
        `among` times that.
    low, high : int
        The range that holds the count seen, with about the chance `level`.
    events : float
        The number of separate events expected: a storm of ten hours is ten items, but one event.
    law_expected : float
        The count that the law alone expects, fitted by maximum likelihood.
    data : Tally
        What the forecast was made from.
    outlook : Outlook
        The fitted model, for further questions.
    """

    at_least: float | None
    at_most: float | None
    among: float
    level: float
    probability: float
    expected: float
    low: int
    high: int
    outlook: Outlook = field(repr=False, compare=False)

    @property
    def data(self) -> Tally:
        return self.outlook.data

    @property
    def events(self) -> float:
        (period,) = self.outlook.periods(self._asked).best
        return float(self.among / self.outlook.per / period)

    @property
    def law_expected(self) -> float:
        return self.among * float(self.outlook.law_shares(self._asked)[0])

    @property
    def _asked(self) -> float:
        return (self.at_least if self.at_most is None else self.at_most) or 0.0

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw the return-level plot: the data, the forecast and its band."""
        return self.outlook.plot(ax)

    def _repr_html_(self) -> str:
        data, outlook = self.data, self.outlook
        seen = data.observed(at_least=self.at_least, at_most=self.at_most)
        rows = {
            "expected": rounded(self.expected),
            f"{100 * self.level:g}% range": f"{self.low:,} to {self.high:,}",
            "chance for each": f"{self.probability:.2g}",
            "by the law alone": rounded(self.law_expected),
            "seen in the data": f"{seen:,} of {data.count:,}",
        }
        if outlook.runs and outlook.runs.pause:
            rows["separate events"] = rounded(self.events)
        title = f"{data.name or 'Values'} {'≤' if outlook.lower else '≥'} {self._asked:,.10g}"
        title += f", among {self.among:,.10g} values"
        if outlook.unit == "years":
            title += f" ({rounded(self.among / outlook.per)} years)"
        return summary_table(title, rows)


def forecast(
    data: Tally | ArrayLike,
    *,
    at_least: float | None = None,
    at_most: float | None = None,
    among: float | None = None,
    years: float | None = None,
    level: float = 0.9,
    seed: int = 0,
    real: bool = False,
) -> Forecast:
    """How many future values will reach a level, with a range.

    Where the data are thick, the chance is the share seen. Beyond, it follows a posterior over
    generalised Pareto curves, which starts from the law's exponential tail and bends as far as
    the data demand. Past the largest value, each curve straightens again, unless the bulk of the
    data bend the same way. The range allows for the doubt about the curve, for values that come in
    runs, and for the luck of the count itself. It does not allow for a trend.

    Parameters
    ----------
    data : Tally, list, array or Series
        At least 10 values, of which 3 differ, in any unit and of either sign. Keep them in their
        own order, so that runs can be measured. Dates come from a Series' index or from `read`.
    at_least, at_most : number
        The level to reach, upward or downward. Give one of the two.
    among : number
        How many future values there will be, zeros included: 3,650 for ten years of days.
    years : number
        In place of `among`, if the data have dates: how many years ahead to look.
    level : float
        The chance that the range should have of holding the count.
    seed : int
        For the random draws behind the range. The expected count does not depend on it.
    real : bool
        Take every value as real. Otherwise those that look like codes for "missing" are refused.

    Examples
    --------
    >>> from maxentlib import records
    >>> year = records.load("wind-belmullet").parts[1990]
    >>> storms = forecast(year, at_least=55, among=3650)
    >>> round(storms.expected), storms.low, storms.high
    (13, 0, 71)
    """
    if (at_least is None) == (at_most is None):
        raise ValueError("Give exactly one of at_least= and at_most=.")
    if (among is None) == (years is None):
        raise ValueError("Give exactly one of among= (a number of values) and years=.")
    lower = at_least is None
    asked = checks.number(*(("at_most", at_most) if lower else ("at_least", at_least)))
    outlook = Outlook(data, lower=lower, level=level, seed=seed, real=real)
    if years is not None:
        if outlook.unit != "years":
            raise ValueError(
                "years= needs data with dates. Without them, say with among= how many values "
                "those years will hold."
            )
        among = checks.positive("years", years) * outlook.per
    among = checks.positive("among", among)
    expected, low, high = (float(end[0]) for end in outlook.counts(asked, among))
    return Forecast(
        at_least=None if lower else asked,
        at_most=asked if lower else None,
        among=among,
        level=float(level),
        probability=expected / among,
        expected=expected,
        low=int(low),
        high=int(high),
        outlook=outlook,
    )


def return_periods(
    data: Tally | ArrayLike,
    at_least: ArrayLike | None = None,
    *,
    at_most: ArrayLike | None = None,
    per: float | None = None,
    level: float = 0.9,
    seed: int = 0,
    real: bool = False,
) -> pd.DataFrame:
    """The mean wait between events that reach each level, by the model of :func:`forecast`.

    If the values come in runs, a run is one event.

    Parameters
    ----------
    data : Tally, list, array or Series
        As for :func:`forecast`, like `level`, `seed` and `real`.
    at_least, at_most : number or list, optional
        The levels. By default, the 100th largest value, the 10th and the largest.
    per : number, optional
        How many values make one unit of time: 365.25 turns days into years. By default, periods
        are in years if the data have dates, and otherwise in values.

    Returns
    -------
    DataFrame
        For each level: the ``period``, its range ``low`` to ``high``, and that of ``the law``.

    Examples
    --------
    >>> from maxentlib import records
    >>> year = records.load("wind-belmullet").parts[1990]
    >>> return_periods(year, [45, 50], per=365.25).round(1)  # doctest: +NORMALIZE_WHITESPACE
    periods in units of 365.25 values  period  low  high  the law
    at least
    45.0                                  0.1  0.0   0.2      0.1
    50.0                                  0.3  0.1   0.7      0.2
    """
    if at_least is not None and at_most is not None:
        raise ValueError("Give only one of at_least= and at_most=.")
    lower = at_most is not None
    outlook = Outlook(data, lower=lower, per=per, level=level, seed=seed, real=real)
    levels = at_most if lower else at_least
    levels = outlook.usual_levels() if levels is None else levels
    columns = [*outlook.periods(levels), outlook.law_periods(levels)]
    return _table("at most" if lower else "at least", levels, "period", columns, outlook.unit)


def return_levels(
    data: Tally | ArrayLike,
    periods: ArrayLike | None = None,
    *,
    lower: bool = False,
    per: float | None = None,
    level: float = 0.9,
    seed: int = 0,
    real: bool = False,
) -> pd.DataFrame:
    """The highest level reached once in each period on average, by the model of :func:`forecast`.

    Parameters
    ----------
    data : Tally, list, array or Series
        As for :func:`forecast`, like `level`, `seed` and `real`.
    periods : number or list, optional
        By default, three powers of ten, from about the data's length.
    lower : bool
        Give the lowest level instead: the cold snap or the weakest fibre.
    per : number, optional
        As for :func:`return_periods`.

    Returns
    -------
    DataFrame
        For each period: the ``level``, its range ``low`` to ``high``, and that of ``the law``.

    Examples
    --------
    >>> from maxentlib import records
    >>> year = records.load("wind-belmullet").parts[1990]
    >>> return_levels(year, [1, 10], per=365.25)  # doctest: +NORMALIZE_WHITESPACE
    periods in units of 365.25 values  level   low   high  the law
    period
    1.0                                 56.0  50.0   78.0     60.0
    10.0                                65.0  54.0  112.0     73.0
    """
    outlook = Outlook(data, lower=lower, per=per, level=level, seed=seed, real=real)
    periods = outlook.usual_periods() if periods is None else periods
    columns = [*outlook.levels(periods), outlook.law_levels(periods)]
    return _table("period", periods, "level", columns, outlook.unit)


def _table(
    question: str, asked: ArrayLike, answer: str, columns: list[np.ndarray], unit: str
) -> pd.DataFrame:
    import pandas as pd

    index = pd.Index(np.ravel(asked).astype(float), name=question)
    names = pd.Index([answer, "low", "high", "the law"], name=f"periods in {unit}")
    return pd.DataFrame(np.transpose(columns), index, names)
