import re

from playwright.sync_api import expect

from tests.browser.circle_controls import Controls


def test_each_kind_of_exercise_by_mouse_and_by_keyboard_alone(lab):
    sets = [f"widgets.SignalCircle('binary-2/{name}')" for name in ("signal", "read", "clash")]
    shown = lab.open(*sets, *sets)
    for keyboard, (signal, read, clash) in ((False, shown[:3]), (True, shown[3:])):
        use = Controls(lab, signal, keyboard=keyboard)
        expect(signal).not_to_contain_text("Right.")
        use.toggle(11)
        use.button("Check")
        expect(signal).to_contain_text("Did you start counting at 0?")
        use.toggle(11 ^ 12)
        use.button("Check")
        expect(signal).to_contain_text("Right. 8 + 4 = 12 names Frog's")
        expect(signal.get_by_role("button", name="Next")).to_be_focused()

        use = Controls(lab, read, keyboard=keyboard)
        use.card(5, 1)
        expect(read).to_contain_text("counting anticlockwise")
        use.card(3, 3)
        expect(read).to_contain_text("Right. For Fox, 8 + 1 = 9")

        use = Controls(lab, clash, keyboard=keyboard)
        for name in ("Fox", "Owl"):
            use.button(re.compile(f"^{name} clashes"), "checkbox")
        use.button("Check")
        expect(clash).to_contain_text("Fox and Owl clash.")
        expect(clash.locator(".sl-arrow[data-clash]")).to_have_count(2)


def test_exploring_keeps_page_and_kernel_in_step_and_shows_a_refusal(lab):
    (circle,) = lab.open("circle = widgets.SignalCircle(players=8, seed=1); circle")
    circle.get_by_role("button", name="Sit in the seat of Owl").tap()
    lab.settle()
    circle.locator("[data-place='1-4']").tap()
    expect(circle.locator("output")).to_have_text("32 + 2 + 1 = 35")

    circle.locator(".sl-finger").evaluate_all(
        """(fingers) => {
            for (let n = 0; n < 200; n++) {
                fingers.at(-1 - (n % 7)).dispatchEvent(new MouseEvent("click", {bubbles: true}));
            }
        }"""
    )
    lab.settle()
    assert lab.python("(circle.seat, circle.signal)") == (2, 35 ^ 0b1111)
    expect(circle.locator("output")).to_have_text("32 + 8 + 4 = 44")

    circle.locator("[data-place='2-0']").click()
    expect(circle.get_by_role("alert")).to_contain_text("you cannot steal from yourself")
