"""The search for the tactics card, and the findings of Sphinx 11 and 12."""

from sphinx_lessons.course.experiments import sphinx_11, sphinx_12
from training.tactics.cards import KEEP_EXIT, PRINTED, SHED
from training.tactics.fit_play import Evidence
from training.tactics.novices import novice_cards
from training.tactics.table import Deals


def test_the_search_mends_a_card_that_never_tries_to_win():
    spoilt = PRINTED._replace(following=(SHED, KEEP_EXIT))
    evidence = Evidence(spoilt, Deals.shuffled(1500, seed=7).bid_by_the_count(), leading=False)
    gain, _, rule = evidence.suggestions(spoilt.following)[1]
    assert gain > 1 and "winner" in rule.kinds


def test_the_card_gains_on_the_novice_at_a_table_of_experts():
    deals = Deals.shuffled(12_000, seed=6)
    novice = deals.bid_by_a_novice().points(novice_cards)
    assert (deals.bid_by_the_count().points(PRINTED.cards) - novice).mean() > 1.8


def test_dead_cards_and_seats():
    dead = {rank: share.value for rank, share in sphinx_11.dead_by_rank().items()}
    assert dead["6"] < 0.4 and min(dead["10"], dead["J"]) > 0.6
    led, second, last = (share.value for share in sphinx_11.wins_by_seat().values())
    assert max(led, second) < 0.7 and last == 1


def test_the_card_gives_least_away_when_following_suit():
    lost = sphinx_12.points_given_away()
    assert min(lost, key=lost.get) == "Following suit"
