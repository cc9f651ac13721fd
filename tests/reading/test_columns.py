"""Tables as text: these test `layout` too, through the one function that uses it."""

import io
from math import nan

import numpy as np
import pytest

from maxentlib.reading import read


def tally(text, column=None, **options):
    return read(io.StringIO(text), column, **options)


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("day,gust\n1,7.5\n2,12\n", "gust"),
        ("day,gust\n1,7.5\n2,12\n", 1),
        ("Day;GUST\r\n1;7,5\r\n2;12\r\n\r\n", "gust"),
        ('day,gust\r1,"7,5"\r2,12', "gust"),
        ("day\tgust\n1\t7,5\n2\t12", "gust"),
        ("day   gust\n  1    7.5\n  2   12 ", "gust"),
        ("Station, 2020\n\n# day, gust\n 1,  7.5\n 2,   12", "gust"),
        ("Name;Unit\nGust;m/s\n\nDate;Gust;;Note\n2020-01-01;7.5;;a, b\n2020-01-02;12", "gust"),
        ("Wind, daily\n\ndate,gust\n2020-01-01,7.5\n2020-01-02,12", None),
        ("gust\n7,5\n12", None),
        ("Gust, m/s\n7,5\n12", "gust, m/s"),
        ("wind speed\n7.5\n12", None),
        ("A title\ngust\n7.5\n12", "gust"),
        ("7,5\n12", None),
        ("station,2020\nA,7.5\nB,12", None),
        ("station,2020\nOslo,7.5\nBergen,12", 1),
        (",0\n0,7.5\n1,12", 1),
        (",0\n2020-01-01,7.5\n2020-01-02,12", None),
        ("# day gust\n1.0e+00 7.5e+00\n2.0e+00 1.2e+01", "gust"),
        ("# gust\n7.5e+00\n1.2e+01", None),
        ('"day" "gust"\n"1" 1 7.5\n"2" 2 12', "gust"),
        ('"day"\t"gust"\n"1"\t1\t7.5\n"2"\t2\t12', 2),
        ('"x"\n"1" 7.5\n"2" 12', "x"),
        ("#YY MM WSPD\n#yr mo m/s\n2020 01 7.5\n2020 02 12", "wspd"),
        ("#YY MM WSPD\n#yr mo m/s\n2020 01 7.5\n2020 02 12", 2),
        ("# x\nagency\tday\tq\n5s\t20d\t14n\nUSGS\t2020-01-01\t7.5\nUSGS\t2020-01-02\t12", "q"),
        ("gust\n(m/s)\n7.5\n12", None),
        ("10 m wind\n7.5\n12", None),
        ("| day | gust |\n| --- | --- |\n| 1 | 7.5 |\n| 2 | 12 |", "gust"),
        ("day gust\nMon 7,5\nTue 12,0", None),
        ("1,5 7,5\n2,5 12,0", 1),
        ("Monday\t7.5\nTuesday\t12", None),
        ("7.5 minutes\n12 minutes", None),
        ("year,price\n2001,$7.50\n2002,$12.00", "price"),
        ("year;humidity\n2001;7,5 %\n2002;12 %", "humidity"),
        ("day,g\na,7.5\nb,12\nTotal,19.5\n\nSource: x", "g"),
        ("day,g\nTotal,19.5\na,7.5\nb,12", "g"),
        ("day,g\na,7.5\nTotal,19.5\nb,12", "g"),
        ("day,g\na,7.5\nb,12\n,19.5", "g"),
        ("day,g\n1,7.5\n2,12\n合計,19.5", "g"),
        ("day,g\n1,7.5\n2,12\nSumme,19.5", "g"),
        ("day,g\na,7.5\nb,12\nSource: harbour log, 2020", "g"),
        ("town,g\nOslo,7.5\nBern,12\n\nPrinted by the harbour, 2020", "g"),
        ("g\n7.5\n12\nSource: harbour log, 2020", None),
        ("day,gust\n1,7.5\nday,gust\n2,12", "gust"),
        ("year,kind,seconds\n2002,Annular,7.5\n2003,Total,12", "seconds"),
        ("day,T\n1,7.5\n2,12", "t"),
        ("Station,66110\n\ntown,g\nOslo,7.5\nBern,12", 1),
        ('"g","h"\n"1",7.5,1\n"2",12,1', "g"),
        ("film,g\nAlien: Covenant,7.5\nUp,12", "g"),
        ("place,2019,2020\nx,1,7.5\ny,2,12", "2020"),
    ],
)
def test_layouts_that_people_save(text, column):
    found = tally(text, column)
    assert (found.sequence.tolist(), found.count, found.missing) == ([7.5, 12], 2, 0)


