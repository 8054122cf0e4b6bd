from sphinx_lessons.sphinx import Reason, Technique, advise
from tests.coach_claims import check_advice, positions
from tests.coach_phrases import untrue_phrases


def test_every_technique_and_every_claim_of_a_plan_holds_in_its_position():
    kinds = set()
    for deal in positions(2000, seed=1):
        kinds |= check_advice(deal)
    assert {Reason(kind).technique for kind in kinds} == {*Technique, None}


def test_under_one_explanation_in_a_hundred_gives_a_card_a_part_that_it_seldom_plays():
    views = [deal.view(deal.to_move) for deal in positions(800, seed=2) if not deal.is_bidding]
    told = [advice.explanation(advice[-1].move) for advice in map(advise, views)]
    untrue = [phrase for each in told for phrase in untrue_phrases(each)]
    assert len(untrue) < len(told) / 100, untrue
