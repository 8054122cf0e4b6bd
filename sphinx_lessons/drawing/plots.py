"""Every plot in the course, drawn by pygal on its own paper, which is dark on a dark page."""

import re
import sys
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias
from xml.etree import ElementTree

import pygal
from pygal.style import Style

from sphinx_lessons.drawing.picture import FONT, INK, PAPER, Chart, Picture
from sphinx_lessons.rows import Row

# pygal installs an import hook, for maps that we do not draw, that breaks other importers.
sys.meta_path[:] = [f for f in sys.meta_path if not isinstance(f, pygal.PluginImportFixer)]

# A value, a gap, or an estimate with the half-width of its interval.
Point: TypeAlias = float | tuple[float, float] | None
Series: TypeAlias = Mapping[str, Sequence[Point]]

_COLOURS = ("#1b7a58", "#d9822b", "#2b5fb4", "#a8327f", "#6b7280")
_DASHES = ("none", "8,5", "2,5", "12,4,2,4", "4,4")
_STYLE = Style(
    background=PAPER,
    plot_background=PAPER,
    foreground=INK,
    foreground_strong=INK,
    foreground_subtle="#8b929c",
    guide_stroke_color="#d5d2c6",
    major_guide_stroke_color="#d5d2c6",
    opacity="1",
    stroke_width="2.5",
    colors=_COLOURS,
    value_colors=(INK,) * len(_COLOURS),
    ci_colors=(INK,) * len(_COLOURS),
    font_family=FONT,
    title_font_size=17,
    label_font_size=15,
    major_label_font_size=15,
    legend_font_size=15,
    value_font_size=14,
)
_DARK_COLOURS = ("#43c08f", "#f0a355", "#7aa9f5", "#e583c4", "#a9b0bb")
# In an image, this query follows the colour scheme of the page round it.
_DARK_CSS = (
    "@media screen and (prefers-color-scheme:dark){"
    ".graph .background{fill:#2b2d30!important}text{fill:#e6e8e6!important}"
    ".axis .line,.series .ci{stroke:#e6e8e6!important}.axis .guide.line{stroke:#55595f!important}"
    + "".join(f".color-{n}{{stroke:{c};fill:{c}}}" for n, c in enumerate(_DARK_COLOURS))
    + "}"
)


def bar_chart(title: str, labels: Sequence[object], series: Series, **options: Any) -> Chart:
    """Bars, grouped by label. For `options`, see `_draw`."""
    bars = sum(map(len, series.values()))
    has_intervals = any(isinstance(p, tuple) for points in series.values() for p in points)
    chart = pygal.Bar(
        rounded_bars=2, print_values=bars <= 12 and not has_intervals, print_values_position="top"
    )
    return _draw(chart, title, labels, series, **options)


def line_chart(title: str, labels: Sequence[object], series: Series, **options: Any) -> Chart:
    """Lines over evenly spaced labels, told apart by dashes as well as colour."""
    return _draw(pygal.Line(dots_size=3.5), title, labels, series, **options)


def band_chart(
    title: str,
    figures: Mapping[int, tuple[float, float, float]],
    x_title: str,
    width: int,
    height: int,
    *,
    least: float | None = None,
    digits: int = 0,
) -> Picture:
    """A line in a shaded band. Each figure is a value, then the two ends of its interval."""
    values, lows, highs = zip(*figures.values(), strict=True)
    span = min(lows) if least is None else least, max(highs)
    chart = pygal.Line(dots_size=3.5)
    series = {"Value": values, "Low": lows, "High": highs}
    drawn = _draw(
        chart,
        title,
        list(figures),
        series,
        x_title=x_title,
        y_range=span,
        width=width,
        height=height,
        has_legend=False,
        digits=digits,
    )
    # pygal has no bands, so the two outer lines give their points to one.
    root = ElementTree.fromstring(drawn.svg)
    layers = [layer for layer in root.iter() if layer.get("class") in ("plot", "plot overlay")]
    dots = [(float(d.attrib["cx"]), d.attrib["cy"]) for d in layers[1].iterfind(".//{*}circle")]
    low, high = dots[len(values) : -len(values)], dots[-len(values) :]
    if len(values) == 1:
        low, high = ([(x - 12, y), (x + 12, y)] for x, y in (*low, *high))
    for layer in layers:
        layer[:] = [g for g in layer if not re.search("serie-[12]", g.get("class", ""))]
    points = " ".join(f"{x:.1f},{y}" for x, y in (*low, *reversed(high)))
    band = ElementTree.Element("polygon", points=points, style="stroke:none;fill-opacity:.2")
    band.set("class", "color-0")
    layers[1].insert(0, band)
    told = (
        f"{at}: {value:.{digits}f}, from {a:.{digits}f} to {b:.{digits}f}"
        for at, (value, a, b) in figures.items()
    )
    return Picture(_written(root), f"{title}, by {x_title.lower()}. {'; '.join(told)}.")


