"""The forecast's errors and coverage, on the piles of `forecast_piles`."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from benchmarks import forecast_piles as piles
from benchmarks.library import Rows
from maxentlib import study, trials
from maxentlib.forecasting import Outlook
from maxentlib.tally import Tally
from maxentlib.tally.ranks import ranked

SIZES, REPEATS, TIMES = (30, 100, 365, 1000, 10_000), 100, np.array([1, 10, 100])
KNOWN = 365
SUMMARY = "Median miss", "Coverage", "High / low", "Interval score"


def pareto_level(values: np.ndarray, times: float) -> float:
    """The level for so many times the sample's length, by scipy's fit to the top 3√N."""
    top = int(min(3 * len(values) ** 0.5, len(values) / 2))
    start, *largest = np.sort(values)[-top - 1 :]
    shape, _, scale = stats.genpareto.fit(np.array(largest) - start, floc=0)
    return stats.genpareto.isf(1 / (times * top), shape, start, scale)


def size_scores(family: Any, size: int, rng: np.random.Generator) -> np.ndarray:
    """Coverage at 1, 10 and 100 times; the median error at each; and scipy's and the width at 100.

    An error is |ln((level - median) / (truth - median))|, and a width the same of the two ends.
    """
    samples, median = family.rvs((REPEATS, size), random_state=rng), family.median()
    truth = family.isf(1 / (size * TIMES)) - median
    found = [Outlook(values, real=True).levels(size * TIMES) for values in samples]
    best, low, high = np.swapaxes(found, 0, 1) - median
    scipys = np.array([pareto_level(values, TIMES[-1]) for values in samples]) - median
    ratios = np.c_[best / truth, scipys / truth[-1], high[:, -1] / low[:, -1]]
    held = (low <= truth) & (truth <= high)
    return np.r_[held.mean(axis=0), np.median(np.abs(np.log(ratios)), axis=0)]


def families(pile: str) -> Rows:
    """A row for each family of distributions, for each size, and for the mean of all."""
    yield "Family", "Coverage at 1, 10, 100", "Error at 1, 10, 100", "scipy's", "Ratio", "Width"
    rng, named = np.random.default_rng(piles.SEEDS[pile]), piles.FAMILIES[pile]
    scores = np.array([[size_scores(each, size, rng) for size in SIZES] for each in named.values()])
    names = [*named, *(f"All, N = {size:,}" for size in SIZES), "All"]
    means = [*scores.mean(axis=1), *scores.mean(axis=0), scores.mean(axis=(0, 1))]
    for name, row in zip(names, means, strict=True):
        held = ", ".join(f"{share:.0%}" for share in row[:3])
        errors = ", ".join(f"{error:.2f}" for error in row[3:6])
        yield name, held, errors, f"{row[6]:.2f}", f"{row[5] / row[6]:.2f}", f"{row[7]:.2f}"


def annual_maxima() -> Rows:
    """How often the true level for 100 lies outside the range, from 35 maxima of each shape."""
    yield "GEV", "Below the range", "Above it"
    for shape in (-0.3, 0, 0.3, 0.5):
        truth = stats.genextreme(-shape)
        samples = truth.rvs((4000, 35), random_state=piles.SEEDS["fresh"])
        _, low, high = np.hstack([Outlook(values, real=True).levels(100) for values in samples])
        outside = truth.isf(0.01) < low, truth.isf(0.01) > high
        yield f"ξ = {shape}", *(f"{side.mean():.1%}" for side in outside)


def _scored(cuts: Iterable[tuple[Any, Tally]]) -> pd.DataFrame:
    """A row for each forecast of the hidden part from the known part."""
    rows = []
    for known, hidden in cuts:
        levels = [ranked(hidden, rank) for rank in trials.RANKS]
        found = Outlook(known, real=True).counts(levels, hidden.count)
        rows.append(np.c_[hidden.observed(at_least=levels), *found])
    return pd.DataFrame(np.vstack(rows), columns=["seen", "forecast", "low", "high"])


def _summary(rows: pd.DataFrame) -> tuple[str, ...]:
    """The columns of `SUMMARY`. Widening a range cannot game the interval score."""
    miss, held = study.misses(rows)["forecast"].median(), study.held(rows).mean()
    width = (rows["high"] / rows["low"].clip(1)).median()
    seen, low, high = np.log1p(rows[["seen", "low", "high"]].to_numpy().T)
    score = np.mean(high - low + 20 * np.abs(seen - seen.clip(low, high)))
    return f"{miss:.3g}", f"{held:.0%}", f"{width:.0f}", f"{score:.1f}"


def real_records(pile: str) -> Rows:
    """A row for each record, from items drawn at random: as a tally, and in the order drawn."""
    yield "Record", *SUMMARY
    rng = np.random.default_rng(piles.SEEDS[pile])
    scored = {}
    for name, title in piles.RECORDS[pile].items():
        whole = piles.tally(name)
        drawn = rng.multivariate_hypergeometric(whole.counts, KNOWN, size=REPEATS)
        hidden = [Tally(whole.values, whole.counts - counts) for counts in drawn]
        tallies = [Tally(whole.values, counts) for counts in drawn]
        shuffled = [rng.permutation(whole.values.repeat(counts)) for counts in drawn]
        scored[title] = [_scored(zip(known, hidden, strict=True)) for known in (tallies, shuffled)]
    scored["All"] = [pd.concat(rows) for rows in zip(*scored.values(), strict=True)]
    for title, both in scored.items():
        yield title, *map(", ".join, zip(*map(_summary, both), strict=True))


def _each_year(speeds: pd.Series, fewest: int) -> list[tuple[pd.Series, Tally]]:
    """Each year that has `fewest` values, in their order, with the tally of the other years."""
    years = [year for _, year in speeds.groupby(speeds.index.year) if len(year) >= fewest]
    return [(year, Tally.from_values(speeds.drop(year.index))) for year in years]


def wind() -> Rows:
    """A row for each way of knowing one year of wind."""
    yield "One year of", "Forecasts", *SUMMARY
    stations = {"design": trials.DESIGN_WIND, "held-out": trials.HELD_OUT_WIND}
    tests = {
        f"days, as a tally, {pile} stations": [(t.known, t.hidden) for t in trials.of_wind(names)]
        for pile, names in stations.items()
    }
    if piles.SHARED.exists():
        german = [piles.daily_gusts(name) for name in trials.HELD_OUT_WIND if "dwd" in name]
        tests["days, in order, held-out German stations"] = [
            cut for gusts in german for cut in _each_year(gusts, trials.FULL_YEAR)
        ]
        for title, file in piles.HOURLY.items():
            tests[f"hours, in order, {title}"] = _each_year(piles.hourly_wind(file), 7000)
    for title, cuts in tests.items():
        rows = _scored(cuts)
        yield title, f"{len(rows):,}", *_summary(rows)
