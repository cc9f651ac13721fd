"""The rows under the header: which of them are data, and their cells in the columns asked for.

A row's label is its first other cell, such as its date. Notes and totals have unusual labels.
"""

import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import cached_property
from itertools import count
from operator import itemgetter
from typing import Any

import numpy as np

from maxentlib.reading.kinds import Kind, is_year, kind, shape
from maxentlib.reading.layout import Layout
from maxentlib.reading.numerals import Cell, label
from maxentlib.reading.tables import Table, shown

# Among labels that are all names, a mean or an out-of-date total has no sign but its word.
SUMMARY = re.compile(
    r"((grand |sub-?)?(totals?|totaal|sum|summa|summe|mean|average)"
    r"|count|median|maximum|minimum|std|stdev|standard deviation)[\W\d]*",
    re.I,
)
NOTE = re.compile(r"[#*©].*|.*[^\W\d]\s?[:：](\s.*)?", re.DOTALL)


class Label(IntEnum):
    SERIAL = 0  # a date or a number
    NAME = 1
    SUMMARY = 2
    BLANK = 3


class Cells:
    """A column as its `distinct` cells, and `which` of them each row has. Most columns have few."""

    def __init__(self) -> None:
        self._numbering: dict[Cell, int] = defaultdict(count().__next__)
        self.which = array("l")

    def extend(self, cells: Iterable[Cell]) -> None:
        self.which.fromlist(list(map(self._numbering.__getitem__, cells)))

    @cached_property
    def distinct(self) -> np.ndarray:
        return np.array(list(self._numbering), object)

    def at(self, rows: int | np.ndarray) -> Any:
        return self.distinct[np.asarray(self.which)[rows]]

    def each(self, function: Callable[[Cell], int], dtype: type = bool) -> np.ndarray:
        return np.fromiter(map(function, self.distinct), dtype).take(self.which)


