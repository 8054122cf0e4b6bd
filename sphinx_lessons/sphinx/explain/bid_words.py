"""A hint on a bid: the three cards, the count, and the cause of any departure from it."""

from sphinx_lessons.cards import ACE, KING, QUEEN, Card, Cards, Suit
from sphinx_lessons.phrases import counted, listed, number_word, sentence
from sphinx_lessons.sphinx.explain.bid_plan_words import (
    LONG_SUIT,
    plan_sentence,
    void_sentence,
)
from sphinx_lessons.sphinx.explain.cause_words import Said, what_beats
from sphinx_lessons.sphinx.explain.causes import BidScene
from sphinx_lessons.sphinx.explain.count import (
    count_needed,
    counted_discard,
    counts_of,
    hand_count,
    most_kept,
    spellings,
    tricks_counted,
)
from sphinx_lessons.sphinx.explain.evidence_words import let_down_words
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above, guards
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun, with_verb
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.view import View

_NEAR = 2  # in count
_KEEPING_LOW_CARDS = (Kind.KEEPS_LOW_CARDS, Kind.KEEPS_LOW_LEAD, Kind.KEEPS_WINNERS_GUARD)
_ROOM = 17  # words, after the bid and the count


def bid_words(three: Cards) -> str:
    """A hint's first sentence."""
    return f"Bid {bid_of(three)}: lay down {three}."


def count_words(view: View, three: Cards, counted_bid: int) -> str:
    """The count of what a discard keeps, and how the bid stands to it."""
    bid, count = bid_of(three), hand_count(view.hand.without(three), view.trump)
    counts, lack = f"Your nine have a count of {count}", count_needed(bid) - count
    if bid and lack > 0:
        if bid == min(map(bid_of, spellings(view.hand))):
            return f"{counts}, too little to bid {bid}, but you cannot spell less."
        short = f"{counts}, and a bid of {bid} usually needs {count + lack}"
        why = _beyond_the_count(view, three)
        return f"{short}, but {why}." if why else f"{short}."
    if counted_bid > bid:
        return f"By the count alone, this hand would bid {counted_bid}."
    if bid and tricks_counted(count) > bid:
        return f"{counts}, enough for {bid + 1}{_price_of(view, bid + 1)}."
    if bid:
        return f"{counts}, and a bid of {bid} needs {count + lack}."
    if count < count_needed(1):
        return f"{counts}, and even a bid of 1 needs {count_needed(1)}."
    return "Spelling any higher bid leaves too low a count for it."


def _price_of(view: View, bid: int) -> str:
    if (most := most_kept(view, bid)) is None:
        return f", but you cannot spell {bid}"
    return f", but spelling {bid} would leave only {most}" * (most < count_needed(bid))


def difference_words(view: View, three: Cards, rival: Cards, *, is_over: bool) -> Said:
    """What is wrong with a learner's discard: the number, or the cards that spell it."""
    bid, theirs = bid_of(three), bid_of(rival)
    kept, count = (hand_count(view.hand.without(each), view.trump) for each in (three, rival))
    needed = count_needed(theirs)
    if theirs == bid:
        right = "Your number is right"
        if bid and count + _NEAR < min(needed, kept):
            gap = f"it needs a count of {needed}, and you kept only {count}"
            if kept < needed:
                gap = f"the nine you kept count only {count}, and these {kept}"
            return Said(f"{bid} is right, but {gap}.", 8, briefer=(f"{right}.",))
        return Said(f"{right}.", 8)
    if theirs > bid and is_over:
        return Said(f"Your nine could win {theirs}, but may well win more.", 8)
    if theirs > bid and count < needed:
        return Said(
            f"Your bid of {theirs} needed a count of {needed}, not {count}.",
            briefer=(f"Your {theirs} needed {needed}, not {count}.",),
        )
    if theirs > bid:
        return Said(f"Your count of {count} does allow {theirs}, but flatters this hand.")
    if (lack := count_needed(bid) - kept) <= 0:
        is_ample = kept >= count_needed(bid + 1)
        return Said(f"That counts {kept}, {'ample' if is_ample else 'enough'} for {bid}.", 7)
    if lack > 1 and (why := _beyond_the_count(view, three)):
        return Said(f"That counts only {kept}, but {why}.")
    if lack > _NEAR:
        return Said(f"That is worth more than its count of {kept}.", 8)
    return Said(f"That counts {kept}, only {number_word(lack)} short of {kept + lack}.", 7)


