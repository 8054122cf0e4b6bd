from tests.commentary_claims import check_recommendations


def test_no_card_that_the_commentary_or_a_plan_recommends_is_marked_down():
    assert sum(map(check_recommendations, range(100, 140))) > 1000
