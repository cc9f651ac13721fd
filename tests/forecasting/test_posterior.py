import numpy as np
import pandas as pd
import pytest
from scipy import stats

import maxentlib as mx
from maxentlib import study, trials
from maxentlib.forecasting import Outlook, curves
from maxentlib.forecasting.posterior import Posterior

rng = np.random.default_rng
KINDS = {
    "knots": lambda r, n: r.gamma(7, 3, n).round(),
    "normal": lambda r, n: r.normal(size=n),
    "dice": lambda r, n: r.integers(1, 7, n),
    "uniform": lambda r, n: r.random(n),
    "no mean": lambda r, n: r.pareto(0.5, n),
    "ceiling": lambda r, n: np.minimum(r.exponential(size=n), 2),
    "mostly zeros": lambda r, n: np.r_[np.zeros(3 * n), r.exponential(size=12)],
    "spike": lambda r, n: np.r_[np.ones(n), 2, 3],
    "outlier": lambda r, n: np.r_[r.gamma(5, 2, n).round(1), 9999],
    "two humps": lambda r, n: r.normal(10, 1, n) + 20 * (r.random(n) < 0.03),
    "runs": lambda r, n: r.gamma(5, 2, n).repeat(5),
    "drift": lambda r, n: r.normal(size=n).cumsum(),
    "rounding error": lambda r, n: r.choice([0.1 + 0.2, 0.3, 0.1, 0.2, 0.05], n),
}
every_kind = pytest.mark.parametrize("kind", KINDS)
both_tails = pytest.mark.parametrize("lower", [False, True])


def cases(kind):
    """Samples of three sizes, each with levels from far below it to far above."""
    for size in (20, 200, 2000):
        values = KINDS[kind](rng(size), size).astype(float)
        yield values, values.min() + np.ptp(values) * np.linspace(-0.51, 3.02, 40)


@every_kind
@both_tails
def test_answers_are_monotone_and_lie_in_their_ranges(kind, lower):
    sign = -1 if lower else 1
    for values, levels in cases(kind):
        outlook = Outlook(values, lower=lower, real=True)
        outward = np.r_[-1e300, levels, 1e300][::sign]
        shares, periods = outlook.shares(outward), outlook.periods(outward)
        found = outlook.levels(np.geomspace(1, 1e15, 40))
        for falling in *shares, *outlook.counts(outward, 1000), *(1 / np.array(periods)):
            assert (np.diff(falling) <= 1e-12 * falling[1:]).all()
        assert (sign * np.diff(found) >= 0).all() and np.isfinite(found).all()
        for best, low, high in shares, periods, found:
            assert ((low <= best) & (best <= high)).all()
        assert np.isfinite([*outlook.law_shares(outward), *outlook.law_levels([1, 1e6])]).all()


@every_kind
@pytest.mark.parametrize(("factor", "shift"), [(1, -273.15), (1852 / 3600, 0), (1e-9, 7e-8)])
def test_a_new_origin_or_unit_only_moves_the_answer(kind, factor, shift):
    for values, levels in cases(kind):
        if kind == "rounding error":
            values = values.round(9)
        plain, moved = (Outlook(v, real=True) for v in (values, values * factor + shift))
        periods = len(values) * np.array([0.13, 1.3, 130])
        back = (np.array(moved.levels(periods)) - shift) / factor
        assert back == pytest.approx(np.array(plain.levels(periods)), rel=1e-3, abs=1e-6)
        shares = np.array(moved.shares(levels * factor + shift))
        assert shares == pytest.approx(np.array(plain.shares(levels)), rel=1e-2, abs=1e-9)


@every_kind
def test_the_data_are_never_contradicted(kind):
    for values, _ in cases(kind):
        outlook, largest = Outlook(values, real=True), values.max()
        assert outlook.counts(largest + 1e-6 * np.ptp(values), len(values)).best <= 3
        assert outlook.counts(largest, 10 * len(values)).high >= 10


