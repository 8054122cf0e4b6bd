"""What the tactics lessons say in words must be what their experiments find."""

from sphinx_lessons.cards import Suit, parse
from sphinx_lessons.course.experiments import sphinx_5, sphinx_6, sphinx_7, sphinx_8
from sphinx_lessons.course.lessons import exercise_set
from sphinx_lessons.sphinx.coach import read_bids
from sphinx_lessons.sphinx.explain.count import count_needed, counted_discard, hand_count


def clearly_above(one, other):
    return one.value - other.value > (one.margin**2 + other.margin**2) ** 0.5


def test_choosing_a_bid():
    wins = sphinx_5.wins_by_rank()
    side = [share.value for share in wins["Side suit"]]
    assert round(side[4] * 5) == 1 and side[5] < 1 / 3 < side[6] and side[8] < 0.7
    assert clearly_above(wins["A trump"][0], wins["Side suit"][4])
    laid = sphinx_5.discards_by_rank()
    assert max(laid, key=laid.get) in ("10", "J") and min(laid, key=laid.get) in ("6", "A")
    spellings, asked = sphinx_5.spellings_of_three(), exercise_set("sphinx-1/choose")[1]
    assert asked.cards["Your hand"] == sphinx_5.THREE_ACES
    assert {option.label for option in asked.options} == set(spellings)
    middling, low, ace = spellings.values()
    assert clearly_above(middling, low) and 0 <= low.value - ace.value < 0.1


def test_the_count_is_taught_as_the_coach_counts():
    for question in exercise_set("sphinx-5/count"):
        trump = Suit.SPADES if "Spades" in question.text else None
        assert hand_count(parse(question.cards["Your nine cards"]), trump) == question.value
    assert [count_needed(bid) for bid in (1, 2, 3)] == [7, 11, 15]
    for each in exercise_set("sphinx-5/first"):
        assert each.check(counted_discard(each.view)).correct
    for name, count in (("five-trumps", 24), ("big-bid", 21)):
        bid = exercise_set(f"sphinx-12/{name}")[0]
        assert hand_count(bid.view.hand.without(bid.played), bid.view.trump) == count
        assert str(count) in bid.annotation
    trumped = list(sphinx_5.aces_trumped().values())
    assert trumped == sorted(trumped) and clearly_above(trumped[-1], trumped[0])


def test_trumps():
    assert sphinx_6.trumps_that_fall()["both"].value > 0.6
    first, second = map(sphinx_6.first_leads, (sphinx_6.DOUBTFUL_QUEEN, sphinx_6.SIDE_WINNERS))
    assert clearly_above(first["Q♣"], first["A♥"]) and clearly_above(second["A♥"], second["9♣"])
    assert sphinx_6.prove_five_tricks().guaranteed
    keep, lay_down, eight = sphinx_6.plans_for_five_trumps().values()
    assert list(map(clearly_above, keep, lay_down)) == [True, False, True, True]
    assert all(map(clearly_above, keep, eight))
    trumps_laid = [len(each.answer.of(each.view.trump)) for each in exercise_set("sphinx-6/five")]
    assert 1 in trumps_laid


def test_the_endgame():
    expert, random = sphinx_7.leader_wins().values()
    assert round(expert[-1].value * 10) == 8 and clearly_above(expert[-1], random[-1])
    on_lead, off_lead = sphinx_7.endings().values()
    assert clearly_above(off_lead[0], on_lead[0]) and clearly_above(on_lead[2], off_lead[2])
    assert min(on_lead) == on_lead[1] and min(off_lead) == off_lead[1]


def test_sabotage():
    leads = sphinx_8.leads_by_the_satisfied()
    assert leads["6"].value > 0.5 > leads["7"].value
    pushed = sphinx_8.pushed_over()
    assert max(pushed, key=pushed.get) == 1
    assert all(round(1 / pushed[left].value) in (3, 4) for left in range(2, 7))
    others = sphinx_8.others_by_my_bid()
    assert clearly_above(others[2], others[0]) and others[0].value > 0.5
    too_few, made, too_many = sphinx_8.big_bids().values()
    assert made.value > 0.5 and too_few.value > too_many.value
    assert sphinx_8.chance_of_long_trumps(0) == 1


def test_what_bids_tell():
    diamonds, spades, hearts, clubs = sphinx_8.voids_by_bid().values()
    assert all(clearly_above(diamonds[0], other[0]) for other in (spades, hearts, clubs))
    assert clearly_above(min(hearts[-1], clubs[-1]), max(diamonds[-1], spades[-1]))
    too_many, too_few = sphinx_8.misses_by_total().values()
    assert list(map(clearly_above, too_many, too_few)) == [True, True, False, False, False]
    assert list(map(clearly_above, too_few, too_many)) == [False, False, False, True, True]
    hiding = sphinx_8.gain_by_hiding()
    assert hiding.margin < hiding.value < 1


def test_the_telling_deal_can_be_read_after_five_tricks():
    deal = sphinx_8.telling_deal()
    for reading in read_bids(deal.replay()[18].view(0)):
        assert reading.likeliest == deal.bids[reading.seat]
        assert any("give the lead away" in str(clue) for clue in reading.evidence)


def test_puzzles_are_what_their_lessons_say_that_they_are():
    def puzzles(name):
        return [exercise.puzzle for exercise in exercise_set(name)]

    assert all(each.guaranteed and each.start.is_open for each in puzzles("sphinx-6/draw"))
    assert all(each.guaranteed for each in puzzles("sphinx-7/lose"))
    assert [each.start.is_open for each in puzzles("sphinx-7/lose")] == [True, True, False]
    assert all(each.start.trick.cards for each in puzzles("sphinx-7/rest"))
    assert sorted(each.guaranteed for each in puzzles("sphinx-7/check")) == [False] + [True] * 3
    assert all(each.start.is_open and not each.needed for each in puzzles("sphinx-8/push"))
