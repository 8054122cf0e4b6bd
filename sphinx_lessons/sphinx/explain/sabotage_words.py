"""The sentences that say how a card wrecks an opponent's bid."""

from sphinx_lessons.cards import JACK
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.sphinx.explain.cause_words import Said, higher_than, shown_out, what_beats
from sphinx_lessons.sphinx.explain.causes import End, Scene, Wreck
from sphinx_lessons.sphinx.explain.clues import WANTING_MORE, latest_sign
from sphinx_lessons.sphinx.explain.evidence_words import seen_short
from sphinx_lessons.sphinx.explain.merit_wording import MOSTLY
from sphinx_lessons.sphinx.explain.need_words import count_of
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above, below
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

_PUSHES = (Kind.PUSHES_NOW, Kind.PUSHES_LATER)
_SHEDS = (Kind.THREW_AWAY, Kind.DUCKED)  # which tell nothing, if the card is a small one
_SIGNS = {
    Kind.LED_HIGH: "led {}",
    Kind.OVERTOOK: "overtook with {}",
    Kind.TRUMPED: "chose to trump",
    Kind.LED_LOW: "led low",
    Kind.DUCKED: "ducked with {}",
    Kind.THREW_AWAY: "threw {} away",
}


def sabotage_sentences(merit: Reason) -> list[Said]:
    scene, name = merit.scene, SEAT_NAMES[merit.seat]
    assert scene
    opening = f"It costs your own bid little or nothing, and attacks {name}'s."
    if scene.is_gamble:
        opening = f"It risks your bid, but wrecking {name}'s pays more."
    elif scene.is_safe:
        opening = f"{_why_safe(scene)}, so attack {name}'s bid."
    elif scene.is_safer:
        opening = f"It helps your own bid, and attacks {name}'s."
    reading = _reading(merit.seat, scene, is_pushed=merit.kind in _PUSHES)
    briefer = f"Your bid is safe enough, so attack {name}'s." if scene.is_safe else ""
    briefs = (briefer, f"Attack {name}'s bid.")
    said = [Said(opening, 9, briefer=briefs), reading, Said(wreck_words(merit), 10)]
    other = sum(scene.view.opponents) - merit.seat
    if scene.wreck is Wreck.GIVES_TO_OTHER and scene.rival_wins_now and scene.goes_to == other:
        said.append(Said(f"So lose it now, on a trick that goes to {SEAT_NAMES[other]}.", 6))
    return [*said, Said(f"If {name} misses, your share of the bonus grows.", 5)]


def _why_safe(scene: Scene) -> str:
    can_wait = scene.rival_wins_now and not scene.wins_now
    if scene.tally.cards:
        return f"{count_of(scene)}{', and can wait' * can_wait}"
    if can_wait and scene.view.tricks_needed:
        return f"You can win your {'tricks' if scene.view.tricks_needed > 1 else 'trick'} later"
    return "You should make your bid either way"


def wreck_words(merit: Reason) -> str:
    """How the card does it."""
    assert merit.scene
    ways = _either_way, _pushing if merit.kind in _PUSHES else _starving
    if how := next(filter(None, (way(merit.scene, merit.seat) for way in ways)), None):
        return f"{how}."
    fails = "go over" if merit.kind in _PUSHES else "fall short"
    return f"After {merit.scene.card}, {SEAT_NAMES[merit.seat]} is likelier to {fails}."


def _pushing(scene: Scene, seat: int) -> str | None:
    name, other = _names(scene, seat)
    card, rival, led = scene.card, scene.rival, scene.exit
    too_many = "one too many"
    match scene.wreck:
        case Wreck.LEAVES_TRICK if scene.view.trick.cards and scene.view.trick.would_lead(card):
            beats = what_beats(scene.view, card)
            return f"{name} may beat {card} with {beats}, and take {too_many}"
        case Wreck.LEAVES_TRICK if card.suit is scene.view.trump and not scene.view.trick.cards:
            return f"Lead a trump, and {name} may have to win it, instead of losing a trump later"
        case Wreck.LEAVES_TRICK if not (scene.view.trick.cards or scene.rival_wins_now):
            return f"{_who_takes(scene, seat)}: that may be {too_many}"
        case Wreck.LEAVES_TRICK:
            goes = f"be trumped by {other}" if scene.is_rival_trumped else f"let {other} have it"
            instead = (
                f"would take it off {name}'s hands" if scene.rival_wins_now else f"might {goes}"
            )
            if not scene.view.trick.cards:
                return f"{name} may have to beat {card}, and take {too_many}"
            return f"Let {name} win this one, which may be {too_many}. {rival} {instead}"
        case Wreck.DISARMS_OTHER:
            rescue = f"{other} cannot come to the rescue by trumping"
            return f"Draw trumps. Then when you give {name} {led or 'a trick'}, {rescue}"
        case Wreck.LEADS_TO_VICTIM if scene.wins_now:
            is_drawing = card.suit is scene.view.trump and not scene.view.trick.cards
            first = "Draw trumps first" if is_drawing else "Win this one"
            return f"{first}, then lead {led}: {_cornered(scene, seat)}"
        case Wreck.LEADS_TO_VICTIM if led != rival:
            suits = f"{suit_noun(rival.suit, scene.view.trump)}s"
            return f"Keep both {rival} and {led}: low {suits} let you hand {name} the lead"
        case Wreck.LEADS_TO_VICTIM:
            return f"Keep {led} to lead later: {_cornered(scene, seat)}"
        case Wreck.DUCKS_LATER:
            theirs = f"{name}'s {suit_noun(rival.suit, scene.view.trump)}"
            return f"Keep {rival} to duck under {theirs} later, and leave {name} one too many"
        case Wreck.KEEPS_CHOICE:
            return f"Keep {rival} to win with later, and until then leave the tricks to {name}"
        case Wreck.WINS_LATER:
            lose = f"you can lose your other cards to {name}"
            return f"Keep {rival} for a trick of your own: then {lose}"
        case Wreck.DENIES_THROW:
            return f"{_out_of_suit(scene, seat)}, so {rival} would let {name} throw a danger away"
        case Wreck.LEAVES_THE_END:
            last = "the last ones, which are the hardest to duck"
            return f"Take your own tricks first, and leave {name} {last}"
    return None


