"""A moral in a player's words: the key and its purpose, then how the tempting move is beaten."""

from collections.abc import Iterator

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.phrases import counted, listed, sentence
from sphinx_lessons.sphinx.explain.finding_words import said
from sphinx_lessons.sphinx.explain.findings import Finding
from sphinx_lessons.sphinx.explain.morals import Moral, Point, Story
from sphinx_lessons.sphinx.explain.morals import PointKind as Kind
from sphinx_lessons.sphinx.explain.vocabulary import play_or_lead, with_verb
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

# `who` is the point's seat, and `card` its first card. `mine` is the pivot, with its holder.
_STEPS = {
    Kind.FALLS: "{whose} {card} falls under {owned}",
    Kind.THROWS: "{who} {can}throw{s} {cards}",
    Kind.GETS_IN: "{who} {can}win{s} with {card}",
    Kind.PUTS_IN: "{who} {can}put{s} {holder} on lead with {card}",
    Kind.KEEPS_LEAD: "{who} {are} left on lead",
    Kind.MADE_TO_TRUMP: "{who} can be made to trump {owned} with {card}",
    Kind.OVERTRUMP_LOOMS: "you must trump {owned} with {card}, as {who} can overtrump {other}",
    Kind.RUNS_OUT: "it takes {whose} only {suit}",
    Kind.EXITS: "{who} {can}get off lead with {card}",
    Kind.RUFFS: "{who} {can}trump {owned} with {card}",
    Kind.LEADS_TO_YOU: "{who} {can}lead {card} to your {other}",
    Kind.TAKES_EXIT: "{who} {can}draw{s} your exit card, {other}, with {card}",
    Kind.USES_UP: "{who} {can}use{s} up {cards} by trumping",
    Kind.USES_UP_ON: "{who} {can}use{s} up {card} by trumping {owned}",
    Kind.DUCKS: "{who} {can}duck{s} with {card}, which leaves you on lead",
}
_FATES = {
    Kind.WINS_NOW: "{mine} {wins}",
    Kind.WINS_SURE: "{mine} is {sure}{top}",
    Kind.WINS_ALONE: "{mine} {wins}, as nobody else has a {own_suit}",
    Kind.WINS_LONG: "{mine} {wins}, as nobody else has a {own_suit} left",
    Kind.WINS_BY_DISCARDS: "{mine} {can_win}, as {rest_of_suit} be among the discards",
    Kind.WINS_DUCKED: "{who} {can}duck{s} with {card}, so that {mine} {wins}{unbeaten}",
    Kind.WINS_TOP: "{mine} {wins}, as nobody else has a higher {own_suit}",
    Kind.WINS_SET_UP: "{mine} {wins}, with {cards} gone",
    Kind.WINS_LED_TO: "{guards}{leads}{holder} {must} win with {pivot}{only}{unbeaten}",
    Kind.WINS_TRUMPING: "{leads}{holder} {must} trump with {pivot}, {trumping}",
    Kind.TRUMPED_BY_VOID: "{name} {can}trump{s} {mine} with {card}, having no {own_suit}s",
    Kind.TRUMPED: "{someone} can trump {mine} with {card}, having no {own_suit}s left",
    Kind.BEATEN: "{whose} {card} {beats} {mine}",
    Kind.THROWN: "{mine} can go to waste, as {holder} cannot get in to lead it",
}
_VICTIMS_FATES = {
    Kind.BEATEN: "{holder} can get rid of {pivot} under {whose} {card}",
    Kind.THROWN: "{holder} can throw {pivot}{on}, {lacking}",
}
_LOSSES = (Kind.TRUMPED_BY_VOID, Kind.TRUMPED, Kind.BEATEN, Kind.THROWN)
_LATER = (Kind.FALLS, Kind.THROWS, Kind.USES_UP, Kind.USES_UP_ON, Kind.RUFFS)
_ACTS = "{who} {can}"  # left out of a second step by the same player
_FAULTS = {
    Kind.SPARE_TRUMPS: (
        "you keep {cards} too. Their trumps may all be discards, and then every trump of yours "
        "wins a trick."
    ),
    Kind.SPARE_TOPS: "you keep {cards} too, which no trump that is out can beat: you win too many.",
    Kind.HAS_TOPS: "no trump beats {whose} {any}, and you cannot force an extra trick on {name}.",
    Kind.OUTLASTS: "{whose} {card} is left to win a trick.",
    Kind.CHOOSES_LAST: (
        "you must decide about {whose} {card} too soon. Then {name} chooses last, and wins or "
        "ducks a trick to make the bid."
    ),
}
_PURPOSES = {
    Kind.SHEDS: " while it is sure to lose",
    Kind.LOSES_NOW: " while it can still be beaten",
    Kind.DRAWS: " first, to draw {drawn}",
    Kind.STARTS_DRAWING: " first, to start drawing their trumps",
    Kind.DRAWS_ONCE: " first, for a round of trumps{not_all}",
    Kind.LEAVES_ONE: ". With one left, {name} cannot both trump in and lead a trump back",
    Kind.ASKS: (
        " first: {name} must choose now whether to keep {card} to beat your {other}, which tells "
        "you how many tricks you need elsewhere"
    ),
    Kind.DRAWS_LOW: " first: it loses, and draws {whose} {card}, which you could not duck",
    Kind.BARS_ENTRY: ", which could put you back on lead while you still hold {card}",
    Kind.BARS_RUFF: ", which could trump your {card}",
    Kind.STRIPS: " first, to draw {whose} {card}, which could duck under {pivot}",
    Kind.KEEPS_GUARD: ", and keep {tempting} to duck under {whose} {card}",
    Kind.KEEPS_GUARDS: ", and keep {tempting}: you need all your low {suit}s to duck with",
    Kind.KEEPS_COVER: ", and keep {tempting} to play under {whose} {card}",
    Kind.STOPS: ", so that {card} is left to stop the {suit}s",
    Kind.KEEPS_EXIT: " first, and keep {tempting} to give the lead away afterwards",
    Kind.KEEPS_LOSER: ", and keep {tempting}, which can still go under {any}",
    Kind.ENOUGH: ", which is enough to win",
    Kind.UNBEATABLE: ", which {name} cannot beat{following}",
    Kind.KEEPS_CATCHER: ": you need {rest} to draw {whose} {card}",
    Kind.KEEPS_WINNER: ", and keep {tempting} for a later trick",
    Kind.LEAVES_BEATER: ", and leave {whose} {card} undrawn, so that it can beat your {pivot}",
    Kind.LEAVES_UNDRAWN: ", and leave {whose} {card} undrawn, as a way to lose a trick",
    Kind.LEAVES_TRUMP: ": if they make {mine} win, you can even the count by losing a trump",
    Kind.KEEPS_TO_TRUMP: ", and keep {tempting} to trump a {suit} with",
    Kind.VOIDS_TO_THROW: ", your last {key_suit}, so that you can throw {pivot} on another",
    Kind.VOIDS_TO_TRUMP: ", your last {key_suit}, so that {pivot} can trump another",
    Kind.TAKES: " while it is sure to win",
    Kind.SETS_UP: ", to force out {whose} {card} and make a winner of {pivot}",
    Kind.KEEPS_TOPS: ", and keep {cards}, which no trump can beat, as your whole bid",
    Kind.DANGER_FIRST: " first: {danger} while {beater}",
    Kind.LEAVES_BEATERS: ", and leave {suit}s alone: you need their high ones to beat {pivot}",
    Kind.STRIPS_TO_TRUMPS: (
        ", to run {name} out of {key_suit}s: with nothing else to throw, {name} can be made to "
        "trump {mine}"
    ),
    Kind.BEFORE_THROW: " now, before {name} can throw {pivot} away",
    Kind.BEFORE_RUFF: " now, while {name} must follow suit and cannot trump",
    Kind.FORCES_TRICK: ": {name} has to win this trick",
    Kind.FORCES_RESCUE: ", which {holder} has to win unless {name} spends a trump",
    Kind.FORCES_OUT: " first, to draw {whose} {card}",
    Kind.BARS_RESCUE: ", so that {name} cannot rescue {holder} by trumping",
    Kind.UNGUARDS: ": {name} must beat it, or {unguarded}",
    Kind.UNBLOCKS: " first: kept, it could win a later {key_suit} trick that {name} must be given",
    Kind.SPENDS: " now, so that {name} cannot get rid of {pivot} under it",
    Kind.DRAWS_EXIT: " first: {name} must {or_beat}give up {card}, the way off lead",
    Kind.KEEPS_TO_LEAD: ", and keep {tempting} to lead to {mine}",
    Kind.VOIDS_TO_SPEND: (
        ", to run out of {key_suit}s: then you can use up {card} by trumping, before {name} can "
        "get rid of a trump under it"
    ),
    Kind.BEATS_NOW: ", to beat {mine}",
    Kind.EMPTIES: ", your last {key_suit}",
    Kind.KEEPS_TO_BEAT: ", and keep {tempting} to beat {mine}",
    Kind.VOIDS_TO_BEAT: ", to run out of {key_suit}s: then you can {ruff}",
    Kind.IS_HARMLESS: ", which {name} has to play under",
    Kind.LEAVES_SUIT: ", and leave {suit}s alone",
    Kind.MUST_FOLLOW: ", which {name} has to follow: on {tempting}, {name} could throw {card}",
}
_WAYS = {
    Kind.CHOOSES_NOW: "Make {name} choose first, whether to {win} this trick.",
    Kind.EITHER_WAY: "Later, push {name} over or hold {name} short, whichever their play allows.",
    Kind.LEVER: (
        "Later, let {whose} {card} win if {name} has enough tricks without it, and if not, {beat} "
        "it with {other}."
    ),
    Kind.STUCK: "Once in, {name} cannot get off lead, and so wins none or too many.",
    Kind.SIDES_SAFE: "In the other suits, you can duck whatever they lead.",
    Kind.COUNTED: "{cards} will take the {tricks} you need, so the rest must lose.",
    Kind.HIDES: "{other} can wait, as it has {card} to hide behind.",
    Kind.THROWN_LATER: "{card} can wait, as you can be sure to throw it away later.",
    Kind.SAFE_ANYWAY: "{card} is safe to keep, as {safe}.",
    Kind.THROW_PLAN: "The plan is to {exit}, and throw {pivot} away on a suit that you lack.",
    Kind.EXIT_PLAN: "Give the lead away with {card} only when their trumps have gone.",
}


