"""The back of a room can read the circle on a projector of 1024 by 768."""

from playwright.sync_api import expect

from sphinx_lessons.course.binary.circle_exercises import CircleExercise
from sphinx_lessons.teaching.plans import PLANS
from tests.browser.lab import NARROW

PROJECTOR = {"width": 1024, "height": 768}

# Font sizes and boxes that the layout sets, so no figure depends on which fonts are installed.
MEASURES = """(slide) => {
    const all = (selector) => [...slide.querySelectorAll(selector)];
    const least = (selector) =>
        Math.min(99, ...all(selector).map((each) => parseFloat(getComputedStyle(each).fontSize)));
    const numbers = all(".sl-ring-number").map((each) => each.getBoundingClientRect());
    const digit = 0.56 * least(".sl-ring-number"); // Arial's, and that of its stand-ins
    const touch = (a, b) => Math.abs(a.x - b.x) < 2.2 * digit && Math.abs(a.y - b.y) < 1.5 * digit;
    const [felt, room] = [".sl-felt", ".sl-figure"].map((s) => all(s)[0].getBoundingClientRect());
    return {
        numbers: least(".sl-ring-number"),
        words: least(".sl-name, .sl-middle, .sl-bubble, .sl-ring-card b"),
        touching: numbers.some((a, at) => numbers.slice(0, at).some((b) => touch(a, b))),
        fits: felt.height <= room.height + 1 && felt.width <= room.width + 1,
    };
}"""


def assert_readable(lab, screen, numbers, words):
    lab.settle()
    lab.resize(PROJECTOR)  # waits for the circle to be fitted
    found = screen.locator(".sl-slide").evaluate(MEASURES)
    assert found["numbers"] >= numbers and found["words"] >= words, found
    assert found["fits"] and not found["touching"], found


def test_every_slide_with_a_circle(lab):
    (plan,) = (
        p for p in PLANS if any(isinstance(s.exercise, CircleExercise) for _, s in p.slides())
    )
    (show,) = lab.open(f"(show := widgets.LessonSlides({plan.title!r}))")
    lab.resize(PROJECTOR)
    lab.click(show, "Full screen")
    for number, (_, slide) in enumerate(plan.slides(), start=1):
        if isinstance(slide.exercise, CircleExercise):
            lab.python(f"show.go_to({number})")
            expect(show.locator(".sl-slide-number")).to_contain_text(f"{number} of")
            assert_readable(lab, show, numbers=29, words=25)
    lab.click(show, "Leave full screen")

    # A phone has no room for a ring of numbers outside the cards.
    lab.look(narrow=True)
    expect(show.locator(".sl-circle[data-tiny]:not([data-large])")).to_be_visible()
    lab.resize(NARROW)
    assert show.locator(".sl-slide").evaluate(MEASURES)["fits"]


def test_the_projector_and_a_race(lab):
    (screen,) = lab.open("widgets.Projector('star', seed=1)")
    lab.resize(PROJECTOR)
    lab.click(screen, "Full screen")
    assert_readable(lab, screen, numbers=26, words=24)
    lab.click(screen, "Team race")
    assert_readable(lab, screen, numbers=24, words=22)
    lab.click(screen, "10")
    assert_readable(lab, screen, numbers=17, words=18)
    lab.click(screen, "Leave full screen")
