"""What goes wrong after the worse of two cards, and the fact about the others that brings it on."""

from collections.abc import Iterator
from dataclasses import replace

from sphinx_lessons import cards
from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.coach.card_choice import scene_of
from sphinx_lessons.sphinx.coach.card_reasons import card_merit
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.lie_finding import Suspects, ground_for, lies_about, suspects
from sphinx_lessons.sphinx.coach.study import Diagnosis
from sphinx_lessons.sphinx.explain.causes import End, Ground, Scene
from sphinx_lessons.sphinx.explain.lies import Lie, LieKind
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above, can_be_trumped_by, is_high
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import Flags

_SPARES = 0.15  # Even with the right bid, much else has to go right.
_SOMETIMES, _DECIDES = 0.12, 0.3


def diagnose_card(contrast: Contrast) -> Diagnosis:
    scene = scene_of(contrast)
    fault = _fault(contrast, scene) if contrast.harm else None
    return Diagnosis(contrast, card_merit(contrast, scene), fault)


def suspects_in(diagnosis: Diagnosis) -> Suspects:
    contrast, merit, fault, _ = diagnosis
    risk = fault.scene.ground if fault and fault.scene else None
    grounds = risk, _hope(contrast, merit.scene) if merit and merit.scene else None
    in_question = *cards.parse(contrast.good.move), *cards.parse(contrast.bad.move), contrast.pivot
    return suspects(contrast, filter(None, grounds), filter(None, in_question))


def _fault(contrast: Contrast, scene: Scene) -> Reason:
    view, bad, pivot, victim = scene.view, contrast.bad, scene.pivot, contrast.victim
    is_over = contrast.harm == "over"
    if contrast.harm == "spares" and victim is not None:
        ground = ground_for(contrast, contrast.partings, _bids(view, victim), _SPARES)
        scene = replace(scene, ground=ground)
        share = bad.share(bad.excess[:, victim] == 0)
        return Reason(Kind.SPARES, victim, Cards(), share, scene.rival, scene)
    if pivot is None:
        kind, fails = (Kind.OVERSHOOTS, bad.over) if is_over else (Kind.FALLS_SHORT, bad.short)
        return Reason(kind, view.seat, Cards(), bad.share(fails), scene.rival, scene)
    # A trick that is won by mistake, or lost, is the place to start, whichever card pays for it.
    wins_now = [
        bad.share(each.tricks_taken[:, 0], contrast.partings) for each in (bad, contrast.good)
    ]
    is_riskier = (
        wins_now[0] >= max(wins_now[1] + 0.1, _DECIDES)
        and bad.takes(scene.rival) > scene.win_chance
    )
    if is_over and is_riskier and not view.tricks_needed:
        pivot = scene.rival
    had_hopes = view.trick.would_lead(scene.rival) and is_high(view, scene.rival)
    is_telling = scene.wins_now or scene.is_rival_trumped or view.trick.cards
    if not (is_over or scene.rival_wins_now) and had_hopes and is_telling:
        pivot = scene.rival
    fault, ground = _fate_of(contrast, replace(scene, pivot=pivot))
    is_settled = fault.kind is Kind.TRUMPED_NOW or (ground and ground.is_decisive)
    if not is_settled and (decider := _decider(contrast, pivot)):
        other, ground = _fate_of(contrast, replace(scene, pivot=decider, is_stand_in=not is_over))
        if ground and ground.is_decisive:
            return other
    return fault


def _decider(contrast: Contrast, pivot: Card) -> Card | None:
    """Where the worse move sometimes gets away with it: the other card that settles whether."""
    bad, sign = contrast.bad, 1 if contrast.harm == "over" else -1
    if bad.share(bad.made) < _SOMETIMES:
        return None
    swings = {
        card: sign * (bad.share(wins, contrast.partings) - bad.share(wins, bad.made))
        for card in bad.hand.without([pivot, *cards.parse(contrast.good.move)])
        for wins in [bad.wins(card)]
    }
    best = max(swings, key=swings.__getitem__, default=None)
    return best if best and swings[best] >= _DECIDES else None


def _fate_of(contrast: Contrast, scene: Scene) -> tuple[Reason, Ground | None]:
    bad, card = contrast.bad, scene.pivot
    assert card
    is_over = contrast.harm == "over"
    end = End(contrast.usual(bad.ends(card), bad.wins(card) == is_over))
    scene = replace(scene, end=end, passing=contrast.usual_passing(bad, card) if is_over else None)
    kind, happens, lies = (_winning if is_over else _losing)(contrast, scene, card)
    ground = ground_for(contrast, happens, lies)
    is_shown = kind is Kind.TRUMPED_NOW and can_be_trumped_by(scene.view, card.suit)
    if ground and is_shown and ground.lie.share < bad.share(happens) / 2:
        ground = None  # The void that the table has seen is the greater risk.
    scene = replace(scene, ground=ground)
    fault = Reason(kind, scene.view.seat, Cards([card]), bad.share(happens), scene.rival, scene)
    return fault, ground


def _to_play(view: View) -> tuple[int, ...]:
    """The opponents who have yet to play to this trick."""
    return view.opponents[: 2 - len(view.trick.cards)]


def _winning(contrast: Contrast, scene: Scene, card: Card) -> tuple[Kind, Flags, Iterator[Lie]]:
    """How a card comes to win a trick too many."""
    view, wins = scene.view, contrast.bad.wins(card)
    if card == scene.rival:
        return Kind.TAKES_UNWANTED_TRICK, wins, _unbeaten(view, card, _to_play(view), is_now=True)
    wins = contrast.bad.wins_in_earnest(card)
    if scene.end is End.WINS_ON_LEAD and card.suit is not view.trump:
        return Kind.LEFT_ON_LEAD, wins, _unbeaten(view, card, view.opponents)
    return Kind.KEEPS_DOUBTFUL, wins, _led_to(view, card)


