"""The sentences that say how a card wrecks an opponent's bid."""

from sphinx_lessons.phrases import number_word
from sphinx_lessons.sphinx.explain.cause_words import Said
from sphinx_lessons.sphinx.explain.causes import Ground, Wreck
from sphinx_lessons.sphinx.explain.lies import LieKind
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

_HOW = {
    Wreck.LEAVES_TRICK: "Leave {name} this trick, for one too many; {rival} would {instead}",
    Wreck.DISARMS_OTHER: "Draw trumps, so that {other} cannot trump a trick that {name} "
    "wants to lose",
    Wreck.LEADS_TO_VICTIM: "{first}lead {exit} later, when {name} may have to win it",
    Wreck.DUCKS_LATER: "Keep {rival} to duck under {name}'s {suit} later, for one too many",
    Wreck.KEEPS_CHOICE: "Lose this trick, and keep {rival}: later you can duck the ones that "
    "{name} tries to give away",
    Wreck.DENIES_RUFF: "{out_of_suit}, and could make a small trump on {rival}",
    Wreck.TAKES_TRICK: "Win this trick yourself: {rival} could hand it to {name}",
    Wreck.AVOIDS_GIFT: "{card} should go to {other}, where {rival} could hand the trick to {name}",
    Wreck.DRAWS_TRUMP: "Leading trumps makes {name} spend one that could otherwise trump a trick",
    Wreck.WINS_LATER: "{meanwhile} keep {rival} to take a later one that {name} needs",
}


def sabotage_sentences(merit: Reason) -> list[Said]:
    scene, seat = merit.scene, merit.seat
    assert scene
    name, is_pushed = SEAT_NAMES[seat], merit.kind in (Kind.PUSHES_NOW, Kind.PUSHES_LATER)
    if scene.own_risk > 0:
        opening = f"It risks your bid, but wrecking {name}'s pays more."
    elif scene.own_risk < 0:
        opening = f"It helps your bid, and may wreck {name}'s."
    else:
        opening = f"Your own bid is as likely either way, so attack {name}'s."
    other = SEAT_NAMES[sum(scene.view.opponents) - seat]
    instead = f"be trumped by {other}" if scene.is_rival_trumped else f"let {other} have it"
    instead = "win it" if scene.rival_wins_now else instead
    led = scene.view.trick.led or scene.rival.suit
    is_void = led in scene.view.voids[seat]
    fails = "go over" if is_pushed else "fall short"
    how = _HOW[scene.wreck] if scene.wreck else f"After {{card}}, {{name}} is likelier to {fails}"
    how = how.format(
        name=name,
        other=other,
        instead=instead,
        exit=scene.exit,
        out_of_suit=f"{name} {'has' if is_void else 'may have'} no {led.plural}",
        first="Win now, and " if scene.wins_now else f"Keep {scene.rival}, and ",
        meanwhile=f"Let {other} win this trick, and" if scene.goes_to_other else "Play it now, and",
        card=scene.card,
        rival=scene.rival,
        suit=suit_noun(scene.rival.suit, scene.view.trump),
    )
    return [Said(opening), Said(_reading(name, scene.ground, is_pushed), 8), Said(f"{how}.")]


def _reading(name: str, ground: Ground | None, is_pushed: bool) -> str:
    """What the victim's bid is taken to be."""
    lie = ground and ground.lie
    opening = f"{name} probably" if lie and lie.share >= 0.55 else f"Suppose that {name}"
    if lie and lie.kind is LieKind.HAS_ENOUGH:
        return f"{opening} wants no more tricks."
    if lie and lie.kind is LieKind.NEEDS:
        needs = f"{opening} needs {number_word(lie.tricks)} more"
        held = "that" if lie.tricks == 1 else "those"
        return f"{needs}, and has {held} in hand." if is_pushed else f"{needs}."
    return f"{name} may have winners enough." if is_pushed else f"{name} may need more tricks."