def test_inside_the_data_the_share_is_the_one_seen():
    values, levels = rng(0).gamma(0.7, 5, 2000).round(1), [0.05, 1, 5]
    assert Outlook(values).shares(levels).best == pytest.approx(
        [np.mean(values >= x) for x in levels]
    )


@pytest.mark.parametrize("truth", [stats.gamma(4, scale=5), stats.lognorm(0.9, scale=6)])
def test_the_posterior_is_that_of_a_plain_grid(truth, monkeypatch):
    monkeypatch.setattr(curves, "BINS", 1000)  # So that no two values share a bin.
    data = mx.Tally.from_values(truth.rvs(1000, random_state=3).round())
    tail = Posterior(data, clumping=1)
    top = data.values >= tail.anchor
    excess = data.values[top, None, None] - tail.fit.threshold
    shape, scale = np.meshgrid(np.linspace(-1, 1, 200), np.geomspace(2, 30, 100))
    chances = np.subtract(*(stats.genpareto.sf(excess + d, shape, 0, scale) for d in (-0.5, 0.5)))
    worth = 1 / (1 / curves.TRUST + data.counts[top].sum() / curves.MOST_EVIDENCE)
    weights = np.prod(chances ** (worth * data.counts[top, None, None]), axis=0)
    weights *= stats.t.pdf(shape, 4, scale=curves.WIDTH)
    for drawn, grid in zip(tail.fit.drawn, (shape, scale), strict=True):
        mean = np.average(grid, weights=weights)
        spread = np.average((grid - mean) ** 2, weights=weights) ** 0.5
        assert drawn.mean() == pytest.approx(mean, abs=0.1 * spread)
        assert drawn.std() == pytest.approx(spread, rel=0.1)


@pytest.mark.parametrize(("share", "among"), [(0.5, 1), (0.5, 20), (0.02, 100), (0.9, 1000)])
def test_with_a_sure_share_the_range_is_the_binomial(share, among):
    tail = Posterior(mx.Tally(range(1000), [10**6] * 1000), clumping=1)
    _, low, high = tail.counts(np.array([1000 * (1 - share)]), among)
    assert np.r_[low, high] == pytest.approx(stats.binom.interval(0.9, among, share), abs=1)


@pytest.mark.parametrize("truth", [stats.uniform(), stats.norm(), stats.expon(), stats.pareto(2)])
def test_ranges_hold_for_bounded_light_and_heavy_tails(truth):
    held = []
    for size in (30, 300, 3000):
        periods = size * np.array([1, 10, 100])
        for seed in range(40):
            _, low, high = Outlook(truth.rvs(size, random_state=seed)).levels(periods)
            held.append((low <= truth.isf(1 / periods)) & (truth.isf(1 / periods) <= high))
    assert (np.mean(held, axis=0) >= 0.7).all() and 0.77 < np.mean(held) < 0.99


def test_a_die_shows_no_sevens():
    answer = mx.forecast(list(range(1, 7)) * 1000, at_least=7, among=6000)
    assert answer.expected < 0.01 and answer.high == 0


def test_two_hundred_rolls_show_that_a_die_ends_at_six():
    levels = [Outlook(rng(seed).integers(1, 7, 200)).levels(1000).best for seed in range(20)]
    assert set(np.ravel(levels)) == {6}


def test_a_tally_of_a_hundred_rolls_usually_shows_it_too():
    tallies = (mx.Tally.from_values(rng(seed).integers(1, 7, 100)) for seed in range(100))
    assert np.mean([Outlook(rolls).levels(1000).best == 6 for rolls in tallies]) > 0.8


@pytest.mark.parametrize(("mean", "size"), [(0.3, 365), (1.4, 38), (3, 365), (9, 30)])
def test_small_counts_that_thin_out_are_seldom_given_a_ceiling(mean, size):
    samples = [rng(seed).poisson(mean, size) for seed in range(200)]
    assert np.mean([Outlook(v).shares(v.max() + 1).best == 0 for v in samples]) < 0.03


