"""Remarks put into a card player's words."""

from collections.abc import Sequence

from sphinx_lessons.cards import Suit
from sphinx_lessons.phrases import counted, listed, number_word
from sphinx_lessons.sphinx.explain.remarks import Remark
from sphinx_lessons.sphinx.explain.remarks import RemarkKind as Kind
from sphinx_lessons.sphinx.explain.vocabulary import Player
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES


def in_words(remark: Remark, you: int | None = None, names: Sequence[str] = SEAT_NAMES) -> str:
    """`you` is the seat that the remark was made from, or None with all cards up."""
    who, all_up = Player.at(remark.seat, you, names), you is None
    if remark.kind is Kind.PUSHED:
        return f"That leaves {Player.at(remark.count, you, names)} with a trick too many."
    if inferred := _on_suggestion(remark, who) or _on_turning_point(remark, who):
        return inferred
    return _on_bid(remark, who) or _on_card(remark, who, all_up) or _on_trick(remark, who)


def _more(needed: int | None) -> str:
    return counted(needed or 0, "more trick")


def _suit_of(remark: Remark) -> Suit:
    assert remark.suit is not None
    return remark.suit


def _on_suggestion(remark: Remark, who: Player) -> str | None:
    either = f"{remark.count} or {remark.count + 1}"
    meaning = {
        Kind.SUGGESTS_HIGHER: f"that {who} is after tricks: a bid of {either} is likeliest",
        Kind.SUGGESTS_LOWER: f"that {who} is dodging tricks: a bid of {either} is likeliest",
        Kind.SUGGESTS_ENOUGH: f"that {who} wants no more tricks",
    }.get(remark.kind)
    if meaning is None:
        return None
    card, *beside = remark.cards
    is_higher = remark.kind is Kind.SUGGESTS_HIGHER
    if beside:
        play = f"Playing {card} {'over' if is_higher else 'under'} {beside[0]}"
    elif card.suit is remark.suit:
        play = f"Leading {card}"
    else:
        play = "Trumping" if is_higher else f"Throwing {card} away"
    return f"{play} suggests {meaning}."


def _on_turning_point(remark: Remark, who: Player) -> str | None:
    if remark.kind not in (Kind.TURNED_FOR, Kind.TURNED_AGAINST):
        return None
    own, best = remark.cards
    if own == best:
        event = f"{who.whose} {own} won"
    elif best.suit is not remark.suit is own.suit:
        event = f"{who.whose} {own} was trumped"
    else:
        event = f"{who} played {own}, and {best} won"
    effect = "make" if remark.kind is Kind.TURNED_FOR else "sink"
    return (
        f"The turning point was trick {remark.count}, when {event}. "
        f"As the cards lay, that did most to {effect} {who.whose} bid."
    )


def _on_bid(remark: Remark, who: Player) -> str | None:
    lays = who.opening.does("lay")
    match remark.kind:
        case Kind.SECRET_BID:
            rule = "" if remark.is_rule_known else " That bid stays secret until the end."
            return f"{lays} three cards face down.{rule}"
        case Kind.BID:
            working = " + ".join(str(card.suit.value) for card in remark.cards)
            return f"{lays} down {listed(remark.cards)}: {working} is a bid of {remark.needed}."
        case Kind.MADE_VOID:
            choice = "trump it or throw a card away" if remark.number else "throw any card away"
            suit = _suit_of(remark).plural
            return f"That leaves {who} with no {suit}: when one is led, {who} can {choice}."
    return None


