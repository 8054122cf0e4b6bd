"""Binary 4: how far each number of bits reaches."""

from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.drawing.plots import bar_chart
from sphinx_lessons.errors import whole_number


def reach_chart() -> Picture:
    counts = range(1, 11)
    reach = {"Largest number": [(1 << count) - 1 for count in counts]}
    return bar_chart("How high you can count", counts, reach, x_title="Fingers")


def how_high(people: int) -> None:
    """Say how high a group can count, with all their fingers in one long row.

    >>> how_high(people=2)
    2 people, with 20 fingers, can count to 1,048,575.
    """
    count = 10 * whole_number(people, "The number of people", 1, 100)
    who = "1 person" if people == 1 else f"{people} people"
    print(f"{who}, with {count} fingers, can count to {2**count - 1:,}.")
