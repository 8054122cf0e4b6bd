"""What a player needs, and where it will come from: the clause that a reason opens with."""

from sphinx_lessons.cards import JACK, Card, Cards
from sphinx_lessons.phrases import counted, listed, number_word, sentence
from sphinx_lessons.seeding import float_sum
from sphinx_lessons.sphinx.explain.causes import A_FAIR_PART, Passing, Scene
from sphinx_lessons.sphinx.explain.evidence_words import GONE, how_few, why_short
from sphinx_lessons.sphinx.explain.standing import above, is_scarce
from sphinx_lessons.sphinx.explain.tally import Tally, is_small
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.view import View


def aim_of(scene: Scene) -> str:
    view, need = scene.view, scene.view.tricks_needed
    if scene.is_lost:
        lost = "The bid is lost"
        if 0 <= need <= view.tricks_left:
            ways = {0: "go over", view.tricks_left: "fall short"}
            lost = f"You will very likely {ways.get(need, 'miss, over or short')}"
        return f"{lost}, and each trick is a point"
    if not need:
        return "You want no more tricks"
    if need == view.tricks_left:
        return "You need every trick"
    more = "more " if view.tricks_won[view.seat] else ""
    return f"You need {counted(need, f'{more}trick')}"


def is_exact(scene: Scene) -> bool:
    """Whether the count is of just the winners that the bid needs."""
    return len(scene.tally.cards) == scene.view.tricks_needed


def count_of(scene: Scene) -> str:
    """The aim with the cards that meet it, or with those that threaten to overshoot it."""
    view, need, tally = scene.view, scene.view.tricks_needed, scene.tally
    if not tally.cards:
        return aim_of(scene)
    named = _group(view, tally.cards, tally.sure, is_exact(scene))
    can_be_trumped = view.rivals.of(view.trump) and tally.sure != tally.sure.of(view.trump)
    is_in_doubt = tally.doubtful or can_be_trumped
    if is_exact(scene):
        if any(scene.records[card].wins < 0.5 for card in tally.cards if not scene.beside(card)):
            return aim_of(scene)
        are = "should be" if is_in_doubt else "is" if need == 1 else "are"
        return sentence(f"{named} {are} the {counted(need, 'trick')} you need{_alone(scene)}")
    only = f"You need {'exactly' if 2 * need > view.tricks_left else 'only'} {number_word(need)}"
    if any(_is_idle(scene, card) for card in tally.doubtful):
        return f"{only}, and could win more"
    if tally.cards == view.hand and need > 2:
        return f"{only}, but every card you hold could win"
    small = [card for card in tally.doubtful if is_small(view, card) and card != scene.card]
    if any(card.suit is scene.card.suit and card > scene.card for card in small):
        small += [scene.card] * (scene.card in tally.cards)
    rest = tally.cards.without(small)
    if small and len(rest) > need:
        named, tally = (
            _group(view, rest, tally.sure, False),
            Tally(tally.sure, rest.without(tally.sure)),
        )
    elif small:
        named = _with_small(view, rest, tally.sure, small)
    each = "both" if len(tally.cards) == 2 else "all"
    each = f" {each}" * (" and " in named or named.startswith("your"))
    fate = f"could{each} win" if is_in_doubt else f"are{each} winners"
    why = f" ({_why_small_wins(scene, small[-1])})" if small and len(rest) <= need else ""
    return f"{only}, but {named} {fate}{why or _alone(scene)}"


def _is_idle(scene: Scene, card: Card) -> bool:
    """Whether neither it nor any lower card of its suit wins often, in either line."""
    records = [scene.records[each] for each in scene.view.hand.of(card.suit) if each <= card]
    return (
        max(float_sum(r.wins for r in records), float_sum(r.otherwise for r in records))
        < A_FAIR_PART
    )


def _alone(scene: Scene) -> str:
    """For a card that is a winner only because the opponents are short of its suit."""
    view = scene.view
    for card in scene.tally.cards.without(view.hand.of(view.trump)):
        if not view.rivals.of(card.suit) and any(c > card for c in view.unseen.of(card.suit)):
            return f" ({how_few(view, card.suit)})"
        if (
            is_exact(scene)
            and above(view, card)
            and card.rank < JACK
            and is_scarce(view, card.suit)
        ):
            return f" ({why_short(view, card.suit)})"
    return ""


def _with_small(view: View, rest: Cards, sure: Cards, small: list[Card]) -> str:
    noun = suit_noun(small[-1].suit, view.trump)
    is_one_of_some = small[0].rank < JACK and view.hand.of(small[-1].suit).without(rest)[1:]
    even = "your small cards" if small[1:] else f"a small {noun}" if is_one_of_some else small[0]
    return listed([*_named(view, rest, sure, False), f"even {even}"])


def _why_small_wins(scene: Scene, card: Card) -> str:
    view, passing = scene.view, scene.records[card].passing
    way = (
        "they may duck"
        if passing is Passing.DUCKED
        else f"their higher ones may be {GONE[passing]}"
    )
    return why_short(view, card.suit) if is_scarce(view, card.suit) else way


def brief_count_of(scene: Scene) -> str:
    need = scene.view.tricks_needed
    if is_exact(scene):
        return (
            f"You have winners enough for the {number_word(need)} you need"
            if need
            else aim_of(scene)
        )
    view = scene.view
    if sum(not is_small(view, card) for card in scene.tally.cards) <= need:
        return f"You need {number_word(need)}, and no more" if need else aim_of(scene)
    return f"You need only {number_word(need)}, and could easily win more{_alone(scene)}"


def _group(view: View, cards: Cards, sure: Cards, is_counted: bool) -> str:
    return listed(_named(view, cards, sure, is_counted))


def _named(view: View, cards: Cards, sure: Cards, is_counted: bool) -> list[object]:
    """Cards by name; but by their suit where they are many, or stand for any of it."""
    words, counts = list[object](), list[object]()
    for suit in sorted({card.suit for card in cards}, key=lambda s: (s is not view.trump, s)):
        some, noun = cards.of(suit), suit_noun(suit, view.trump)
        is_by_length = some == sure.of(suit) and above(view, some[0])
        if some[1:] and some == view.hand.of(suit) and (suit is view.trump or some[2:]):
            counts.append(f"your {noun}s" if is_counted else f"your {counted(len(some), noun)}")
        elif (is_by_length and some != view.hand.of(suit)) or some[2:]:
            counts.append(f"{number_word(len(some))} of your {noun}s")
        else:
            words += some[::-1]
    return [*words, *counts]