def _on_card(remark: Remark, who: Player, all_up: bool) -> str | None:
    if not remark.cards or remark.suit is None:
        return None
    card, other, suit = remark.cards[0], remark.cards[-1], remark.suit
    needed, number, they, verb = remark.needed, remark.count, who.opening.does, who.verb
    void = f"{they('have')} no {suit.plural} left"
    match remark.kind:
        case Kind.CASHED:
            risk = " Only a trump can beat it." if number else ""
            return (
                f"{they('need')} {_more(needed)}, and {verb('lead')} {card}, "
                f"a top {suit.singular}.{risk}"
            )
        case Kind.DREW_TRUMPS:
            out = f"{'' if all_up else 'at most '}{counted(number, 'trump')}"
            rule = ", and a trump that falls now cannot steal a trick later"
            return (
                f"{they('draw')} trumps with {card}. "
                f"The others hold {out}{'' if remark.is_rule_known else rule}."
            )
        case Kind.SPENT_LAST_WINNER:
            even = f", even with {counted(number, 'trump')} still in hand" if number else ""
            return (
                f"{they('need')} just one trick, and {verb('take')} it now with {card}. "
                f"All the rest must then be lost{even}."
            )
        case Kind.LED_INTO_EXCESS:
            return f"{they('want')} no more tricks, yet {verb('lead')} {card}, which must win."
        case Kind.LED_TRUMP:
            return f"{they('lead')} a trump, {card}, so anyone who holds a trump must play one."
        case Kind.LED_LOW:
            beaters = counted(number, f"higher {suit.singular}")
            return (
                f"{they('want')} no more tricks, and {verb('lead')} {card}. "
                f"There {'is' if number == 1 else 'are'} {beaters} {'out' if all_up else 'unseen'}."
            )
        case Kind.VOID:
            rule = "" if remark.is_rule_known else " It cannot win this trick."
            return f"{void}, and {verb('throw')} {card} away.{rule}"
        case Kind.TRUMPED:
            return f"{void}, and {verb('trump')} with {card}."
        case Kind.OVERTRUMPED:
            return f"{void} either, and {verb('beat')} {other} with a higher trump, {card}."
        case Kind.UNDERTRUMPED:
            return f"{void} either, and {verb('slip')} a trump, {card}, under {other}."
        case Kind.DECLINED_TO_TRUMP:
            why = ": one more trick would spoil the bid" if needed == 0 else ""
            if (needed or 0) > 0 and not number:
                why = f". No trump can beat {other}, so it will still win a later trick"
            return f"{void} and could trump with {other}, but {verb('throw')} {card} instead{why}."
        case Kind.DUCKED:
            why = f"{verb('want')} no more tricks, and " if needed == 0 else ""
            return (
                f"{who.opening} could go higher with {other}, but {why}{verb('duck')} with {card}."
            )
        case Kind.SHED:
            rivals = "only one" if number else "no"
            return (
                f"Wanting no more tricks, {who.does('shed')} {card} while {other} is winning. "
                f"Kept, it would have {rivals} higher {card.suit.singular} left to go under."
            )
        case Kind.CRASHED:
            return f"{card} is {who.whose} only {suit.singular}, so it has to fall under {other}."
        case Kind.FORCED_TO_WIN:
            return f"{they('do')} not want this trick, but {verb('have')} no card that loses it."
    return None


def _on_trick(remark: Remark, who: Player) -> str:
    cards, needed, number, they = remark.cards, remark.needed, remark.count, who.opening.does
    match remark.kind:
        case Kind.WON if remark.is_rule_known:
            return f"{they('win')} with {cards[0]}."
        case Kind.WON:
            if cards[0].suit is not remark.suit:
                why = "the higher trump" if number > 1 else "the only trump"
            else:
                why = f"the highest {cards[0].suit.singular}"
            if cards[1:]:
                why += f": a higher card of another suit, like {cards[1]}, counts for nothing"
            return f"{they('win')} with {cards[0]}, {why}."
        case Kind.NOW_TOP:
            meaning = ": a danger, with the bid reached" if needed == 0 else ""
            return (
                f"With {cards[1]} gone, {who.whose} {cards[0]} is now the top "
                f"{_suit_of(remark).singular}{meaning}."
            )
        case Kind.TRUMPS_DRAWN:
            last = "are the last trumps, and each" if cards[1:] else "is the last trump, and it"
            return f"{who.opening.whose} {listed(cards)} {last} must win."
        case Kind.BID_REACHED if number:
            rest = counted(number, "trick").replace("one ", "")
            return f"{they('have')} reached the bid, and must now lose the last {rest}."
        case Kind.BID_REACHED:
            return f"That makes {who.whose} bid exactly."
        case Kind.BID_OVERSHOT:
            comfort = " Every trick is still worth a point." if number else ""
            return f"That is one trick too many: {who.whose} bid is lost.{comfort}"
        case Kind.BID_DOOMED:
            wants = f"only {number_word(needed)}" if needed else "none"
            return (
                f"{they('are')} bound to win {_more(number)} in trumps, "
                f"and {who.verb('need')} {wants}: the bid is lost."
            )
        case Kind.BID_OUT_OF_REACH if number:
            left = counted(number, "trick")
            return f"{they('need')} {_more(needed)} with only {left} left: the bid is lost."
        case Kind.BID_OUT_OF_REACH:
            return f"{they('end')} one trick short."
        case Kind.NEEDS_THE_REST if needed == 1:
            return f"{they('need')} the last trick."
        case Kind.NEEDS_THE_REST if needed == 2:
            return f"{they('need')} both of the last two tricks."
        case Kind.NEEDS_THE_REST:
            return f"{they('need')} all of the last {counted(needed or 0, 'trick')}."
        case Kind.MUST_LOSE_LEAD:
            return f"But the winner leads, so {who} must first give the lead away."
        case Kind.STUCK_WITH_LEAD:
            held = f"{listed(cards)} {'are' if cards[1:] else 'is'} the top"
            if len({card.suit for card in cards}) > 1:
                held += " cards of their suits"
            else:
                held += f" {cards[0].suit.plural if cards[1:] else cards[0].suit.singular}"
            hope = f"Nothing can beat {'them' if cards[1:] else 'it'}"
            hope = "Only a trump can come to the rescue" if number else hope
            stuck = f"stuck with the lead: {held}. {hope}."
            return f"{they('have')} reached the bid, but {who.verb('are')} {stuck}"
    raise AssertionError(f"No words for {remark.kind}")
