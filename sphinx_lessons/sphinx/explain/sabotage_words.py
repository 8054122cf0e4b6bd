"""The sentences that say how a card wrecks an opponent's bid."""

from sphinx_lessons.phrases import number_word
from sphinx_lessons.sphinx.explain.cause_words import Said
from sphinx_lessons.sphinx.explain.causes import Scene, Wreck
from sphinx_lessons.sphinx.explain.lies import LieKind
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import below
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

_HOW = {
    Wreck.LEAVES_TRICK: "Leave {name} this trick, for one too many; {rival} would {instead}",
    Wreck.DISARMS_OTHER: "Draw trumps. Then when you give {name} {gift}, {other} cannot come to "
    "the rescue by trumping",
    Wreck.LEADS_TO_VICTIM: "{first}lead {exit} later, when {name} {cornered}",
    Wreck.DUCKS_LATER: "Keep {rival} to duck under {name}'s {suit} later, for one too many",
    Wreck.KEEPS_CHOICE: "Lose this trick, and keep {rival}: later you can duck the ones that "
    "{name} tries to give away",
    Wreck.DENIES_THROW: "{out_of_suit}, so {rival} would let {name} throw a danger card away",
    Wreck.LEAVES_THE_END: "Take your own tricks first, and leave {name} the last ones, which are "
    "the hardest to duck",
    Wreck.DENIES_RUFF: "{out_of_suit}, so {rival} would give {name} a trick by trumping{drawn}",
    Wreck.TAKES_TRICK: "{win} this trick yourself: {rival} would {hand} it to {name}",
    Wreck.AVOIDS_GIFT: "{rival} would {hand} this trick to {name}, but {card} may go to {other}",
    Wreck.GIVES_TO_OTHER: "Lose {card} now, while {other} can take it: later it would give {name} "
    "a trick",
    Wreck.DRAWS_TRUMP: "Leading trumps makes {name} spend one that could otherwise trump a trick",
    Wreck.WINS_LATER: "Keep {rival}, so that you can choose your trick later, and take one that "
    "{name} is counting on",
    Wreck.KEEPS_STOPPER: "Keep {rival}, which can stop a {suit} trick that {name} is counting on",
    Wreck.SHUNS_SUIT: "{shun}, as {name} may be waiting for a {suit} trick",
}
_PUSHES = (Kind.PUSHES_NOW, Kind.PUSHES_LATER)
_OPENINGS = {
    1: "It risks your bid, but wrecking {}'s pays more.",
    0: "It costs your bid nothing, and attacks {}'s.",
    -1: "It helps your bid, and attacks {}'s.",
}


def sabotage_sentences(merit: Reason) -> list[Said]:
    scene, name = merit.scene, SEAT_NAMES[merit.seat]
    assert scene
    opening = _OPENINGS[scene.own_risk].format(name)
    if scene.is_safe and not scene.own_risk:
        opening = f"Your bid is nearly safe either way, so attack {name}'s."
    reading = _reading(name, scene, is_pushed=merit.kind in _PUSHES)
    return [Said(opening), reading, Said(wreck_words(merit))]


def wreck_words(merit: Reason) -> str:
    """How the card does it."""
    scene, seat = merit.scene, merit.seat
    assert scene
    view, name = scene.view, SEAT_NAMES[seat]
    other, suit = SEAT_NAMES[sum(view.opponents) - seat], suit_noun(scene.rival.suit, view.trump)
    instead = f"be trumped by {other}" if scene.is_rival_trumped else f"let {other} have it"
    led = view.trick.led or scene.rival.suit
    fails = "go over" if merit.kind in _PUSHES else "fall short"
    how = _HOW[scene.wreck] if scene.wreck else f"After {{card}}, {{name}} is likelier to {fails}"
    can_duck = scene.exit and below(view, scene.exit)
    how = how.format(
        name=name,
        other=other,
        instead="win it" if scene.rival_wins_now else instead,
        exit=scene.exit,
        cornered="has fewer cards to duck with" if can_duck else "may have to win it",
        win="Win" if scene.win_chance >= 0.7 else "Try to win",
        gift=scene.exit or "a trick",
        out_of_suit=f"{name} {'has' if led in view.voids[seat] else 'may have'} no {led.plural}",
        drawn=". Draw that trump instead" * (scene.card.suit is view.trump),
        first="Win now, and " if scene.wins_now else f"Keep {scene.rival}, and ",
        hand="hand" if len(view.trick.cards) == 2 else "probably hand",
        shun=f"Keep your {suit}s" if view.trick.cards else f"Do not lead {suit}s",
        card=scene.card,
        rival=scene.rival,
        suit=suit,
    )
    return f"{how}."


def _reading(name: str, scene: Scene, is_pushed: bool) -> Said:
    """What the victim's bid is taken to be."""
    lie = scene.ground and scene.ground.lie
    is_likely = lie and lie.share >= 0.55
    opening = f"{name} probably" if is_likely else f"Suppose that {name}"
    if lie and lie.kind is LieKind.WANTS_MORE:
        return Said(f"{opening} needs more tricks.", 8)
    tricks = lie.tricks if lie else scene.victim_needs
    if not tricks:
        return Said(f"{opening} wants no more tricks.", 8)
    needs = f"{opening} needs {number_word(tricks)} more"
    in_hand = f", and holds {'the winners' if tricks > 1 else 'a winner'}" * is_pushed
    return Said(f"{needs}{in_hand}.", 8, briefer=(f"{needs}.",))
