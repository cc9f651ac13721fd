import numpy as np
import pytest
from scipy import stats

import maxentlib as mx
from maxentlib.forecasting import body

QUANTILES = (np.arange(20_000) + 0.5) / 20_000


def tally(truth):
    return mx.Tally.from_values(truth.ppf(QUANTILES))


@pytest.mark.parametrize("shape", [-0.9, -0.25, 0, 0.2, 0.5])
def test_the_body_of_a_pareto_curve_shows_its_shape(shape):
    found, count = body.body_shape(tally(stats.genpareto(shape)))
    assert found == pytest.approx(shape, abs=0.01) and count == 10_000


@pytest.mark.parametrize("stopping", [0.05, 0.5, 0.8])
def test_coarse_units_do_not_bend_an_exponential(stopping):
    assert body.body_shape(tally(stats.geom(stopping)))[0] == pytest.approx(0, abs=0.02)


def test_dry_days_are_no_part_of_the_body():
    wet = np.random.default_rng(0).pareto(3, 200)
    few, many = (mx.Tally.from_values(np.r_[np.zeros(dry), wet]) for dry in (1, 5000))
    assert body.guess(few) == body.guess(many) > 0


@pytest.mark.parametrize(
    ("truth", "guess"), [(stats.uniform(), -2 / 3), (stats.gumbel_r(), 0), (stats.pareto(2), 0.5)]
)
def test_the_guess_leaves_the_law_only_for_an_end_or_a_long_tail(truth, guess):
    assert body.guess(tally(truth)) == pytest.approx(guess, abs=0.01)


def test_a_small_body_counts_for_less():
    data = mx.Tally.from_values(2.0 ** np.arange(50))
    assert body.guess(data) == pytest.approx(body.body_shape(data)[0] / 2)