def _draw(
    chart: Any,
    title: str,
    labels: Sequence[object],
    series: Series,
    *,
    x_title: str | None = None,
    x_name: str = "Label",
    y_title: str | None = None,
    percent: bool = False,
    digits: int = 0,
    y_range: tuple[float, float] | None = None,
    width: int = 600,
    height: int = 340,
    has_legend: bool = True,
) -> Chart:
    """With `percent`, values are shares of 1. `digits` is the number of decimal places shown.

    In the chart's rows the labels are headed `x_title`, or `x_name` if the axis has no title.
    """

    def written(value: float) -> str:
        return f"{value:.{digits}%}" if percent else f"{value:,.{digits}f}"

    columns = min(len(series), 2 if max(map(len, series)) > 16 else 3)
    chart.config(
        title=title,
        x_title=x_title,
        y_title=y_title,
        x_labels=[str(name) for name in labels],
        range=y_range or _span(series, from_zero=isinstance(chart, pygal.Bar)),
        width=width,
        height=height,
        explicit_size=True,
        style=_STYLE,
        value_formatter=written,
        max_scale=6,
        margin=14,
        show_legend=has_legend and len(series) > 1,
        legend_at_bottom=True,
        legend_at_bottom_columns=columns,
        margin_bottom=14 + 22 * ((len(series) - 1) // columns),  # pygal leaves room for one row
        truncate_label=-1,
        truncate_legend=-1,
        js=[],
        no_prefix=True,
    )
    chart.uuid = "plot"  # random by default, and a notebook's output must repeat
    described = []
    for number, (name, points) in enumerate(series.items()):
        stroke = {"width": 2.5, "dasharray": _DASHES[number % len(_DASHES)]}
        line = {"stroke_style": stroke} if isinstance(chart, pygal.Line) else {}
        chart.add(name, [_datum(point) for point in points], **line)
        values = (
            f"{at}: {' ± '.join(map(written, p if isinstance(p, tuple) else [p]))}"
            for at, p in zip(labels, points, strict=True)
            if p is not None
        )
        described.append(f"{name} ({', '.join(values)})")
    stop = "" if title.endswith("?") else "."
    alt = f"{title}{stop} {'; '.join(described)}."
    return Chart(_still(chart.render()), alt, _rows(x_title or x_name, labels, series))


def _rows(heading: str, labels: Sequence[object], series: Series) -> tuple[Row, ...]:
    """A row for each label, and a column for each series, with another for its margins."""
    rows: tuple[Row, ...] = tuple({heading: label} for label in labels)
    for name, points in series.items():
        has_margins = any(isinstance(point, tuple) for point in points)
        for row, point in zip(rows, points, strict=True):
            row[name], margin = point if isinstance(point, tuple) else (point, None)
            if has_margins:
                row[f"{name} ±"] = margin
    return rows


def _span(series: Series, *, from_zero: bool) -> tuple[float, float] | None:
    """A range with room for the intervals, which pygal's own leaves out."""
    ends = [0.0] if from_zero else []
    for point in (p for points in series.values() for p in points if p is not None):
        value, margin = point if isinstance(point, tuple) else (point, 0)
        ends += [round(float(value - margin), 4), round(float(value + margin), 4)]
    return (min(ends), max(ends)) if len(set(ends)) > 1 else None


def _datum(point: Point) -> object:
    if not isinstance(point, tuple):
        return None if point is None else float(point)
    value, margin = map(float, point)
    # pygal's "manual" interval raises, so describe a large sample whose 95% interval is this one.
    interval = {"type": "continuous", "sample_size": 1000**2, "stddev": margin * 1000 / 1.96}
    return {"value": value, "ci": interval}


def _still(svg: bytes) -> str:
    """Drop what only an interactive chart needs, and the dated comment that parsing loses."""
    root = ElementTree.fromstring(svg)
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if not child.tag.endswith(("script", "desc"))]
    ElementTree.SubElement(root, "style").text = _DARK_CSS
    return _written(root)


def _written(root: ElementTree.Element) -> str:
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        # A value's last digits vary with the processor, and a notebook's output must repeat.
        for name, value in element.items():
            element.set(name, re.sub(r"\d+\.\d{3,}", lambda n: f"{float(n[0]):.1f}", value))
    root.set("xmlns", "http://www.w3.org/2000/svg")
    return ElementTree.tostring(root, encoding="unicode")