def _starving(scene: Scene, seat: int) -> str | None:
    (name, other), view = _names(scene, seat), scene.view
    card, rival, suit = scene.card, scene.rival, suit_noun(scene.rival.suit, view.trump)
    match scene.wreck:
        case Wreck.SPARES_A_LEAD if scene.wins_now and scene.rival_end is End.LED_AND_BEATEN:
            late = f"Win later, and you may have to lead {scene.exit} to {name}"
            return f"Win now, then give {other} the lead with {rival}. {late}"
        case Wreck.DENIES_CHEAP_TRICK:
            cheaply = f"after {rival}, {name} may win cheaply, and keep a high card for another"
            return f"It takes {what_beats(view, card)} to beat {card}: {cheaply}"
        case Wreck.DENIES_RUFF:
            drawn = ". Draw that trump instead" * (card.suit is view.trump)
            return f"{_out_of_suit(scene, seat)}, and so may trump {rival}{drawn}"
        case Wreck.TAKES_TRICK:
            hand = f"hand it to {name}" if view.trick.has_played(seat) else f"let {name} win it"
            win = "Win" if scene.win_chance >= MOSTLY else "Try to win"
            would = "would" if view.trick.cards[1:] else "may"
            return f"{win} this trick yourself: {rival} {would} {hand}"
        case Wreck.AVOIDS_GIFT:
            return _who_takes(scene, sum(view.opponents) - seat)
        case Wreck.GIVES_TO_OTHER if view.trick.cards and scene.rival_wins_now:
            takes = "trump" if card.suit in view.voids[seat] else "win"
            is_last = view.hand.without([*view.hand.of(view.trump)]) == (card,)
            lead = card if is_last else f"a {suit_noun(card.suit, view.trump)}"
            must = "may have to" if view.tricks_left > 2 else "must"
            leave = f"Leave this one to {other}. " * (scene.goes_to not in (view.seat, seat))
            return f"{leave}Win now, and you {must} lead {lead}, which {name} may {takes}"
        case Wreck.GIVES_TO_OTHER:
            while_ = f", before {other} throws high ones away" * (not view.trick.cards)
            return f"Lose {card} now{while_}: later it may give {name} a trick"
        case Wreck.DRAWS_TRUMP:
            return f"Leading trumps makes {name} spend one that could otherwise win a trick"
        case Wreck.SPARES_A_LEAD:
            return f"After {rival}, you may have to lead {scene.exit}, which {name} can win"
        case Wreck.WINS_LATER:
            return f"Kept, {rival} may take a later trick that {name} is counting on"
        case Wreck.KEEPS_STOPPER:
            between = higher_than(view, card).without(higher_than(view, rival))[-2:]
            theirs = f"{listed(between, 'or')}, which {name} may hold"
            return f"Keep {rival} for a later {suit} trick, to beat {theirs}"
        case Wreck.SHUNS_SUIT if not above(view, rival):
            return f"Keep {rival}: once it has gone, {name} may make a {suit} trick"
        case Wreck.SHUNS_SUIT:
            shun = f"Keep your {suit}s" if view.trick.cards else f"Do not lead {suit}s"
            return f"{shun}, as {name} may be waiting for a {suit} trick"
        case Wreck.TAKES_MORE if scene.win_chance >= MOSTLY:
            return f"Win this one, and there is one trick fewer left for {name}"
    return None