class Rows:
    """The `columns` asked for, with the rows counted from the first under the header.

    `kept` are the rows of data. `labels` has each row's `Label`, and `usual` is that of the data.
    """

    def __init__(self, table: Table, layout: Layout, place: int, others: Iterable[int]) -> None:
        self.table, self.layout = table, layout
        beside = _label_place(layout, place)
        self.columns, names, misfits = _collect(table, layout, {place, *others}, beside)
        values = self.columns[place]
        self.labels = names.each(_sort_of, np.int8)
        is_filled = (self.labels != Label.BLANK) | values.each(lambda cell: bool(label(cell)))
        if not is_filled.any():
            raise ValueError("There are no values under the header.")
        self.usual = _usual(self.labels[is_filled])

        # Files that were joined end to end repeat their header.
        title, corner = layout.names[place], "" if beside is None else layout.names[beside]
        is_aside = values.each(lambda cell: cell == title and kind(cell) is Kind.WORDS)
        is_aside &= names.each(lambda cell: label(cell) == shape(corner))
        is_aside[self._footers(values, names, np.flatnonzero(is_filled))] = True
        end = np.flatnonzero(is_filled & ~is_aside).max(initial=-1) + 1
        is_gap = ~is_filled[:end] & (len(layout.names) > 1)
        self.kept = np.flatnonzero(~is_aside[:end] & ~is_gap)
        self._aside, self._gaps = np.flatnonzero(is_aside).tolist(), np.flatnonzero(is_gap)
        if misfits and (is_misfit := np.isin(self.kept, misfits)).any():
            raise ValueError(
                f"{self.quoted(is_misfit)} does not have the table's {len(layout.names)} "
                "cell(s). Is one left out, or is a separator inside a value?"
            )

    def leave_out(self, chosen: np.ndarray) -> None:
        self._aside += self.kept[chosen].tolist()
        self.kept = self.kept[~chosen]

    def left_out(self) -> dict[int, str]:
        """The text of each row that is neither data nor the header, by line."""
        start = self.layout.start
        above = [row for row in range(start) if row != self.layout.header]
        rows = self.table.lines([*above, *(start + row for row in self._aside)])
        return {line: text for line, row in rows.items() if (text := shown(row))}

    def empty(self) -> int:
        """How many empty rows lie among the data, in a table of several columns."""
        return int((self._gaps < self.kept[-1]).sum())

    def quoted(self, chosen: np.ndarray, text: str = "") -> str:
        """The line of the first chosen row of data, with a text or else the row's own."""
        line, row = self.table.lines([self.layout.start + self.kept[chosen.argmax()]]).popitem()
        return f"Line {line}: {text[:40] or shown(row)!r}"

    def _footers(self, values: Cells, names: Cells, filled: np.ndarray) -> list[int]:
        """The notes under the table, found by walking up from the end to the last row of data."""
        last_gap = filled[1:][np.diff(filled) > 1].max(initial=0) or np.inf
        top = values.at(filled[: len(filled) // 2][:100])
        is_wordy = all(map(_is_prose, names.at(filled[:2])))
        found = []
        for row in filled[::-1]:
            value, name = values.at(row), names.at(row)
            is_odd, is_prose = self.labels[row] != self.usual, _is_prose(name) and not is_wordy
            is_marked = is_odd or row >= last_gap or NOTE.fullmatch(name)
            if kind(value) is not Kind.NUMBER:
                if is_odd or is_prose or _is_prose(value) or SUMMARY.fullmatch(label(value)):
                    found.append(row)
                elif self.usual == Label.SERIAL:
                    break
            elif is_prose and (is_marked or is_year(value)):
                # "Source: harbour log, 2020" is a note, but "Alien: Covenant, 122" may be data.
                self.labels[row] = Label.SUMMARY
                if is_marked and is_year(value) and not any(map(is_year, top)):
                    found.append(row)
            elif not is_odd:
                break
        return found


def _collect(
    table: Table, layout: Layout, places: set[int], beside: int | None
) -> tuple[dict[int, Cells], Cells, list[int]]:
    """In one pass: these columns, the shapes of the labels, and the rows of the wrong width."""
    width, seen, misfits = len(layout.names), 0, []
    # Where spaces part the cells, none can be left out.
    fewest = width if table.separator == " " else 0
    columns, names = {place: Cells() for place in places}, Cells()
    for batch in table.batches(layout.start, 500):
        if set(map(len, batch)) != {width}:
            for index, row in enumerate(batch, seen):
                if 0 < len(row) < fewest or any(map(label, row[width:])):
                    misfits.append(index)
            batch = [[*row, *[""] * (width - len(row))] for row in batch]
        seen += len(batch)
        for place, cells in columns.items():
            cells.extend(map(itemgetter(place), batch))
        if beside is not None:
            names.extend(shape("\0".join(map(str, map(itemgetter(beside), batch)))).split("\0"))
    if beside is None:
        names.extend([""])
        names.which *= seen
    return columns, names, misfits


def _label_place(layout: Layout, beside: int) -> int | None:
    """The first other column that tells the rows apart, or else the first that is filled."""
    filled = []
    for place in range(len(layout.names)):
        cells = [] if place == beside else layout.cells(place)
        # A sparse column to the right holds remarks.
        if cells and (place < beside or 2 * len(cells) >= len(layout.sample)):
            if len(set(cells)) > 1:
                return place
            filled.append(place)
    return min(filled, default=None)


def _sort_of(name: Cell) -> Label:
    if kind(name) is Kind.BLANK:
        return Label.BLANK
    if kind(name) is not Kind.WORDS and "1" in label(name):
        return Label.SERIAL
    return Label.SUMMARY if SUMMARY.fullmatch(label(name)) else Label.NAME


def _usual(labels: np.ndarray) -> Label:
    """The commonest sort of label. In a short table, notes may outnumber the dates above them."""
    counts = np.bincount(labels, minlength=len(Label))[: Label.SUMMARY]
    if labels[0] == Label.SERIAL and counts[Label.SERIAL] > 1 and len(labels) < 20:
        return Label.SERIAL
    return Label(int(counts.argmax())) if counts.any() else Label.BLANK


def _is_prose(cell: Cell) -> bool:
    """Whether a cell is a note, or three words or more that do not start as a date does."""
    is_sentence = len(label(cell).split()) > 2 and not re.match(r"\d+[-/.]\d", label(cell))
    return kind(cell) is Kind.WORDS and bool(is_sentence or NOTE.fullmatch(label(cell)))