def moral_said(moral: Moral | None) -> str:
    """Nothing, where there is no moral."""
    if moral is None:
        return ""
    title = f"**{moral.technique.title}.**" if moral.technique else ""
    return " ".join(filter(None, (title, _setting(moral), *_key(moral), *_defeat(moral))))


def _setting(moral: Moral) -> str:
    now = moral.now
    if moral.is_start:
        return ""
    plays = listed(
        f"{SEAT_NAMES[seat]} {'plays' if at else 'leads'} {card}"
        for at, (seat, card) in enumerate(now.trick.plays)
    )
    if not now.history:
        return f"Suppose that {plays}."
    return f"Suppose that you come down to {now.hand}, {f'and {plays}' if plays else 'on lead'}."


def _verb(moral: Moral, move: Cards) -> str:
    trick = moral.now.trick
    if move[1:]:
        return "discard"
    if trick.cards and move[0].suit is not trick.led:
        return "trump with" if move[0].suit is trick.trump else "throw"
    return play_or_lead(trick)


def _key(moral: Moral) -> Iterator[str]:
    if not moral.key:
        return
    purposes = "".join(_filled(_PURPOSES[each.kind], each, moral) for each in moral.purposes)
    if moral.purposes[1:]:
        purposes = purposes.replace(", and leave", ". Leave")
    yield sentence(f"{_verb(moral, moral.key)} {listed(moral.key)}{purposes}.")
    yield said(moral.effect)
    if victim := moral.goal.victim:
        yield _attack(moral, victim)
    for each in filter(None, (*moral.ways, None if victim else moral.aside, moral.plan)):
        yield _filled(_WAYS[each.kind], each, moral, **_way_words(each))


