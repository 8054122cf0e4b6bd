"""Counting a hand's winners for a reason: from the top, so that a player can check the count."""

from collections.abc import Callable

import numpy as np

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.explain.standing import above, can_be_trumped_by
from sphinx_lessons.sphinx.explain.tally import Tally, is_small, looks_a_winner, sure_winners
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.simulation.masks import Flags

_ALL_BUT_SURE = 0.75  # Of the layouts on which the bid is made.
_STEADY = 0.6
_FOR_LOOKS = 0.7  # How much more often a small card must win, to be named before a high one.


def just_enough(contrast: Contrast, spare: Card | None) -> Tally | None:
    """The winners that make the bid without a spare card, if a player would count just those."""
    good, view = contrast.good, contrast.good.view
    others, need = view.hand.without(filter(None, [spare])), view.tricks_needed
    sure, with_spare = sure_winners(view, others), sure_winners(view, view.hand)
    if spare and spare.suit is view.trump and view.trick.would_lead(spare):
        sure = sure if spare in with_spare else with_spare  # It takes one of theirs with it.
    if spare and spare != good.move and any(card in sure for card in good.equals(spare)):
        return None
    if len(sure) == need:
        lacking = [
            len(sure.of(suit))
            - sum(good.share(good.wins(c), good.made) for c in view.hand.of(suit))
            for suit in {card.suit for card in sure}
        ]
        return Tally(sure) if max(sum(lacking), *lacking, 0) <= 0.5 else None
    likely = Cards(card for card in others.without(sure) if _is_all_but_sure(contrast, card))
    most = max((above(view, card) for card in likely.without(likely.of(view.trump))), default=0)
    passed_over = [c for c in view.hand.without([*sure, *likely]) if above(view, c) <= most]
    is_natural = not passed_over or (passed_over == [spare] and likely == likely.of(view.trump))
    is_whole = len(sure) + len(likely) == need and good.share(good.short) < 0.5
    return Tally(sure, likely) if is_natural and is_whole else None


def counted_on(contrast: Contrast, spare: Card | None) -> Tally | None:
    """The cards that bring the bid home when it is made, if those are nearly always the same."""
    good, view = contrast.good, contrast.good.view
    wins = _from_the_top(good, Outcomes.wins, good.made, good.move if spare == good.move else None)
    ranked, need = sorted(wins, key=lambda card: -wins[card]), view.tricks_needed
    counted = Cards(ranked[:need]).sorted()
    is_steady = all(wins[card] >= _STEADY and not is_small(view, card) for card in counted)
    sure = Cards(card for card in sure_winners(view, view.hand) if card in counted)
    is_whole = len(counted) == need and spare not in counted and good.share(good.short) < 0.5
    return Tally(sure, counted.without(sure)) if is_steady and is_whole else None


def too_many(contrast: Contrast, at_issue: Cards) -> Tally:
    """Enough winners to overshoot. It passes over no top card, nor one above a card at issue."""
    view, wins = contrast.good.view, _wins_from_the_top(contrast)
    sure = sure_winners(view, view.hand)
    named = Cards(
        card
        for card in view.hand.without(sure)
        if not above(view, card) or any(card >= each for each in at_issue.of(card.suit))
    )

    def claim(card: Card) -> float:
        return wins[card] + _FOR_LOOKS * looks_a_winner(view, card)

    move = contrast.good.move
    idle = move if isinstance(move, Card) and move.suit is not view.trump else None
    rest = sorted(
        view.hand.without([*sure, *named]),
        key=lambda card: (card == idle, -claim(card), above(view, card), -card.rank),
    )
    more = rest[: max(view.tricks_needed + 1 - len(sure) - len(named), 0)]
    likely = (
        c
        for c in rest
        if wins[c] >= (0.5 if c.suit is view.trump else _ALL_BUT_SURE)
        and (above(view, c) <= 1 or c.suit is view.trump)
        and c != contrast.good.move
    )
    doubtful = {*named, *more, *likely}
    doubtful |= {c for c in rest if any(c > each for each in doubtful if each.suit is c.suit)}
    return Tally(sure, Cards(doubtful).sorted())


def _is_all_but_sure(contrast: Contrast, card: Card) -> bool:
    good, view = contrast.good, contrast.good.view
    has_cover = view.hand.of(card.suit)[1:] and not can_be_trumped_by(view, card.suit)
    is_near_the_top = above(view, card) <= bool(has_cover)
    return is_near_the_top and good.share(good.wins(card), good.made) >= _ALL_BUT_SURE


def _wins_from_the_top(contrast: Contrast) -> dict[Card, float]:
    """After the worse card, where the harm is done."""
    wins = _from_the_top(contrast.bad, Outcomes.wins_in_earnest, contrast.partings, None)
    return {card: max(share, contrast.good.takes(card)) for card, share in wins.items()}


def _from_the_top(
    line: Outcomes, wins: Callable[[Outcomes, Card], Flags], given: Flags, spare: Move | None
) -> dict[Card, float]:
    """Each suit's tricks, given to its highest cards as a player would."""
    shares = {}
    for held in filter(None, map(line.view.hand.of, Suit)):
        total = np.sum([wins(line, card) for card in held], axis=0)
        for nth, card in enumerate((each for each in held[::-1] if each != spare), start=1):
            shares[card] = line.share(total >= nth, given)
    return shares