def _beyond_the_count(view: View, three: Cards) -> str:
    """What makes the nine cards that are kept worth more than they count, as a clause."""
    hand = view.hand.without(three)
    trumps = len(hand.of(view.trump))
    sides = (suit for suit in Suit if suit is not view.trump and len(hand.of(suit)) > LONG_SUIT)
    if trumps >= LONG_SUIT and (long := next(sides, None)):
        return f"once trumps are drawn, your small {long.plural} win too"
    if trumps > LONG_SUIT:
        return "long trumps are worth more"
    if not view.trump and any(len(hand.of(suit)) >= LONG_SUIT for suit in Suit):
        return "long suits are worth more"
    if trumps > 1 and (empty := next((suit for suit in Suit if not hand.of(suit)), None)):
        return f"trumping {empty.plural} adds a trick"
    if trumps >= LONG_SUIT:
        return "drawing trumps helps your side cards win"
    others = hand.without(hand.of(view.trump))
    tops = [card for card in others[::-1] if not above(view, card)]
    if len(tops) <= bid_of(three) and (lesser := [card for card in tops if card.rank < ACE]):
        return with_verb(lesser[:2], "is as good as an ace", "are as good as aces")
    kings = [card for card in others if card.rank == KING and hand.of(card.suit)[1:]]
    return "guarded kings often win" * (len(kings) > 1)


def bid_sentences(reason: Reason, *, is_theirs: bool = False) -> list[Said]:
    """The cause, and then how the better bid is made, unless the reason is against the worse.

    `is_theirs` says that the worse discard is the learner's own.
    """
    scene = reason.bidding
    assert scene
    cause, plan = 9, 8
    if not reason.in_favour:
        plan = 0
    elif reason.kind in (Kind.BIDS_MORE, Kind.AVOIDS_UNDERBID):
        cause, plan = 8, 9
    elif reason.kind in (Kind.AVOIDS_OVERBID, Kind.BIDS_UNDER) and not _has_the_count(scene):
        cause, plan = 6, 9  # The count has shown what is wrong with the higher bid.
    elif _is_explained_by_the_count(scene):
        cause, plan = 8, 9
    is_kept = reason.kind in (Kind.KEEPS_TRUMPS, Kind.KEEPS_WINNERS)
    prized = Cards(reason.cards if is_kept else ())
    is_said = reason.kind in (Kind.DISTRUSTS_LONG_SUIT, Kind.KEEPS_TRUMPS)
    under = _under_the_count(scene) if reason.in_favour and not is_said else ""
    why = Said(cause_of(reason, scene), cause, lead_in=_cost_of_spelling(reason, scene))
    anew = _new_count(scene) if is_theirs and reason.in_favour and not under else ""
    said = [why, Said(under), Said(anew, 7), plan_sentence(scene, plan, prized)]
    is_void_said = reason.kind in (Kind.LEAVES_VOID, Kind.LEAVES_VOID_TO_TRUMP)
    void = void_sentence(scene.view, scene.three, scene.rival)
    if is_void_said or not reason.in_favour:
        return said
    return [*said, void]


def _new_count(scene: BidScene) -> str:
    """After the count of a learner's overbid, that of the nine cards which the plan is for."""
    bid, count = bid_of(scene.three), hand_count(scene.kept, scene.view.trump)
    is_overbid = bid_of(scene.rival) > bid and not _has_the_count(scene)
    is_right = bid and tricks_counted(count) == bid
    return f"The new nine count {count}, right for {bid}." if is_overbid and is_right else ""


def _is_explained_by_the_count(scene: BidScene) -> bool:
    """Whether the words on the count say already why the bid is higher than the count's."""
    view, three = scene.view, scene.three
    is_short = hand_count(scene.kept, view.trump) + 1 < count_needed(bid_of(three))
    is_higher = scene.rival == counted_discard(view) and bid_of(scene.rival) < bid_of(three)
    return is_short and is_higher and bool(_beyond_the_count(view, three))


