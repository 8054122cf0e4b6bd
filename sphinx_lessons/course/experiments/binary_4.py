"""Binary 4: how far each number of bits reaches."""

from sphinx_lessons.drawing.picture import Chart
from sphinx_lessons.drawing.plots import bar_chart
from sphinx_lessons.errors import whole_number


def reach_chart(fingers: int = 10) -> Chart:
    """The largest number that one finger shows, then two, and so on."""
    counts = range(1, whole_number(fingers, "The number of fingers", 1, 20) + 1)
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