def _way_words(way: Point) -> dict[str, str]:
    if not way.cards:
        return {"exit": "be off lead"}
    suit = way.cards[0].suit.singular
    exit = f"a {suit} that they have to beat" if way.cards[1:] else way.cards[0]
    ducks = f"you can duck every {suit} that they lead"
    return {
        "exit": f"give the lead away {'next ' * way.count}with {exit}",
        "tricks": counted(len(way.cards), "trick"),
        "safe": ducks if way.count else f"nobody can lead a {suit}",
    }


def _attack(moral: Moral, victim: int) -> str:
    """What the victim needs, and which card of theirs the bid turns on."""
    name, need, aside = SEAT_NAMES[victim], moral.now.needed(moral.goal), moral.aside
    needs = f"{name} needs {counted(need, 'trick')}" if need else f"{name} wants no more tricks"
    if moral.ways:
        return f"{needs}."
    (pivot,), suit = moral.pivot, moral.pivot[0].suit
    if moral.defeat and moral.defeat.fate.kind in _LOSSES:
        extra = f"a trick for {pivot}" if suit is moral.now.trump else f"a {suit.singular} trick"
        if not need:
            is_now = any(e.kind in (Kind.FORCES_TRICK, Kind.FORCES_RESCUE) for e in moral.purposes)
            return f"{needs}, so {'that' if is_now else extra} is one too many."
        if aside is None:
            return f"{needs}, and has other winners enough, so {extra} is one too many."
        sure = listed(aside.cards) if aside.cards else f"{name}'s trumps"
        return f"{needs}, which {sure} will take, so {extra} is one too many."
    if aside and aside.kind is Kind.STRANDED:
        return f"{needs}, and has no way in to lead {suit.plural}."
    if aside:
        pairs = zip(aside.cards[::2], aside.cards[1::2], strict=True)
        covers = listed(f"{mine} to beat {name}'s {theirs}" for mine, theirs in pairs)
        return f"{needs}, and you have {covers}."
    return f"{needs}, and is counting on {pivot}{' for one' * (need > 1)}."


