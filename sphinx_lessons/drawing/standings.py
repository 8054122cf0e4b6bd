"""A tournament's standings, as a chart and a sentence."""

from html import escape

from sphinx_lessons.drawing.plots import bar_chart
from sphinx_lessons.sphinx.tournaments.standings import Standings


def standings_html(standings: Standings) -> str:
    names = standings.ranking
    points = [standings.points(name) for name in names]
    chart = bar_chart(
        "Points a deal, with 95% intervals",
        names,
        {"Points": [(round(value, 1), round(margin, 1)) for value, margin in points]},
        digits=1,
        height=280,
    )
    lines = "<br>".join(map(escape, repr(standings).splitlines()))
    return f"{chart.html}<p>{lines}</p>"
