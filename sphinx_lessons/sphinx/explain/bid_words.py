"""A hint on a bid: the three cards, the count, and the cause of any departure from it."""

from collections.abc import Iterable

from sphinx_lessons.cards import ACE, KING, QUEEN, Card, Cards, Suit
from sphinx_lessons.phrases import counted, listed, number_word, sentence
from sphinx_lessons.sphinx.explain.cause_words import Said, what_beats
from sphinx_lessons.sphinx.explain.causes import BidScene, End
from sphinx_lessons.sphinx.explain.count import count_needed, hand_count, spellings
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above, guards
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun, with_verb
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.view import View

_FEW_OUT, _LONG, _LOW = 4, 4, 8
_ROOM = 17  # words, after the bid and the count


def bid_words(three: Cards) -> str:
    """A hint's first sentence."""
    return f"Bid {bid_of(three)}: lay down {three}."


def count_words(view: View, three: Cards, counted_bid: int) -> str:
    """The count of what a discard keeps, and how the bid stands to it."""
    bid, count = bid_of(three), hand_count(view.hand.without(three), view.trump)
    keeps, needs = f"You keep a count of {count}", f"{bid} needs {count_needed(bid)}"
    if bid and count < count_needed(bid):
        is_lowest = bid == min(map(bid_of, spellings(view.hand)))
        return f"{keeps}, though {needs}{': you cannot spell less' * is_lowest}."
    if counted_bid > bid:
        return f"{keeps}, and the count would allow {counted_bid}."
    return f"{keeps}, and {needs}." if bid else f"{keeps}."


def void_words(view: View, three: Cards) -> str:
    """The part of the count that no card shows."""
    kept = view.hand.without(three)
    empty = [s.plural for s in Suit if view.trump and s is not view.trump and not kept.of(s)]
    if not empty:
        return ""
    use = "trump or throw, as you need" if kept.of(view.trump) else "throw a danger away"
    includes = f"That includes {len(empty)} for having no {listed(empty, 'or')}"
    return f"{includes}: when they are led, {use}."


def difference_words(view: View, three: Cards, rival: Cards) -> str:
    """What is wrong with a learner's discard: the number, or the cards that spell it."""
    bid, theirs = bid_of(three), bid_of(rival)
    kept, count = (hand_count(view.hand.without(each), view.trump) for each in (three, rival))
    if theirs == bid:
        needs = f", but needs a count of {count_needed(bid)}, and you keep {count}"
        return f"Your number is right{needs * (bid > 0 and count < count_needed(bid) <= kept)}."
    if theirs > bid and count < count_needed(theirs):
        return f"Your {theirs} needs a count of {count_needed(theirs)}, and keeps {count}."
    if theirs < bid and kept >= count_needed(bid):
        return f"That keeps a count of {kept}, enough for {bid}."
    if theirs < bid:
        return "This hand is worth more than its count."
    return f"The count says {theirs}, but that is too high here."


def sacrifice_words(view: View, three: Cards, agreed: Iterable[Card]) -> Said:
    """Why an ace or a top trump goes down, unless that is `agreed` already."""
    tops = Cards(c for c in three if c.rank >= (QUEEN if c.suit is view.trump else ACE))
    if not (tops := tops.without(agreed)):
        return Said("", 0)
    if all(set(view.hand.of(card.suit)) <= set(three) for card in tops):
        if tops.of(view.trump):
            return Said("Trumps are hard to lose with, so keep none.", 8)
        return Said(f"{with_verb(tops, 'goes', 'go')} to spell the bid and empty a suit.", 8)
    if bid_of(three):
        them = "them" if tops[1:] else "it"
        return Said(f"{listed(tops)} can go, as you have winners enough without {them}.", 8)
    return Said(f"Kept, {listed(tops)} would be hard to lose with.", 8)