def test_every_row_is_an_item_or_missing():
    found = tally("day,rain,sun\n1,0,3\n2,,3\n\n4\n5,NA,3\n6,-999,3\n7,2,3", "rain", missing=-999)
    assert (found.count, found.zeros, found.missing, found.name) == (2, 1, 5, "rain")


@pytest.mark.parametrize(
    ("text", "options", "sequence"),
    [
        ("7,5\n8,2\n12,1", {"column": 0, "decimal": ","}, [7.5, 8.2, 12.1]),
        ("7,5\n8,2\n12,1", {"column": 0, "separator": ","}, [7, 8, 12]),
        ("7,5\n8,2\n12,1", {"separator": ""}, [7.5, 8.2, 12.1]),
        ("date,gust\n1 Jan 2020,\n2 Jan 2020,\n3 Jan 2020,7.5", {}, [nan, nan, 7.5]),
        ("town,g\nOslo,1\nBern,2\nRom,3", {"totals": "keep"}, [1, 2, 3]),
        ("town,g\nOslo,1\nBern,2\nGesamt,3", {"totals": "skip"}, [1, 2]),
        ("d,g\n1,1\n2,2\nZus.,3\n3,4\n4,5\nZus.,9\nAlle,12", {"column": "g"}, [1, 2, 4, 5]),
        ("town,g\nOslo,1\n,2\n,3\nBern,9\n,5", {}, [1, 2, 3, 9, 5]),
        ("g\n1\n2\n3", {}, [1, 2, 3]),
        ("g\n10\n20\n30", {}, [10, 20, 30]),
        ("g\n3,476 €\n1,396 €", {"decimal": "."}, [3476, 1396]),
        ("town,g\nOslo,5\nOslo,7\nOslo,", {}, [5, 7, nan]),
        ("0\n3\n0\n12", {}, [0, 3, 0, 12]),
        ("0\n7.5\n12.0", {"header": True}, [7.5, 12]),
        ("day,g,flag\n1,5,G\n2,9,G\n3,6,Y", {"column": "g"}, [5, 9, 6]),
        ("day,T\n1,5\n2,T\n3,6", {"column": "T", "zero": "T"}, [5, 0, 6]),
        ("d,g\na,1\nb,2\nTotal,3", {"totals": "keep"}, [1, 2, 3]),
        ("d,g\n1,1\nlate,9\n2,2\n3,4\nTotal,16", {"column": 1, "totals": "keep"}, [1, 9, 2, 4]),
        ("g,note\n5,\n6,windy\n9,\n3,\n7,the gauge: bent", {}, [5, 6, 9, 3, 7]),
        *((line, {}, [1.5, 2, 4.5]) for line in ["1.5, 2, 4.5", "1.5,2,4.5", "1,5; 2; 4,5\n"]),
        ("town,2020\nOslo,763\nBergen,2250", {"header": True}, [763, 2250]),
        ("Oslo,2020\nBergen,2250", {"header": False}, [2020, 2250]),
        ("rain\n4\n-1\nT\n#N/A\n9", {"zero": [-1, "t"]}, [4, 0, 0, nan, 9]),
        ("cold\n4\n-1\n9", {"negative": True}, [4, -1, 9]),
        ("cold\n4\n-1.5\n−3\n9", {}, [4, -1.5, -3, 9]),
    ],
)
def test_each_doubt_has_a_remedy(text, options, sequence):
    np.testing.assert_array_equal(tally(text, **options).sequence, sequence)


