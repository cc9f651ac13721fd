import numpy as np
import pytest
from scipy import signal, stats

import maxentlib as mx
from maxentlib.forecasting import Outlook, runs
from maxentlib.tally import Readings

rng = np.random.default_rng
HOURS = 8766


def hourly_wind(years, seed):
    noise = rng(seed).standard_normal(years * HOURS)
    return 8 * np.sqrt(-stats.norm.logsf(signal.lfilter([(1 - 0.97**2) ** 0.5], [1, -0.97], noise)))


def test_a_tally_and_sorted_values_have_no_order():
    values = rng(0).gamma(7, 3, 365)
    unordered = [
        Outlook(v) for v in (mx.Tally.from_values(values), sorted(values), -np.sort(-values))
    ]
    assert [each.runs for each in unordered] == [None] * 3
    assert len({float(each.levels(1000).high[0]) for each in unordered}) == 1


def test_independent_values_are_seldom_taken_for_runs():
    found = [Outlook(rng(seed).normal(size=size)).runs for seed in range(60) for size in (30, 999)]
    assert np.mean([each == (1, 0) for each in found]) > 0.95


def test_reading_ten_times_as_often_adds_no_knowledge():
    spells = rng(1).gamma(7, 3, 2000)
    once, often = Outlook(spells), Outlook(Readings(spells.repeat(10)), per=10)
    assert 10 <= often.runs.clumping < 13
    assert np.ravel(often.periods(50)) == pytest.approx(np.ravel(once.periods(50)), rel=0.1)
    assert np.ravel(often.shares(50)) == pytest.approx(np.ravel(once.shares(50)), rel=0.4)
    answer = mx.forecast(spells.repeat(10), at_least=50, among=20_000)
    assert answer.expected / answer.events == pytest.approx(10, rel=0.25)
    assert "separate events" in answer._repr_html_()


def test_a_storm_of_many_hours_counts_once():
    wind = hourly_wind(90, seed=0)
    level = np.sort(wind.reshape(-1, HOURS // 18).max(axis=1))[-30]
    best, low, high = np.ravel(Outlook(wind[: 30 * HOURS], per=HOURS).periods(level))
    assert best == pytest.approx(3, rel=0.3) and low < 3 < high
    assert 90 / np.sum(wind >= level) < 1.2


@pytest.mark.parametrize("pause", [1, 2, 3, 7])
def test_peaks_agree_with_counting_the_storms(pause):
    values = rng(pause).integers(0, 200, 300).astype(float)
    peaks = runs.peaks(values, mx.Tally.from_values(values), pause)
    storms = 0
    for level in np.unique(values)[:0:-1]:
        storms = max(storms, 1 + np.sum(np.diff(np.flatnonzero(values >= level)) > pause))
        assert peaks.observed(at_least=level) == storms


def test_missing_values_do_not_break_a_run():
    values = rng(0).gamma(7, 3, 500).repeat(4)
    assert Outlook(np.insert(values, range(2, 2000, 4), np.nan)).runs == Outlook(values).runs


def test_the_band_starts_among_the_peaks():
    wind = hourly_wind(1, seed=1)
    assert Outlook(wind).picture().low[0] > np.median(wind)


@pytest.mark.parametrize("years", [1, 2, 5])
def test_a_few_winters_give_a_sensible_cold_snap(years):
    season = 10 - 9 * np.cos(2 * np.pi * np.arange(365 * years) / 365)
    outlooks = [Outlook(rng(seed).normal(season, 3), lower=True, per=365) for seed in range(30)]
    best, low, high = np.hstack([each.levels(20) for each in outlooks])
    coldest = rng(0).normal(season[:365], 3, (4000, 365)).min(axis=1)
    truth = np.quantile(coldest, 1 / 20)
    assert np.median(best) == pytest.approx(truth, abs=5) and np.median(low) > -30
    assert np.mean((low < truth) & (truth < high)) >= 0.8
    for each in outlooks:
        assert 1 / (365 * each.periods(-20).low) <= each.shares(-20).high * (1 + 1e-9)


def test_a_lull_does_not_split_a_storm():
    hours = rng(0).gamma(7, 1, 100_000)
    hours.reshape(10, -1)[:, :10] = 30 + 3 * rng(1).random((10, 10))
    best, low, high = Outlook(hours).periods(30)
    assert best == pytest.approx(10_000, rel=0.5) and low < 10_000 < high


@pytest.mark.parametrize(
    ("longest", "clumping", "pause"),
    [
        # 2 * 60**2 / 1552 = 4.6, so the four longest waits part the runs: 10 values, then 4 alone.
        (40, 104 / 14, 4),
        # 2 * 40**2 / 412 = 7.8, so seven do: 7 values, then 7 alone.
        (20, 56 / 14, 1),
    ],
)
def test_the_intervals_estimator_by_hand(longest, clumping, pause):
    waits = [1] * 6 + [2, 3, 4, 5, 6, 7, longest]
    values = np.zeros(1000)
    values[np.cumsum([0, *waits])] = 1
    assert runs.measure(values, mx.Tally.from_values(values)) == (pytest.approx(clumping), pause)
