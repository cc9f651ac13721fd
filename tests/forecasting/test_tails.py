import numpy as np
import pytest
from scipy import integrate

from maxentlib.forecasting import curves, tails
from maxentlib.forecasting.curves import Curves

SPAN = 3.0


def bent(shape, guess=0.0, evidence=0.0, luck=0.0):
    near = Curves(np.array([shape]), np.array([2.0]))
    fit = curves.Fit(0.0, SPAN, evidence, near, near, np.array([False]), False, 0.0)
    return tails.bent(fit, guess, np.array([luck]))


@pytest.mark.parametrize("shape", [-0.4, 0.01, 0.9])
@pytest.mark.parametrize("excess", [0.0, 1.0, SPAN, 5.0])
def test_the_rarity_is_the_integral_of_a_hazard_that_has_no_jump(shape, excess):
    _, tail = bent(shape, guess=0.3)
    far = tail.far.shape.item()
    rarity, _ = integrate.quad(
        lambda x: 1 / (2 + shape * min(x, SPAN) + far * max(x - SPAN, 0)), 0, excess, points=[SPAN]
    )
    assert tail.rarity(np.array(excess)) == pytest.approx(rarity)
    assert tail.excess(np.array(rarity)) == pytest.approx(excess)


@pytest.mark.parametrize(("evidence", "shape"), [(0, 0.2), (500, 0.4), (1000, 0.6)])
def test_the_top_values_take_over_from_the_body_as_they_grow_many(evidence, shape):
    _, typical = bent(0.6, guess=0.1, evidence=evidence)
    assert typical.far.shape == pytest.approx(shape)


def test_only_the_drawn_tails_drift():
    drawn, typical = bent(0.5, luck=2)
    assert (drawn.far.shape, typical.far.shape) == pytest.approx((0.2, 0.1))


def test_a_curve_that_ends_within_the_data_stays_ended():
    _, tail = bent(-0.8, guess=0.5)
    assert tail.excess(np.array(30.0)) == pytest.approx(2.5)
    assert (tail.rarity(np.array([2.6, SPAN, 1e300])) == np.inf).all()
