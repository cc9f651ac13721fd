"""Print the tables of docs/speed.md and docs/forecast.md: those named, or else all the timings."""

import sys
from collections.abc import Callable
from functools import partial

from benchmarks import (
    cells,
    coverage,
    data_page,
    forecast_scores,
    forecast_speed,
    general,
    library,
    marking,
    sliders,
)

TIMINGS: dict[str, Callable[[], library.Rows]] = {
    "peers": library.beside_peers,
    "general": general.beside_peers,
    "forecast-speed": forecast_speed.speeds,
    "calls": library.public_calls,
    "marking": marking.classes,
    "first-answers": sliders.first_answers,
    "sliders": sliders.redraws,
    "cells": cells.waits,
    "data-page": data_page.answers,
}
SCORES: dict[str, Callable[[], library.Rows]] = {
    "coverage": coverage.ranges_that_hold,
    "annual-maxima": forecast_scores.annual_maxima,
    "wind": forecast_scores.wind,
    "fresh-families": partial(forecast_scores.families, "fresh"),
    "fresh-records": partial(forecast_scores.real_records, "fresh"),
    "design-families": partial(forecast_scores.families, "design"),
    "design-records": partial(forecast_scores.real_records, "design"),
}

for name in sys.argv[1:] or TIMINGS:
    for number, row in enumerate((TIMINGS | SCORES)[name]()):
        print(f"| {' | '.join(row)} |", flush=True)
        if number == 0:
            print("| --- " * len(row) + "|")
    print()
