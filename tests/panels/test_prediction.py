import itertools

import numpy as np
import pytest

import maxentlib as mx
from maxentlib import records
from maxentlib.panels.prediction import STATIONS, other_years


def test_the_readout_and_the_band_are_the_forecast_from_that_year():
    record = records.load("wind-belmullet")
    year, view = record.parts[2000], other_years.view(**other_years.defaults)
    level, low, high, _ = mx.return_levels(year, 10, per=365.25).iloc[0]
    assert f"is {level:g} knots, with a range of {low:g} to {high:g}." in view.readout[0]
    others = np.concatenate(
        [p.values.repeat(p.counts) for y, p in record.parts.items() if y != 2000]
    )
    assert f"was {np.sort(others)[-int(np.ceil(len(others) / 3652.5))]:g}." in view.readout[1]
    band = view.charts[0].series[0]
    table = mx.return_levels(year, band.x, per=365.25)
    assert (band.y == table["low"]).all() and (band.upper == table["high"]).all()


@pytest.mark.parametrize(("first", "station"), list(itertools.product((1988, 2005), STATIONS)))
def test_the_band_narrows(first, station):
    few, many = (other_years.view(first, n, station).charts[0].series[0] for n in (1, 15))
    assert many.upper[-1] - many.y[-1] < 0.6 * (few.upper[-1] - few.y[-1])
