from playwright.sync_api import expect


def finger(widget, name):
    return widget.get_by_role("checkbox", name=name, exact=True)


def test_fingers_by_mouse_touch_and_keyboard(lab):
    hand, by_mouse, by_keys, reading = lab.open(
        "hand = widgets.FingerSignals()\nhand",
        "widgets.FingerSignals('binary-1/show')",
        "widgets.FingerSignals('binary-4/two-hands')",
        "widgets.FingerSignals('binary-1/read')",
    )
    keyboard = lab.page.keyboard

    for name in ("little finger", "middle finger"):
        lab.click(by_mouse, name, role="checkbox")
    lab.click(by_mouse, "Check")
    expect(by_mouse).to_contain_text("That is 5 from the wrong end")
    lab.click(by_mouse, "little finger", role="checkbox")
    finger(by_mouse, "thumb").tap()
    lab.click(by_mouse, "Check")
    expect(by_mouse).to_contain_text("Right. 4 + 1 = 5 is written 00101")

    lab.press(by_keys, "second index finger", role="checkbox", key="Space")
    keyboard.press("Shift+T")
    keyboard.press("i")
    keyboard.press("t")
    lab.press(by_keys, "Check")
    expect(by_keys).to_contain_text("Right. 64 + 32 + 2 + 1 = 99")
    expect(by_keys.get_by_role("button", name="Next")).to_be_focused()
    keyboard.press("Enter")
    expect(by_keys.get_by_role("textbox")).to_be_focused()
    keyboard.type("37\n")
    expect(by_keys).to_contain_text("Right. Add only the second thumb")

    reading.get_by_role("textbox").fill("lots")
    lab.click(reading, "Check")
    expect(reading.get_by_role("alert")).to_contain_text("in digits")

    assert lab.python("hand.number") == 0
    hand.get_by_role("button", name="Add 1").evaluate(
        "(button) => { for (let n = 0; n < 200; n++) button.click(); }"
    )
    lab.settle()
    assert lab.python("hand.number") == 200 % 32
    expect(hand.get_by_role("checkbox", checked=True)).to_have_accessible_name("ring finger")
    expect(hand.locator(".sl-carry svg")).to_have_count(3)

    hand.get_by_role("button", name="Count up").click()
    expect(finger(hand, "index finger")).to_be_checked()
    lab.click(hand, "Stop")
    assert lab.python("(hand.is_busy, 10 <= hand.number < 31)") == (False, True)

    lab.click(hand, "Second hand")
    for narrow in (False, True):
        lab.look(narrow=narrow)
        tops = hand.locator(".sl-bit").evaluate_all("(bits) => bits.map((bit) => bit.offsetTop)")
        assert (len(tops), len(set(tops))) == (10, 1)
        smallest_value = hand.locator(".sl-hands text").evaluate_all(
            """(values) => Math.min(...values.map((value) =>
                parseFloat(getComputedStyle(value).fontSize) * value.getScreenCTM().a))"""
        )
        assert smallest_value >= 11
    assert hand.evaluate("(widget) => widget.scrollWidth <= widget.clientWidth")


def test_a_program_the_adaptive_drill_and_the_projector(lab):
    program, drill, screen = lab.open(
        "widgets.CodeCheck('binary-6/largest', lambda count: 2**count)",
        "drill = widgets.BinaryDrill(seed=1)\ndrill",
        "screen = widgets.Projector(number=13, seed=1)\nscreen",
    )
    keyboard = lab.page.keyboard

    expect(program).to_contain_text("That is how many numbers there are")
    lab.click(program, "Hint")
    lab.press(program, "Hint")
    lab.press(program, "Show solution")
    expect(program.locator("pre")).to_contain_text("return (1 << count) - 1")

    expect(drill).to_contain_text("What is the largest number")
    lab.key_to(drill.get_by_role("textbox"))
    keyboard.type(f"{lab.python('drill.exercise.answer')}\n")
    expect(drill).to_contain_text("Mixing up the largest number with how many there are1 more")

    expect(screen).not_to_contain_text("13")
    lab.click(screen, "Reveal")
    expect(screen).to_contain_text("8 + 4 + 1 = 13")
    screen.get_by_label("Skill").select_option("card")
    lab.settle()
    lab.press(screen, "Full screen")
    expect(screen.get_by_role("button", name="Reveal")).to_be_focused()
    expect(screen.get_by_role("button", name="Leave full screen")).to_be_in_viewport()
    keyboard.press("PageDown")
    expect(screen.locator("[data-mark=right]")).to_have_count(1)
    keyboard.press("Space")
    expect(screen.locator("[data-mark=right]")).to_have_count(0)
    lab.press(screen, "Leave full screen")
    expect(screen.get_by_role("button", name="Full screen", exact=True)).to_be_visible()