def _cost_of_spelling(reason: Reason, scene: BidScene) -> str:
    """What a low card that is worth keeping has to do with the number that is bid."""
    bid, card = bid_of(scene.rival), next(iter(reason.cards), None)
    is_low_card = reason.kind in _KEEPING_LOW_CARDS and card in scene.rival
    return f"Bidding {bid} costs you {card}." if is_low_card and bid != bid_of(scene.three) else ""


def _under_the_count(scene: BidScene) -> str:
    """Which points not to trust, where the better discard has the count for a higher bid."""
    view, bid, counts = scene.view, bid_of(scene.three), counts_of(scene.kept, scene.view.trump)
    count = hand_count(scene.kept, view.trump)
    rest, is_lower = scene.plan.left_over(scene.kept), bid < bid_of(scene.rival)
    if _has_the_count(scene) or not (is_lower and rest) or count < count_needed(bid + 1):
        return ""
    card = max(rest, key=lambda card: (counts[card], card.rank))
    if not bid:
        why = "their low cards let you duck"
    elif card.suit is view.trump:
        why = "a trump to spare lets you steer"
    elif above(view, card):
        why = f"{card} can lose to {what_beats(view, card)}"
    else:
        why = f"{card} {'may be trumped' if view.trump else 'may never get its turn'}"
    return f"The new nine count {count}, but {why}."


def cause_of(reason: Reason, scene: BidScene) -> str:
    view, cards = scene.view, reason.cards
    card = cards[0] if cards else scene.three[0]
    suits = f"{suit_noun(card.suit, view.trump)}s"
    match reason.kind:
        case Kind.OVERSHOOTS | Kind.AVOIDS_UNDERBID:
            return too_strong(scene)
        case Kind.FALLS_SHORT | Kind.AVOIDS_OVERBID | Kind.BIDS_UNDER:
            return too_weak(scene)
        case Kind.AVOIDS_DOUBT:
            doubtful = _grouped(view, Cards((*scene.hopes, *scene.likely[::-1])[:3]))
            hangs = f"A bid of {bid_of(scene.rival)} hangs on {doubtful or 'small cards'}"
            return f"{hangs}, which may win too many or too few."
        case Kind.BIDS_MORE:
            odds = "is harder, but" if scene.is_harder else "is no harder, and"
            return f"A higher bid {odds} each trick scores."
        case Kind.DISTRUSTS_LONG_SUIT:
            out = counted(len(view.unseen.of(card.suit)), card.suit.singular)
            if not view.trump:
                return f"Your long {suits} win only if you are on lead when theirs run out."
            if (tricks := scene.plan.tricks_from(card.suit)) >= len(cards):
                return f"With only {out} out, even {listed(cards)} may be trumped."
            if tricks:
                most = counted(tricks, f"{card.suit.singular} trick")
                return f"With only {out} out, expect {most} at most before they are trumped."
            tops = f"top {suits}" if cards[1:] or card in scene.three else card
            return f"With only {out} out, {tops} will often be trumped."
        case Kind.LEAVES_VOID_TO_TRUMP:
            return f"With no {suits} kept, you can steer: trump one, or throw a danger on it."
        case Kind.LEAVES_VOID:
            return f"With no {suits} kept, you can throw a danger away whenever one is led."
        case Kind.KEEPS_TRUMPS:
            return _keeping_trumps(scene, Cards(cards))
        case Kind.KEEPS_WINNERS:
            return _keeping_winner(scene, card)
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
    is_bare &= not any(each > card for each in scene.kept.of(card.suit))
    why = "with no low card to hide behind" if is_bare else "too high to duck with"
    return f"Lay down {card}: {why}, it may win a trick that you have not counted."


def _grouped(view: View, cards: Cards) -> str:
    words = list[object]()
    for suit in sorted(Suit, key=lambda suit: suit is not view.trump):
        some = cards.of(suit).sorted()[::-1]
        is_many = len(some) > (1 if suit is view.trump else 2)
        words += [counted(len(some), suit_noun(suit, view.trump))] if is_many else some
    return listed(words)