TEMPERATURES = np.random.default_rng(0).normal(5, 9, 3000).round(1).tolist()


@pytest.mark.parametrize(
    ("values", "codes", "advice"),
    [
        (TEMPERATURES, [-999], "missing=-999"),
        (TEMPERATURES, [-99.9, -88.8], "missing=-99.9"),
        (TEMPERATURES, [-9.9] * 150, "missing=-9.9"),
        ([t * 4 for t in TEMPERATURES if t > -20], [-99], "missing=-99"),
        ([0, 3.5, 12, 7], [-1], "a trace, say zero=-1"),
        ([0, 3.5, 12, 7], [-7, -8, -8], "missing=-8"),
    ],
)
def test_a_negative_code_never_passes_for_a_value(values, codes, advice):
    assert tally("\n".join(map(str, values))).count == len(values)
    with pytest.raises(ValueError, match=advice):
        tally("\n".join(map(str, values + codes)))


def test_the_result_shows_what_was_left_out():
    found = tally('"Harbour\nlog"\nday,g\n,m/s\n1,5\nday,g\n2,9\n\nTotal,14\nSource: <b>', "g")
    assert (found.sequence.tolist(), found.missing) == ([5, 9], 0)
    assert found.left_out == {
        1: "Harbour\nlog",
        4: "m/s",
        6: "day, g",
        9: "Total, 14",
        10: "Source: <b>",
    }
    assert repr(found).endswith("'day, g' (line 6); 'Total, 14' (line 9); and 1 more")
    noted = tally("Log\nof gusts\n\nd,g\n1,5\n2,9\nSource: <b>", "g")._repr_html_()
    assert "2 lines above the table; &#x27;Source: &lt;b&gt;" in noted
    assert "Left out" not in repr(tally("g\n5\n9"))
    assert tally("k,n\n1,9\n2,5\nTotal,14", "k", counts="n").left_out == {4: "Total, 14"}


def test_a_shared_unit_joins_the_name():
    assert tally("rain\n12 mm\n0\n3 mm").name == "rain (mm)"


def test_binned_counts():
    found = tally("size,days\n1,10\n2,5\n,3\n4,", "size", counts="days")
    assert (found.values.tolist(), found.counts.tolist(), found.missing) == ([1, 2], [10, 5], 4)