def bid_reason_words(reason: Reason) -> str:
    scene = reason.bidding
    assert scene
    view, cards = scene.view, reason.cards
    card = cards[0] if cards else scene.three[0]
    suits = f"{suit_noun(card.suit, view.trump)}s"
    match reason.kind:
        case Kind.OVERSHOOTS | Kind.AVOIDS_UNDERBID:
            return _too_strong(scene)
        case Kind.FALLS_SHORT | Kind.AVOIDS_OVERBID:
            return _too_weak(scene)
        case Kind.AVOIDS_DOUBT:
            doubtful = _grouped(view, Cards((*scene.hopes, *scene.likely[::-1])[:3]))
            hangs = f"A bid of {bid_of(scene.rival)} hangs on {doubtful or 'small cards'}"
            return f"{hangs}, which may win too many or too few."
        case Kind.BIDS_UNDER:
            return _going_under(scene)
        case Kind.BIDS_MORE:
            odds = "is harder, but" if scene.is_harder else "is no harder, and"
            return f"{_tally(scene)} That {odds} each trick scores.".strip()
        case Kind.DISTRUSTS_LONG_SUIT:
            out = counted(len(view.unseen.of(card.suit)), card.suit.singular)
            fate = "may be trumped" if view.trump else "may go to waste"
            return f"Your {suits} are long: with only {out} out, {listed(cards)} {fate}."
        case Kind.LEAVES_VOID_TO_TRUMP:
            return f"With no {suits} kept, you can steer: trump one, or throw a danger on it."
        case Kind.LEAVES_VOID:
            return f"With no {suits} kept, you can throw a danger away whenever one is led."
        case Kind.KEEPS_TRUMPS:
            return _keeping_trumps(scene, Cards(cards))
        case Kind.KEEPS_WINNERS if bid_of(scene.three) > bid_of(scene.rival):
            return f"Keep {card}, and bid for it. {_tally(scene)}"
        case Kind.KEEPS_WINNERS:
            beats = f"only {what_beats(view, card)} beats it" if above(view, card) else "it is top"
            return f"Keep {card} for one of your tricks: {beats} in {suits}."
        case Kind.DROPS_TRUMPS:
            risk = f"{'they' if cards[1:] else 'it'} may win too many"
            return f"Trumps cannot be thrown away, so lay down {listed(cards)}: {risk}."
        case Kind.DROPS_DOUBTFUL:
            return _doubtful(scene, card)
        case Kind.KEEPS_LOW_CARDS:
            return f"Keep {card} to duck with, or {cards[1]} may have to win when {suits} are led."
        case Kind.KEEPS_WINNERS_GUARD:
            return (
                f"Keep {card} to play under {what_beats(view, cards[1])}, so {cards[1]} wins later."
            )
    return f"Keep your low {card}, to duck with or to lose the lead once you have your tricks."


def _doubtful(scene: BidScene, card: Card) -> str:
    view = scene.view
    if not above(view, card):
        return (
            f"Lay down {card}: a top card is hard to lose with, and you have no use for its trick."
        )
    is_bare = not set(guards(view, card)) - set(scene.rival)
    why = "with no low card to hide behind" if is_bare else "too high to duck with"
    return f"Lay down {card}: {why}, it may win a trick that you have not counted."


def _grouped(view: View, cards: Cards) -> str:
    words = list[object]()
    for suit in sorted(Suit, key=lambda suit: suit is not view.trump):
        some = cards.of(suit).sorted()[::-1]
        is_many = len(some) > (1 if suit is view.trump else 2)
        words += [counted(len(some), suit_noun(suit, view.trump))] if is_many else some
    return listed(words)


def _too_weak(scene: BidScene) -> str:
    """The least reliable of the cards that the bid leans on, and what becomes of each."""
    view, bid = scene.view, bid_of(scene.rival)
    kept = view.hand.without(scene.three)
    lows = Cards(kept.of(suit)[0] for suit in Suit if kept.of(suit))
    if not bid_of(scene.three) and all(card.rank <= _LOW for card in lows):
        return f"With {listed(lows)} to duck with, losing every trick is surer than winning {bid}."
    leans_on = (*scene.likely, *scene.hopes)[:bid]
    if len(leans_on) < bid:
        missing = number_word(bid - len(leans_on))
        return f"Your high cards cannot make {bid}: small ones would have to win {missing}."
    shaky = [card for card in leans_on if card not in scene.likely][-2:] or leans_on[-1:]
    by_fate: dict[str, list[Card]] = {}
    for card in shaky:
        by_fate.setdefault(_let_down(view, card, scene.ends[card]), []).append(card)
    hopes = [f"{listed(cards)}, which {fate}" for fate, cards in by_fate.items()]
    both = ", and on ".join(hopes)
    return f"A bid of {bid} leans on {both if len(both.split()) <= _ROOM else hopes[-1]}."


def _let_down(view: View, card: Card, end: End) -> str:
    out, noun = len(view.unseen.of(card.suit)), card.suit.singular
    few = f" (only {counted(out, noun)} out)" if 0 < out <= _FEW_OUT else ""
    if end is End.TRUMPED:
        return f"may be trumped{few}"
    if not above(view, card):
        return (
            f"may be trumped or never led to{few}"
            if view.trump
            else f"may be stranded without the lead{few}"
        )
    return f"can lose to {what_beats(view, card)}"


