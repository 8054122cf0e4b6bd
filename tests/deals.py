"""Deals for tests: random play, and the same deal with only hidden cards changed."""

from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx.rules import Deal

TRUMPS = (None, "D", "S", "H", "C")


def random_states(seed):
    """All 31 states of a deal in which everyone moves at random."""
    dice = Dice(seed, "test")
    states = [Deal.shuffled(seed, trump=dice.choice(TRUMPS), leader=dice.below(3))]
    while not (deal := states[-1]).is_over:
        if deal.is_bidding:
            states.append(deal.discard(dice.sample(deal.hands[deal.to_move], 3)))
        else:
            states.append(deal.play(dice.choice(deal.legal_cards)))
    return states


def with_hidden_cards_moved(deal, seat, seed=0):
    """The same public history, with the cards that `seat` cannot see lying otherwise."""
    dice, view = Dice(seed, "hidden"), deal.view(seat)
    piles = {s: [list(deal.hands[s]), list(deal.discards[s])] for s in view.opponents}
    places = [(s, p, i) for s in piles for p in (0, 1) for i in range(len(piles[s][p]))]
    for _ in range(60):
        (s, p, i), (t, q, j) = dice.choice(places), dice.choice(places)
        one, other = piles[s][p][i], piles[t][q][j]
        if (p or other.suit not in view.voids[s]) and (q or one.suit not in view.voids[t]):
            piles[s][p][i], piles[t][q][j] = other, one
    dealt = list(deal.dealt)
    for s, (hand, discards) in piles.items():
        dealt[s] = [*dealt[s].without(view.unseen), *hand, *discards]
    twin = Deal.from_hands(dealt, trump=deal.trump, leader=deal.leader)
    for move in deal.moves:
        is_hidden = twin.is_bidding and twin.to_move != seat
        twin = twin.discard(piles[twin.to_move][1]) if is_hidden else twin.move(move)
    return twin
