"""Records cut in two: a part to forecast from, and the rest to check the forecast on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from maxentlib import records
from maxentlib.fitting import fit_data
from maxentlib.tally import Tally
from maxentlib.tally.ranks import ranked

RANKS = (10, 30, 100)
FULL_YEAR = 350
COUNTRIES = {"DWD": "Germany", "KNMI": "Netherlands", "Éireann": "Ireland"}

# The forecast was designed on the first of each pair. Its scores on the second led to changes.
DESIGN_WIND, HELD_OUT_WIND = records.names("wind")[0::2], records.names("wind")[1::2]
DESIGN_OTHERS = {
    "bus-santiago": "bus, Santiago",
    "car-nhts": "cars, USA",
    "car-seattle": "cars, Seattle",
    "events-bursts-cortex-21": "bursts, cortex 21",
    "events-bursts-hippocampus": "bursts, hippocampus",
    "events-flares": "solar flares",
    "events-rain": "rain",
    "heights-ansur-men": "heights, soldiers",
    "heights-nhanes-women": "heights, women",
}
HELD_OUT_OTHERS = {
    "bus-seattle": "bus, Seattle",
    "car-santiago": "cars, Santiago",
    "car-twin-cities": "cars, Twin Cities",
    "events-bursts-cortex-28": "bursts, cortex 28",
    "events-fires": "fires",
    "events-quakes": "earthquakes",
    "heights-nhanes-men": "heights, men",
}


@dataclass(frozen=True)
class Trial:
    """A record cut in two: what a forecaster has `known`, and the rest, which is `hidden`.

    Examples
    --------
    >>> record = records.load("wind-belmullet")
    >>> trial = Trial(record, record.parts[1990])
    >>> trial.hidden.count + trial.known.count == record.tally.count
    True
    """

    record: records.Record
    known: Tally

    @cached_property
    def hidden(self) -> Tally:
        whole = self.record.tally
        counts = whole.counts.copy()
        counts[whole.values.searchsorted(self.known.values)] -= self.known.counts
        return Tally(whole.values, counts, width=whole.width)

    @property
    def levels(self) -> np.ndarray:
        """The 10th, 30th and 100th largest of the hidden values."""
        return np.array([ranked(self.hidden, rank) for rank in RANKS])


def full_years(record: records.Record) -> list[int]:
    """The years in which a station has at least 350 days."""
    return [year for year, part in record.parts.items() if part.count >= FULL_YEAR]


def country(name: str) -> str:
    """Where a wind station is.

    Examples
    --------
    >>> country("wind-belmullet")
    'Ireland'
    """
    source = records.load(name).source
    return next(place for service, place in COUNTRIES.items() if service in source)


def from_years(record: records.Record, years: Iterable[int]) -> Trial:
    """The trial that knows these years of a station.

    Examples
    --------
    >>> from_years(records.load("wind-belmullet"), [1990, 1991]).known.count
    730
    """
    parts = [record.parts[year] for year in years]
    values = np.concatenate([part.values for part in parts])
    return Trial(record, Tally(values, np.concatenate([part.counts for part in parts])))


def of_wind(
    names: Iterable[str], *, years: int = 1, most: int | None = None, seed: int = 0
) -> list[Trial]:
    """A trial for each run of `years` full years at each station, or `most` of them at random.

    Examples
    --------
    >>> [trial.known.count // 365 for trial in of_wind(["wind-dublin"], years=5, most=2)]
    [5, 5]
    """
    rng, trials = np.random.default_rng(seed), []
    for record in map(records.load, names):
        full = full_years(record)
        for first in sorted(rng.permutation(max(len(full) - years + 1, 0))[:most]):
            trials.append(from_years(record, full[first : first + years]))
    return trials


def of_samples(names: Iterable[str], *, size: int, repeats: int, seed: int = 0) -> list[Trial]:
    """For each record, `repeats` trials that each know `size` items drawn at random.

    Examples
    --------
    >>> [trial.known.count for trial in of_samples(["events-rain"], size=365, repeats=2)]
    [365, 365]
    """
    rng = np.random.default_rng(seed)
    return [
        Trial(record, Tally(record.tally.values, counts))
        for record in map(records.load, names)
        for counts in rng.multivariate_hypergeometric(record.tally.counts, size, size=repeats)
    ]


def of_law(names: Iterable[str], *, size: int, repeats: int, seed: int = 0) -> list[Trial]:
    """Like `of_samples`, from records simulated by their own laws: a control where the law is true.

    Examples
    --------
    >>> [trial.known.count for trial in of_law(["wind-dublin"], size=365, repeats=2)]
    [365, 365]
    """
    rng, trials = np.random.default_rng(seed), []
    for record in map(records.load, names):
        law, width = fit_data(record.tally), record.tally.width
        for values in law.rvs((repeats, record.tally.count), rng):
            twin = replace(record, tally=Tally.from_values(values, width=width), parts={})
            trials.append(Trial(twin, Tally.from_values(values[:size], width=width)))
    return trials