def too_weak(scene: BidScene) -> str:
    """The least reliable of the cards that the bid leans on, and what becomes of each."""
    view, bid = scene.view, bid_of(scene.rival)
    leans_on = (*scene.likely, *scene.hopes)[:bid]
    if len(leans_on) < bid:
        theirs = view.hand.without(scene.rival)
        if long := next((s for s in Suit if len(theirs.of(s)) >= LONG_SUIT), None):
            return (
                f"A bid of {bid} needs your small {long.plural} to win, which you cannot count on."
            )
        return f"A bid of {bid} needs your middling cards to win too."
    unsure = [card for card in leans_on if card not in scene.likely] or leans_on[-1:]
    # A card that the better bid plays for too does not tell the two apart.
    its_own = [card for card in unsure if card not in scene.plan.counted]
    shaky = (its_own or unsure)[-2:]
    leans = "leans harder" if not its_own and bid > bid_of(scene.three) else "leans"
    by_fate: dict[str, list[Card]] = {}
    for card in shaky:
        by_fate.setdefault(let_down_words(view, card, scene.ends[card]), []).append(card)
    hopes = [f"{listed(cards)}, which {fate}" for fate, cards in by_fate.items()]
    both = ", and on ".join(hopes)
    return f"A bid of {bid} {leans} on {both if len(both.split()) <= _ROOM else hopes[-1]}."


def too_strong(scene: BidScene) -> str:
    view, bid, winners = scene.view, bid_of(scene.rival), scene.likely
    if len(winners) <= bid and bid_of(scene.three) > bid:
        if len(enough := Cards((*winners, *scene.hopes)[: bid + 1])) <= bid:
            return f"A bid of {bid} would often win too many."
        each = ("", "both ", "all ")[min(bid, 2)]
        return f"A bid of {bid} fails if {_grouped(view, enough)} {each}win{'s' * (not bid)}."
    if not winners:
        return "Its middling cards may win extra tricks, with too few low ones to duck with."
    kept, has_trumps = sentence(_grouped(view, winners)), len(winners.of(view.trump)) > 1
    if len(winners) <= bid:
        return f"{kept} will keep you on lead, until your small cards win too."
    why = "trumps cannot be thrown away" if has_trumps else "high cards are hard to lose with"
    return f"{kept} should win {f'more than {number_word(bid)}' if bid else 'a trick'}: {why}."


def _has_the_count(scene: BidScene) -> bool:
    """Whether the worse discard keeps the count for its bid."""
    view = scene.view
    return hand_count(view.hand.without(scene.rival), view.trump) >= count_needed(
        bid_of(scene.rival)
    )


def _keeping_winner(scene: BidScene, card: Card) -> str:
    view = scene.view
    if (aces := scene.winners_saved)[1:]:
        return f"{listed(aces)} are winners, so spell your bid with weaker cards."
    use = "" if card in scene.plan.counted else ", as a second chance of a trick"
    if above(view, card):
        return f"Only {what_beats(view, card)} beats {card}, so keep it{use}."
    return f"{card} is a top card, so keep it{use or ' to win with'}."


def _keeping_trumps(scene: BidScene, cards: Cards) -> str:
    trump = cards[0].suit
    held, tricks = scene.kept.of(trump), scene.plan.tricks_from(trump)
    is_spare = tricks <= sum(card.rank >= KING and card not in cards for card in held)
    is_right = _has_the_count(scene) and bid_of(scene.rival) >= bid_of(scene.three)
    if not tricks:
        why = "you can trump if another trick lets you down"
    elif is_spare or (
        len(held) > tricks and (is_right or bid_of(scene.rival) > bid_of(scene.three))
    ):
        why = "a spare trump lets you steer, winning or losing as you need"
    elif len(held) > (out := len(scene.view.unseen.of(trump))) > 0:
        why = f"with only {counted(out, 'trump')} out, yours outlast theirs"
    elif len(held) >= LONG_SUIT and cards[0].rank < QUEEN:
        why = f"with {number_word(len(held))} trumps, even small ones win tricks"
    elif cards[0].rank >= QUEEN:
        why = "high trumps are surer than side cards, which can be trumped"
    elif cards[-1].rank >= QUEEN:
        why = "trumps are surer than side cards, which can be trumped"
    else:
        why = "even a small trump can win by trumping"
    many = "your other trumps" if scene.three.of(trump) else "all your trumps"
    trumps = listed(cards) if len(cards) < 3 else many
    if aces := scene.winners_saved:
        return f"You need {listed(aces)}. Keep {trumps} too: {why}."
    return f"Keep {trumps}: {why}."
