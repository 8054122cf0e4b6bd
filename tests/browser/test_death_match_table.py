import pytest
from playwright.sync_api import expect

from sphinx_lessons.death_match import Game
from sphinx_lessons.death_match.rules.circle import place_of
from tests.browser.circle_controls import TABLET, Controls
from tests.browser.test_access import AXE, VIOLATIONS

SMALLEST_CARD = 28  # pixels across


def steal(use, number, *, mark):
    """Play a round from the fan as far as the revealed signals, unless a bot ends the game."""
    if mark:
        use.card(*place_of(use.lab.python("table.view.sizes"), 0, number))
    use.button("Lay the cards down")
    if use.lab.python("table.view.is_over"):
        return False
    use.toggle(number)
    use.button("One, two, three!")
    return True


def read_one(use):
    seat, number = use.lab.python("table.signal_to_read")
    use.card(*place_of(use.lab.python("table.view.sizes"), seat, number))
    expect(use.widget).to_contain_text("Right.")


def assert_nothing_unseen_was_sent(lab, dealt):
    unseen = lab.python("[(c.code, c.name, str(c)) for c in table.view.unseen]")
    assert {card.code for card in dealt} & {code for code, _, _ in unseen}
    traffic = "".join(m for m in lab.received if 'user_expressions": {"value' not in m)
    assert "of hearts" in traffic
    for code, name, symbol in unseen:
        assert not any(form in traffic for form in (f'"{code}"', name, symbol))


@pytest.mark.long
def test_six_players_by_touch_on_a_phone_to_a_win_and_a_replay(lab):
    (table,) = lab.open("table = widgets.DeathMatchTable(seed=79); table")
    lab.look(narrow=True)
    use, dealt = Controls(lab, table, by="touch"), Game.shuffled(6, seed=79).hands[0]
    careful = "death_match.Careful(501)"
    lab.page.add_script_tag(path=AXE)
    while not lab.python(f"{careful}.declares(table.view)"):
        assert steal(use, lab.python(f"{careful}.signal(table.view)"), mark=True)
        read_one(use)
        assert lab.page.evaluate(VIOLATIONS) == []
        use.button("Show the arrows")
        assert_nothing_unseen_was_sent(lab, dealt)
        use.button("Pick up the cards")
    expect(table).to_contain_text("That is a set: declare!")
    use.button("Declare!")
    assert 0 in lab.python("set(table.game.winners)")
    held = table.get_by_role("group", name="Your cards").locator("[data-card]")
    expect(held).to_have_count(lab.python("len(table.game.hands[0])"))

    use.button("Replay")
    expect(table.locator("[data-place='0-0']")).to_have_attribute("data-card", dealt[0].code)
    use.button("Step forward")
    expect(table.locator(".sl-arrow")).to_have_count(6)
    assert table.evaluate("(widget) => widget.scrollWidth <= widget.clientWidth")


def test_ten_players_on_a_tablet_by_keyboard_alone_with_two_hands(lab):
    (table,) = lab.open("table = widgets.DeathMatchTable(players=10, level=3, seed=3); table")
    lab.resize(TABLET)
    cards = table.locator(".sl-ring-card")
    expect(cards).to_have_count(50)
    assert (
        cards.evaluate_all("(all) => Math.min(...all.map((c) => c.offsetWidth))") >= SMALLEST_CARD
    )
    felt, moves = (table.locator(part).bounding_box() for part in (".sl-felt", ".sl-actions"))
    assert felt["height"] < 640
    assert felt["y"] + felt["height"] <= moves["y"]

    use, wanted = Controls(lab, table, by="keyboard"), Game.shuffled(10, seed=3).circle(0)[37 - 1]
    use.button("Odds")
    expect(table.get_by_role("group", name="The odds")).to_contain_text("of the 21 ways")
    assert steal(use, 37, mark=False)
    read_one(use)
    lab.page.add_script_tag(path=AXE)
    assert lab.page.evaluate(VIOLATIONS) == []
    use.button("Show the arrows")
    expect(table).to_contain_text(f"You take Panda's {wanted}.")
    assert_nothing_unseen_was_sent(lab, Game.shuffled(10, seed=3).hands[0])
    use.button("Pick up the cards")
    while not lab.python("table.view.is_over") and steal(use, 33, mark=False):
        use.button("Show the arrows")
        use.button("Pick up the cards")
    expect(table.get_by_role("button", name="Play again")).to_be_focused()
