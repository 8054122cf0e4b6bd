import pytest

from sphinx_lessons.sphinx.notation import NotationError, from_text, load, save, to_text
from sphinx_lessons.sphinx.rules import Deal, Match
from tests.deals import random_states

SAVED = """\
sphinx 1

deal
trumps: hearts
leader: West
south: 6D 7D 8D 9D 10D JD QD KD AD 6S 7S 8S
west: 9S 10S JS QS KS AS 6H 7H 8H 9H 10H JH
east: QH KH AH 6C 7C 8C 9C 10C JC QC KC AC
west discards: 9S 10S JS
east discards: 6C 7C 8C
south discards: 6D 7D 8D
trick 1: AS QH 6S
trick 2: AC
"""


def match_states():
    match = Match.shuffled(seed=5, deals=2, leader=2)
    while True:
        yield match
        if match.is_over:
            return
        deal = match.deal
        if deal.is_over:
            match = match.next_deal()
        elif deal.is_bidding:
            match = match.discard(deal.hands[deal.to_move][:3])
        else:
            match = match.play(deal.legal_cards[0])


def test_the_saved_form_of_version_1_stays_readable():
    deal = from_text(SAVED)
    assert (deal.bids, deal.tricks_won, deal.to_move) == ((0, 3, 9), (0, 0, 1), 0)
    assert to_text(deal) == SAVED


@pytest.mark.parametrize("seed", range(3))
def test_a_deal_comes_back_from_every_state(seed):
    for deal in random_states(seed):
        assert from_text(to_text(deal)) == deal


def test_a_match_comes_back_from_every_state():
    for match in match_states():
        assert from_text(to_text(match)) == match


def test_a_seed_may_stand_for_the_hands():
    assert from_text("sphinx 1\ndeal\nseed: 42\nleader: e") == Deal.shuffled(42, leader=2)
    assert from_text("sphinx 1\nmatch\nseed: 7") == Match.shuffled(7)


def test_a_file_saved_again_by_windows_is_the_same_deal(tmp_path):
    path = tmp_path / "deal.txt"
    save(from_text(SAVED), path)
    typed = path.read_text().replace("AS QH 6S", "a♠, q♥; 6♠").replace("\n", "\r\n")
    path.write_bytes(typed.encode("utf-8-sig"))
    assert load(path) == from_text(SAVED)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("hearts", "harts", 'Line 4: Cannot read "harts" as a suit'),
        ("trumps:", "trump:", 'Line 4: .* Did you mean "trumps"'),
        ("leader: West", "leader West", 'Line 5: Cannot read "leader West"'),
        ("east: QH", "east: JH", "Line 8: J♥ is in two places"),
        ("south: 6D ", "south: ", "Line 6: Each player is dealt twelve"),
        ("west discards: 9S 10S JS", "", "Line 10: West discards before East"),
        ("south discards: 6D 7D 8D", "", "Line 12: No card is played until everyone has bid"),
        ("AS QH 6S", "AS QH AD", "Line 12: You must follow spades"),
        ("AS QH 6S", "AS QH 6S AC", "Line 12: A trick has three cards"),
        ("AS QH 6S", "AS QH", "Line 13: Trick 1 needs three cards"),
        ("trick 2", "trick 3", "Line 13: Trick 2 needs three cards"),
        ("trick 2: AC", "deal", "Line 13: Give one deal"),
        ("trick 2: AC", "seed: 1", "Line 6: This does not fit the seed"),
    ],
)
def test_a_mistake_in_a_deal_is_reported_on_its_line(old, new, error):
    with pytest.raises(NotationError, match=error):
        from_text(SAVED.replace(old, new))


@pytest.mark.parametrize(
    ("rest", "error"),
    [
        ("deals: 0", "Line 4: The number of deals"),
        ("deal 1\ndeal 2", "Line 5: Finish this deal"),
        ("deal 1\ntrumps: clubs", 'Line 5: .* gives "trumps: none"'),
        ("match", "Line 4: Only deals may follow"),
    ],
)
def test_a_mistake_in_a_match_is_reported_on_its_line(rest, error):
    with pytest.raises(NotationError, match=error):
        from_text(f"sphinx 1\nmatch\nseed: 1\n{rest}")