def test_the_far_level_of_a_power_law_is_right_to_a_factor_of_two():
    found = [Outlook(rng(seed).pareto(2, 365)).levels(36_500).best for seed in range(100)]
    assert 0.5 < np.median(found) / (36_500**0.5 - 1) < 2


def test_weibull_winds_get_their_far_level():
    found = [Outlook(8 * rng(seed).weibull(2, 365)).levels(36_500) for seed in range(100)]
    best, low, high = np.hstack(found)
    assert np.median(best) == pytest.approx(25.9, rel=0.1)
    assert np.mean((low < 25.9) & (high > 25.9)) > 0.85


@pytest.mark.parametrize("arranged", [np.array, np.sort, rng(0).permutation])
@pytest.mark.parametrize("upper", [10, 20, 50])
def test_a_second_hump_is_no_heavy_tail(arranged, upper):
    values = np.r_[rng(0).normal(10, 1, 1000 - upper), rng(1).normal(30, 1, upper)]
    assert 30 < mx.return_levels(arranged(values), 1000)["level"].item() < 35


def test_heavy_annual_maxima_seldom_pass_the_range():
    truth = stats.genextreme(-0.3)
    highs = [Outlook(truth.rvs(35, random_state=seed)).levels(100).high for seed in range(600)]
    assert 0.02 < np.mean(truth.isf(0.01) > np.array(highs)) < 0.08


def test_a_heavy_tail_behind_a_light_body_shows_in_a_long_record():
    truth, size = stats.t(4), 100_000
    found = [Outlook(truth.rvs(size, random_state=seed)).levels(100 * size) for seed in range(20)]
    assert np.mean(np.hstack(found)[2] > truth.isf(0.01 / size)) >= 0.75


@pytest.mark.parametrize("name", ["car-santiago", "bus-singapore"])
def test_ranges_hold_where_a_real_tail_bends_beyond_the_sample(name):
    held = study.held(study.run(trials.of_samples([name], size=365, repeats=100)))
    assert np.mean(held) >= 0.8


def test_the_wait_and_its_range_rise_with_the_level():
    table = mx.return_periods(range(21, 51), [21, 22, 23])
    assert (table.diff().iloc[1:] > 0).all(axis=None)


@pytest.fixture
def classic(shared):
    return lambda name: pd.read_csv(shared / f"data/extremes/{name}.csv.gz")


def test_nothing_passes_a_hundred_per_cent(classic):
    answer = mx.forecast(classic("cpu_utilization")["value"], at_least=101, among=18_050)
    assert answer.expected < 0.01 and answer.high == 0


def test_port_pirie_agrees_with_coles(classic):
    table = mx.return_levels(classic("portpirie")["SeaLevel"], [2, 100])
    assert table.loc[2, ["level", "low"]].tolist() == pytest.approx([3.95, 3.9], abs=0.05)
    assert table["level"][100] == pytest.approx(4.69, abs=0.1)


def test_fort_collins_is_in_years_and_agrees_with_its_maxima(classic):
    fort = classic("Fort")
    rain = fort["Prec"].set_axis(pd.to_datetime(fort[["year", "month", "day"]]))
    for inches in rain, classic("ftcanmax")["Prec"] / 100:
        level, low, high, _ = mx.return_levels(inches, 100).iloc[0]
        # A GEV fit gives 5.1, and the wettest day of the hundred years had 4.63.
        assert 4.4 < level < 5.5 and low < 5.1 < high


@pytest.mark.parametrize("name", ["wooster", "glass"])
def test_lower_tails_reach_what_was_seen(classic, name):
    values = classic(name)[name]
    answer = mx.forecast(values, at_most=values.nsmallest(3).max(), among=len(values))
    assert 1 < answer.expected < 9 and answer.low <= 3 <= answer.high