def _either_way(scene: Scene, seat: int) -> str | None:
    name, rival = SEAT_NAMES[seat], scene.rival
    match scene.wreck:
        case Wreck.TAKES_THEIR_CHOICE if scene.view.trump in scene.view.voids[seat]:
            other = _names(scene, seat)[1]
            return f"Draw {other}'s trumps, and {other} can no longer steer tricks to suit {name}"
        case Wreck.TAKES_THEIR_CHOICE:
            return f"Draw trumps, and {name} can no longer choose later whether to trump a trick"
        case Wreck.KEEPS_BOTH_WAYS:
            noun, low = suit_noun(rival.suit, scene.view.trump), scene.beside(scene.card)[0]
            return f"With {rival} and {low} left, you choose whether {name} wins the next {noun}"
        case Wreck.STAYS_OFF_LEAD:
            return f"Stay off lead: win this one, and you may have to lead to {name}"
        case Wreck.KEEPS_BID_OPEN:
            choose = f"you can choose which tricks to take, and which to leave to {name}"
            return f"While you hold {rival}, {choose}"
        case Wreck.SAVES_TRUMP:
            later = f"kept, it lets you take a later trick from {name}, or leave it"
            return f"{rival} cannot win this trick: {later}"
    return None


def _names(scene: Scene, seat: int) -> tuple[str, str]:
    """Of the victim, and of the other opponent."""
    return SEAT_NAMES[seat], SEAT_NAMES[sum(scene.view.opponents) - seat]


def _who_takes(scene: Scene, seat: int) -> str:
    """Why the better lead goes to this seat, where the worse one goes to the other."""
    (name, other), view, card, rival = _names(scene, seat), scene.view, scene.card, scene.rival
    suit, rival_suit = (suit_noun(each.suit, view.trump) for each in (card, rival))
    if card.suit is rival.suit:
        instead = f"{other} may {'trump' if scene.is_rival_trumped else 'beat'} {rival}"
        if card.suit in view.voids[seat]:
            return f"{instead}, but is less likely to beat {card}, and then {name} may trump"
        return f"{name} may beat {card}, while {instead}"
    if void := shown_out(view, card.suit, [sum(view.opponents) - seat]):
        return f"{void}, so a {suit} should go to {name}"
    short = seen_short(view, sum(view.opponents) - seat, card.suit)
    if short and not seen_short(view, sum(view.opponents) - seat, rival.suit):
        return f"{short}, so a {suit} should go to {name}"
    if (short := seen_short(view, seat, rival.suit)) and not seen_short(view, seat, card.suit):
        return f"{short}, so lead a {suit} for {name} to take"
    return f"A {suit} is likelier than a {rival_suit} to go to {name}, and not to {other}"


def _out_of_suit(scene: Scene, seat: int) -> str:
    led = scene.view.trick.led or scene.rival.suit
    has = "has" if led in scene.view.voids[seat] else "may have"
    return f"{SEAT_NAMES[seat]} {has} no {led.plural}"


def _cornered(scene: Scene, seat: int) -> str:
    """How the victim comes to take the trick that is led to them."""
    view, led, name = scene.view, scene.exit, SEAT_NAMES[seat]
    wins = "have to win it"
    if led and not below(view, led) and above(view, led) and led.suit not in view.voids[seat]:
        return f"every {suit_noun(led.suit, view.trump)} out beats it, so {name} may {wins}"
    if led and above(view, led) and led.suit not in view.voids[seat]:
        return f"{name} may have only {what_beats(view, led)}, and {wins}"
    if len(view.rivals.of(view.trump)) >= view.tricks_left:
        return f"{name} may have only trumps left, and {wins}"
    return f"{name} may be left to trump it, and so take one too many"


def _reading(seat: int, scene: Scene, is_pushed: bool) -> Said:
    """What the victim is taken to want, and what the table has seen that suggests it."""
    view, name = scene.view, SEAT_NAMES[seat]
    won, sign = view.tricks_won[seat], latest_sign(view, seat)
    is_hungry = not is_pushed
    share = scene.victim_wants if scene.victim_needs else 1 - scene.victim_wants
    probably = "probably" if share >= 0.55 else "perhaps"
    wants = f"needs {'another' if won else 'a'} trick"
    if is_pushed and scene.victim_needs:
        return Said(f"{name} seems on course, so an extra trick would sink them.", 9)
    if not scene.victim_needs:
        wants = "wants no more tricks"
    bare = f"{name} {probably} {wants}."
    is_idle = sign and sign.kind in _SHEDS and sign.cards[0].rank < JACK
    if sign and not is_idle and (sign.kind in WANTING_MORE) == is_hungry:
        seen = f"{name} {_SIGNS[sign.kind].format(sign.cards[0])}, so {probably} {wants}."
    elif is_hungry == (won < 2) and view.history[1:]:
        tricks = f"{'only ' * is_hungry}{counted(won, 'trick')}" if won else "no trick yet"
        seen = f"With {tricks}, {bare}"
    else:
        seen = bare
    return Said(seen, 9, briefer=(bare,))