def _defeat(moral: Moral) -> Iterator[str]:
    tempting, fault = moral.tempting, moral.fault
    opening = f"if you {_verb(moral, tempting)} {listed(tempting)}, " if tempting else ""
    if moral.defeat:
        if tempting and not moral.key:
            yield f"Suppose that you {_verb(moral, tempting)} {listed(tempting)}."
            opening = ""
        if moral.both_lose:
            yield f"{tempting} is just as sure to lose this trick."
            opening = "but if you lead it, "
        yield _told(moral, moral.defeat, opening)
        yield _upshot(moral, moral.defeat)
    elif isinstance(fault, Finding):
        yield f"The natural discard is {listed(tempting)}. {said(fault)}"
    elif fault:
        yield sentence(_filled(f"{opening}{_FAULTS[fault.kind]}", fault, moral))


def _upshot(moral: Moral, defeat: Story) -> str:
    now, goal = moral.now, moral.goal
    if goal.victim:
        name = SEAT_NAMES[goal.victim]
        other_way = f" If you stop {moral.pivot}, {name} makes it another way." * defeat.can_stop
        return f"That saves {name}'s bid.{other_way}"
    if moral.tally and not moral.aside:
        tally = f"That makes {counted(len(moral.tally), 'trick')}, with {listed(moral.tally)}"
        if moral.gift:
            why = ": they can hold back or get rid of their higher {suit}s, to make {card} win"
            tally += _filled(why, moral.gift, moral)
        return f"{tally}."
    is_short = defeat.fate.kind in _LOSSES and now.needed(goal) < now.tricks_left
    return "You cannot spare that trick." * is_short


def _told(moral: Moral, story: Story, opening: str) -> str:
    """How the tempting move is beaten."""
    first = moral.tempting
    drawn = [s for s in story.steps if s.kind is Kind.FALLS and s.cards[1] in first]
    fallen = listed(_filled("{whose} {card}", step, moral) for step in drawn)
    turns = [[f"it {'beats' if moral.now.trick.cards else 'draws'} {fallen}"]] * bool(drawn)
    rest, actor = [step for step in story.steps if step not in drawn], None
    for before, step in zip([None, *rest], rest, strict=False):
        text = "it falls under {other}" if step.cards[:1] == first else _STEPS[step.kind]
        if step.kind is Kind.FALLS and step.seat and step.cards[:1] != first:
            text = "{who} {can}get rid of {card} under {owned}"
        is_same = actor is not None and (actor == step.seat or not moral.now.is_open)
        actor = step.seat if text.startswith(_ACTS) else None
        if before and is_same and actor is not None:
            text = text.removeprefix(_ACTS)
            text = "{card}" if before.kind is step.kind is Kind.THROWS else text
            turns[-1].append(_filled(text, step, moral))
            continue
        is_later = opening and not turns and step.number and step.kind in _LATER
        turns.append([_filled(f"{'then later on ' * bool(is_later)}{text}", step, moral)])
    clauses = [listed(each) for each in turns]
    text = (_FATES | _VICTIMS_FATES if moral.goal.victim else _FATES)[story.fate.kind]
    fate = _filled(text, story.fate, moral, **_fate_words(moral, story))
    is_late = story.turn > 1 and story.fate.kind is not Kind.WINS_SURE
    then = "later, " if is_late and "then later" not in "".join(clauses) else "then "
    if not clauses:
        later = "then later on " * bool(is_late and opening and not fate.startswith("once"))
        later = later or "then " * bool(opening and fate.startswith("when"))
        return sentence(f"{opening}{later}{fate}.")
    return sentence(f"{opening}{', and '.join(clauses)}. {sentence(then)}{fate}.")


