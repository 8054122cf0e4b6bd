"""What the tactics lessons say in words must be what their experiments find."""

from sphinx_lessons.course.experiments import sphinx_5, sphinx_6, sphinx_7, sphinx_8


def clearly_above(one, other):
    return one.value - other.value > (one.margin**2 + other.margin**2) ** 0.5


def test_choosing_a_bid():
    wins = sphinx_5.wins_by_rank()
    side = [share.value for share in wins["Side suit"]]
    assert round(side[4] * 5) == 1 and side[5] < 1 / 3 < side[6] and side[8] < 0.7
    assert wins["A trump"][0].value >= side[4]
    laid = sphinx_5.discards_by_rank()
    assert max(laid, key=laid.get) in ("10", "J") and min(laid, key=laid.get) in ("6", "A")
    middling, low, ace = sphinx_5.spellings_of_three().values()
    assert clearly_above(middling, low) and clearly_above(low, ace)


def test_trumps():
    assert sphinx_6.trumps_that_fall()["both"].value > 0.6
    first, second = map(sphinx_6.first_leads, (sphinx_6.DOUBTFUL_QUEEN, sphinx_6.SIDE_WINNERS))
    assert clearly_above(first["Q♣"], first["A♥"]) and clearly_above(second["A♥"], second["9♣"])
    assert sphinx_6.prove_five_tricks().guaranteed
    keep, lay_down, eight = sphinx_6.plans_for_five_trumps().values()
    assert list(map(clearly_above, keep, lay_down)) == [True, False, True, True]
    assert all(map(clearly_above, keep, eight))


def test_the_endgame():
    expert, random = sphinx_7.leader_wins().values()
    assert round(expert[-1].value * 10) == 8 and clearly_above(expert[-1], random[-1])
    on_lead, off_lead = sphinx_7.endings().values()
    assert clearly_above(off_lead[0], on_lead[0]) and clearly_above(on_lead[2], off_lead[2])
    assert min(on_lead) == on_lead[1] and min(off_lead) == off_lead[1]


def test_sabotage():
    leads = sphinx_8.leads_by_the_satisfied()
    assert leads["6"].value > 0.5 > leads["10"].value
    pushed = sphinx_8.pushed_over()
    assert max(pushed, key=pushed.get) == 1
    others = sphinx_8.others_by_my_bid()
    assert clearly_above(others[2], others[0]) and 0.45 < others[0].value < 0.6
    too_few, made, too_many = sphinx_8.big_bids().values()
    assert made.value > 0.5 and too_few.value > too_many.value
    assert sphinx_8.chance_of_long_trumps(0) == 1