def _unbeaten(
    view: View, card: Card, seats: tuple[int, ...], is_now: bool = False
) -> Iterator[Lie]:
    led = view.trick.led if is_now and view.trick.led else card.suit
    if led is not card.suit:  # It is a trump, which only a player who cannot follow can beat.
        yield from lies_about(view, LieKind.FOLLOWS, led, seats=seats, of_all=True)
    if above(view, card) or all(card.suit in view.voids[seat] for seat in seats):
        yield from lies_about(view, LieKind.VOID, card.suit, seats=seats, of_all=True)
    yield from lies_about(view, LieKind.CANNOT_BEAT, card, seats=seats, of_all=True)
    if view.trump and card.suit is not view.trump and not above(view, card):
        yield from lies_about(view, LieKind.FOLLOWS, card.suit, seats=seats, of_all=True)
        yield from lies_about(view, LieKind.VOID, view.trump, seats=seats, of_all=True)
    if above(view, card):
        yield from lies_about(view, LieKind.CAN_DUCK, card, seats=seats, of_all=True)
        yield from lies_about(view, LieKind.CAN_DUCK, card, seats=seats)
    if is_now and (above(view, card) or (view.trump and card.suit is not view.trump)):
        beaters = {suit for suit in (card.suit, view.trump) if view.rivals.of(suit)}
        able = [seat for seat in seats if beaters - view.voids[seat]]
        yield from lies_about(view, LieKind.HAS_ENOUGH, seats=able)


def _led_to(view: View, card: Card) -> Iterator[Lie]:
    yield from lies_about(view, LieKind.CANNOT_BEAT, card, of_all=True)
    if card.suit is not view.trump:
        if above(view, card):
            yield from lies_about(view, LieKind.CAN_DUCK, card)
        yield from lies_about(view, LieKind.FOLLOWS, card.suit)
        yield from lies_about(view, LieKind.LONG, card.suit)


def _losing(contrast: Contrast, scene: Scene, card: Card) -> tuple[Kind, Flags, Iterator[Lie]]:
    """How a card comes to miss a trick that is needed."""
    view, ends = scene.view, contrast.bad.ends(card)
    is_now = card == scene.rival
    if is_now and not view.trick.would_lead(card):
        return Kind.WASTES_WINNER, ~contrast.bad.wins(card), iter(())
    seats = _to_play(view) if is_now else view.opponents
    if scene.end is End.TRUMPED:
        kinds = [LieKind.CAN_TRUMP] if is_now else [LieKind.CAN_TRUMP, LieKind.SOON_TRUMPS]
        lies = (lie for kind in kinds for lie in lies_about(view, kind, card.suit, seats=seats))
        return Kind.TRUMPED_NOW if is_now else Kind.RISKS_RUFF, ends == End.TRUMPED.value, lies
    if scene.end is End.THROWN:
        lies = (
            lie
            for kind, of_all in ((LieKind.VOID, True), (LieKind.VOID, False), (LieKind.SHORT, True))
            for lie in lies_about(view, kind, card.suit, of_all=of_all)
        )
        return Kind.STRANDS_WINNER, ends == End.THROWN.value, lies
    if not (above(view, card) or (is_now and view.trick.led not in (None, card.suit))):
        return Kind.FALLS_SHORT, contrast.bad.short, iter(())
    is_beaten = (ends == End.BEATEN.value) | (ends == End.LED_AND_BEATEN.value)
    if is_now and view.trick.led not in (None, card.suit):
        return (
            Kind.BEATEN_NOW,
            is_beaten,
            lies_about(view, LieKind.VOID, view.trick.led, seats=seats),
        )
    kind = Kind.BEATEN_NOW if is_now else Kind.LOSES_WINNER
    return kind, is_beaten, lies_about(view, LieKind.CAN_BEAT, card, seats=seats)


def _bids(view: View, seat: int) -> Iterator[Lie]:
    yield from lies_about(view, LieKind.HAS_ENOUGH, seats=[seat])
    for tricks in range(1, min(view.tricks_left, 4) + 1):
        yield from lies_about(view, LieKind.NEEDS, tricks, seats=[seat])
    yield from lies_about(view, LieKind.WANTS_MORE, seats=[seat])


def _hope(contrast: Contrast, scene: Scene) -> Ground | None:
    """What the better card itself depends on, to lose this trick or to win it."""
    view, card, wins = scene.view, scene.card, contrast.good.tricks_taken[:, 0]
    if contrast.harm == "spares" or not view.trick.would_lead(card):
        return None
    seats = _to_play(view)
    if contrast.usually(wins):
        if contrast.harm == "over":
            return None
        lies = _unbeaten(view, card, seats, is_now=True)
        return ground_for(contrast, wins, (lie for lie in lies if lie.kind is not LieKind.CAN_DUCK))
    kinds: list[tuple[LieKind, Card]] = [(LieKind.CAN_BEAT, card), (LieKind.MUST_BEAT, card)]
    hopes = [lie for kind, about in kinds for lie in lies_about(view, kind, about, seats=seats)]
    if view.trump and card.suit is not view.trump:
        hopes += lies_about(view, LieKind.CAN_TRUMP, card.suit, seats=seats)
    return ground_for(contrast, ~wins, hopes) if contrast.harm == "over" else None