def test_another_column_can_prove_the_decimal_point():
    assert tally("mass,height\n70.5,1.776", "height").largest == 1.776


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("Title\nday,gust\n1,5\n2,-999", "gust", "Line 4: '-999' is negative, .*missing=-999"),
        ('note,gust\n"two\nlines",5\nx,calm', "gust", "Line 4: 'calm' is not a number"),
        ("day,gust\n1,5", "wind", "no column 'wind'. The columns are: 'day', 'gust'"),
        ("gust\n1,5\n2,5", "wind", "The columns are: 'gust'"),
        ("day,gust\n1,5", 2, "no column at position 2"),
        ("day,gust\n1,5", None, "Say which column"),
        ("3,12\n4,15", None, "one number, or a row of several.*separator="),
        ("a,a\n1,5", "a", r"positions \[0, 1\]"),
        ("day,gust\n1,5\n2,7,5", "gust", "Line 3: '2, 7, 5' does not have the table's 2"),
        ("a b c\n1 2 3\n1 3\n4 5 6", "b", "Line 3: '1, 3' does not have"),
        ("day,people\n1,1.234\n2,987", "people", "Line 2: '1.234' could be"),
        ("people\n1,234\n987", None, "Line 2: '1,234' could be"),
        ('gust,note\n5,a\n6,"b\n7,c', "gust", "Line 3: a quotation mark"),
        ("day,rain\n1,5\n2,6\nTotal,14", "rain", "Line 4: 'Total, 14' may be a total"),
        ("town,g\nOslo,1\nBern,2\nGesamt,3", "g", "Line 4.*may be a total"),
        ("town,g\nGesamt,7\nOslo,1\nBern,2\nRom,4", "g", "Line 2.*may be a total"),
        ("town,g\nOslo,1\nBern,2\nRom,4\nMittel,2.33", "g", "Line 5.*may be a total"),
        ("town,g\nOslo,1\nBern,5\nAlien: Covenant,122", "g", "Line 4.*may be a total"),
        ("name,g\nAnn,5\nBob,6\n\nCy van Dam,7\nDi de Wit,9", "g", "Line 5.*may be a total"),
        ("a,g\n1,5\n2,6\n\nmonth,sum\n1,100\n2,300", "g", "Line 5.*starts another table"),
        ("x\n(12)\n4", "x", "Line 2: '.12.' is not a number"),
        ("day,g\nMon,tr\nTue,4\nThu,6", "g", "Line 2: 'tr' is not a number"),
        ("d,g\n1,5\n2,7\n3,4\nThe last day,9", "g", "Line 5.*may be a total"),
        ("g\n7.5\n12\n19.5", "g", "Line 4.*may be a total"),
        ("d,g\n1,5\n2,9\n3,6\nlate,9", "g", "Line 5.*may be a total"),
        ("town,g\nOslo,1\nBern,5\n(c) Met Office,2019", "g", "Line 4.*may be a total"),
        ("0\n7.5\n12.0", None, "Line 1: '0' could be the header"),
        ("0\n171\n165", None, "Line 1: '0' could be the header"),
        ("0,1\n7.5,3.0\n12.0,4.5", 1, "Line 1: '0, 1' could be the header"),
        ("Station,66110\ntown,g\nOslo,7\nBern,9", 1, 'Line 2.*column="g"'),
        ("d,g\n1,7.5\n2,12\nSumme,19.5\nMittel,9.8", "g", "Line 4.*So may 1 more"),
        *(
            (f"town,g\nOslo,1\nBern,2\nRom,9\nPau,5\n{word},4", "g", "Line 6.*may be a total")
            for word in ("Count", "median", "MAXIMUM:", "Std.", "Standard deviation")
        ),
        ("town,g\nOslo,1\nBern,2\nRom,4\nAlle,7\nMean,2.3", "g", "Line 5.*So may 1 more"),
        ("g\n10\n25\n7\n42", "g", "Line 5.*may be a total"),
        ("year,month,g\n2020,Jan,1\n2020,Feb,2\n2020,Gesamt,3", "g", "Line 4.*may be a total"),
        ("year,humidity\n2001,45%\n2002,55%", None, "Say which column"),
        ("year,humidity\n2001,low\n2002,high", None, "Say which column"),
        ("year,depth\n2001,<5\n2005,10-20", None, "Say which column"),
        ("Day,Wind\n1,27\n2,31", None, "Say which column"),
        ("Day Flow\n1 370", None, "Say which column"),
        ("Wind, m/s\n1,27\n2,31", None, "one number, or a row of several"),
        ("7,5\n8,2", 0, "one number, or a row of several"),
        ("town,2020\nOslo,763\nBergen,2250", None, "could be the header"),
        ("rain\n12 mm\n3 mm\n2 in", None, "Line 4: '2 in' is unlike"),
        ("gust\nbroken\n5", None, "Line 2: 'broken' could be the column's name"),
        ("gust\n5\n>30\n7", None, "Line 3: '>30' is not a number. Correct it in the file.$"),
        ("gust\n-\n5", None, "Line 2: '-' is not a number"),
        ("12 mm\n5\n6", None, "Line 1: '12 mm' is unlike"),
        ("day,gust\n1,5\n2,calm", "gust", "Line 3: 'calm' is not a number"),
        ("day,gust\nMon,calm\nTue,5", "gust", "Line 2: 'calm' is not a number"),
        ("day,gust\n", "gust", "no values"),
        ("\n\n", None, "empty"),
    ],
)
def test_refusals_name_the_cause(text, column, cause):
    with pytest.raises(ValueError, match=cause):
        tally(text, column)