def _fate_words(moral: Moral, story: Story) -> dict[str, str]:
    (pivot,), fate, victim = moral.pivot, story.fate, moral.goal.victim
    first, is_unwanted = moral.tempting, not victim  # A victim wants the pivot's trick.
    whose = f"{SEAT_NAMES[victim]}'s" if victim else "your"
    gone, is_hidden = f" once {with_verb(fate.cards, 'has', 'have')} gone", not moral.now.is_open
    words = {
        "mine": "it" if pivot in first and not story.steps else f"{whose} {pivot}",
        "sure": "sure to win a trick too many" if is_unwanted else "a sure trick",
        "top": gone if fate.cards else ", as nobody else has a higher trump",
        "unbeaten": f" (the third player may have no {pivot.suit.plural})" * is_hidden,
        "own_suit": pivot.suit.singular,
        "wins": "wins a trick too many" if is_unwanted else "wins",
        "can_win": f"can win{' a trick too many' * is_unwanted}",
        "must": "can" if not is_unwanted else "have to" if story.is_forced else "can be made to",
    }
    if fate.cards:
        lead, *guards = fate.cards
        is_told = lead in (*first, *moral.now.trick.cards)
        leads = "{who} can lead {card}, and " if fate.seat else "when {who} lead{s} {card}, "
        guards = [card for card in guards if card not in first and not victim]
        left = "having only trumps left" if story.is_forced else "once nothing else is left"
        lacking = f"having no {lead.suit.plural}{' left' * bool(story.suit_held)}"
        words |= {
            "guards": f"once {with_verb(guards, 'has', 'have')} gone, " * bool(guards),
            "leads": "" if is_told else _filled(leads, fate, moral),
            "on": " on it" if is_told else _filled(" on {whose} {card}", fate, moral),
            "only": f", {whose} only {lead.suit.singular}" * (story.suit_held == 1 and is_unwanted),
            "trumping": left if is_unwanted else lacking,
            "lacking": lacking,
        }
    return words


def _owned(card: Card, moral: Moral) -> str:
    if card in moral.tempting:
        return "it"
    seat = next((seat for seat, hand in enumerate(moral.now.hands) if card in hand), None)
    return str(card) if seat is None else f"{SEAT_NAMES[seat]}'s {card}" if seat else f"your {card}"


def _filled(text: str, point: Point, moral: Moral, **more: str) -> str:
    seat, cards, victim = point.seat, point.cards, moral.goal.victim
    name = SEAT_NAMES[seat] if seat else "you"
    who = name if moral.now.is_open or not seat else "they"
    holder = SEAT_NAMES[victim] if victim else "you"
    mine = f"{holder}'s {moral.pivot}" if victim else f"your {moral.pivot}"
    is_choice = seat != 0  # the winning side's play is a choice, and not forced
    words: dict[str, object] = {
        "name": name,
        "who": who,
        "someone": "someone" if who == "they" else who,
        "whose": {"you": "your", "they": "their"}.get(who, f"{who}'s"),
        "can": "can " * is_choice,
        "s": "" if is_choice or who in ("you", "they") else "s",
        "are": "is" if seat else "are",
        "beats": "can beat" if is_choice else "beats",
        "holder": holder,
        "pivot": moral.pivot,
        "or_beat": "beat it, or " * bool(point.number),
        "mine": mine,
        "following": ", having to follow suit" * bool(point.number),
        "tempting": moral.tempting,
        "cards": listed(cards),
        "any": listed(cards, "or"),
        "win": "trump" if point.number else "win",
        "not_all": " (drawing them all fails)" * bool(point.number),
        "rest": listed(cards[1:]),
        "beater": f"{name} has to beat it" if seat else "you can",
        "danger": "a trump cannot be thrown away, so lose it"
        if moral.key and moral.now.hand.of(moral.now.trump) == moral.key
        else f"{moral.key and moral.key[0].suit.plural} are your danger, so lose one",
        "key_suit": moral.key and moral.key[0].suit.singular,
    }
    is_over = moral.pivot.of(moral.now.trump)
    words["ruff"] = f"overtrump {mine} when one is led" if is_over else f"trump {mine}"
    if cards:
        first, *others = cards
        suit = first.suit.singular
        words |= {
            "card": first,
            "other": cards[-1],
            "owned": _owned(cards[:2][-1], moral),
            "suit": suit,
            "beat": "beat" if cards[-1].suit is first.suit else "trump",
            "unguarded": f"spend one of the low {suit}s that guard {moral.pivot}"
            if others
            else f"duck with {first} and have no low {suit} left",
            "drawn": f"their trumps, {listed(cards)}" if others else f"{words['whose']} {first}",
            "rest_of_suit": f"the other {counted(len(cards), suit)} may all"
            if others
            else f"the only other {suit}, {first}, may",
        }
    return text.format_map(words | more)