def _too_strong(scene: BidScene) -> str:
    view, bid, winners = scene.view, bid_of(scene.rival), scene.likely
    if len(winners) <= bid and bid_of(scene.three) > bid:
        return f"{_tally(scene)} It is hard to hold such cards to {number_word(bid)}."
    if not winners:
        return "Its middling cards may win extra tricks, with too few low ones to duck with."
    kept, has_trumps = sentence(_grouped(view, winners)), len(winners.of(view.trump)) > 1
    if len(winners) <= bid:
        return f"{kept} will keep you on lead, until your small cards win too."
    why = "trumps cannot be thrown away" if has_trumps else "high cards are hard to lose with"
    return f"{kept} should win {f'more than {number_word(bid)}' if bid else 'a trick'}: {why}."


def _going_under(scene: BidScene) -> str:
    """Why a bid is lower than its own count: its tricks, and how the spare high card is lost."""
    assert scene.spare
    view, (card, end, suit) = scene.view, scene.spare
    kept, suits = view.hand.without(scene.three), f"{suit_noun(card.suit, view.trump)}s"
    lows = guards(view, card).without(scene.three)
    is_long = len(view.hand.of(card.suit)) >= _LONG and len(kept.of(card.suit)) > 2
    if card.suit is not view.trump and is_long and view.trump:
        how = (
            f"with {number_word(len(view.hand.of(card.suit)))} {suits} dealt, {card} may be trumped"
        )
    elif end is End.THROWN and suit:
        how = f"with no {suit_noun(suit, view.trump)}s, you can throw {card} away on one"
    elif end is End.THROWN and lows:
        how = f"{card} can hide behind {listed(lows[:2])} until you throw it"
    elif above(view, card):
        how = f"{card} can be lost to {what_beats(view, card)}"
    else:
        how = f"{card} can be {'trumped' if end is End.TRUMPED else 'thrown away'}"
    sources = _sources(scene, kept)
    plan = f"Count only on {listed(sources)}" if sources else "Aim to lose every trick"
    return f"{plan}: {how}."


def _sources(scene: BidScene, kept: Cards) -> list[object]:
    """The better bid's tricks: top cards by name, and the rest by their suit."""
    view, sources = scene.view, list[object]()
    for suit in sorted(Suit, key=lambda suit: suit is not view.trump):
        held, tricks = kept.of(suit)[::-1], scene.tally[suit]
        noun = suit_noun(suit, view.trump)
        if tricks <= 2 and not any(above(view, card) for card in held[:tricks]):
            sources += held[:tricks]
        else:
            part = counted(tricks, f"{noun} trick").replace("one ", "a ")
            sources.append(part if held[tricks:] else counted(tricks, noun))
    return sources


def _keeping_trumps(scene: BidScene, cards: Cards) -> str:
    view, keep = scene.view, f"Keep {listed(cards)}"
    kept, them = view.hand.without(scene.three).of(view.trump), "them" if cards[1:] else "it"
    if bid_of(scene.three) > bid_of(scene.rival):
        return f"{keep}, and bid for {them}. {_tally(scene)}"
    others = Cards(c for c in scene.rival.without([*scene.three, *cards]) if c.rank >= KING)
    if others:
        return f"{keep}, which can win by trumping, and {listed(others)}: your bid needs them."
    if len(kept) > _LONG:
        return f"{keep}: in a suit this long, even the lowest trumps are tricks."
    if view.trump and len(kept) > scene.tally[view.trump]:
        return f"{keep}: a spare trump lets you steer, by trumping only when you need a trick."
    return f"{keep}: a trump can win when you run out of a suit, and your bid needs that."


def _tally(scene: BidScene) -> str:
    """Where the better bid's tricks come from, and why any are beyond the count."""
    view, bid = scene.view, bid_of(scene.three)
    kept = view.hand.without(scene.three)
    sources = _sources(scene, kept)
    long_suits = [
        suit.plural
        for suit, tricks in scene.tally.items()
        if suit is not view.trump and tricks > 1 and len(held := kept.of(suit)) >= _LONG
        if above(view, held[-tricks])
    ]
    if not sources:
        return ""
    make = f"can make {number_word(bid)}"
    why = f": your small {listed(long_suits)} win once theirs run out" if long_suits else ""
    return sentence(f"{listed(sources)} {make}{why}.")
