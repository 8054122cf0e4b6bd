"""How one card wrecks an opponent's bid where another does not."""

from dataclasses import replace

import numpy as np

from sphinx_lessons import cards
from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.coach.tallying import just_enough
from sphinx_lessons.sphinx.explain.causes import Scene, Wreck
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above, can_be_trumped_by
from sphinx_lessons.sphinx.explain.tally import Tally
from sphinx_lessons.sphinx.simulation.masks import Flags, trump_number

_MOSTLY = 0.4  # Of the layouts on which the lines part.
_VAGUE = (
    Wreck.WINS_LATER,
    Wreck.KEEPS_CHOICE,
    Wreck.SHUNS_SUIT,
    Wreck.TAKES_MORE,
    Wreck.GIVES_TO_OTHER,
)


def sabotage_in(contrast: Contrast, scene: Scene, seat: int) -> Reason:
    good, bad = (line.excess[:, seat] for line in (contrast.good, contrast.bad))
    share = contrast.good.share
    is_pushed = share(good > 0) - share(bad > 0) > share(good < 0) - share(bad < 0)
    wreck = (_pushing if is_pushed else _starving)(contrast, scene, seat)
    if _leads_trump(scene) and wreck in (None, *_VAGUE):
        wreck = Wreck.TAKES_THEIR_CHOICE
    wreck = wreck or _by_a_later_card(contrast, scene, seat, is_pushed)
    is_now = wreck in (Wreck.LEAVES_TRICK, Wreck.DENIES_RUFF, Wreck.TAKES_TRICK, Wreck.AVOIDS_GIFT)
    now, later = (
        (Kind.PUSHES_NOW, Kind.PUSHES_LATER)
        if is_pushed
        else (Kind.STARVES_NOW, Kind.STARVES_LATER)
    )
    needs = contrast.good.layouts.bids[:, seat] - scene.view.tricks_won[seat]
    spent = None if scene.win_chance >= 0.5 else scene.card
    scene = replace(
        scene,
        wreck=wreck,
        exit=_led_to(contrast, seat, after_worse=wreck is Wreck.SPARES_A_LEAD),
        tally=_without(just_enough(contrast, None), spent),
        victim_wants=contrast.good.share(needs > 0),
        victim_needs=contrast.usual(np.maximum(needs, 0)),
    )
    return Reason(now if is_now else later, seat, Cards([scene.card]), 0, scene.rival, scene)


def _without(tally: Tally | None, spent: Card | None) -> Tally:
    return tally if tally and spent not in tally.cards else Tally()


def _mostly(contrast: Contrast, happens: Flags) -> bool:
    return contrast.good.share(happens, contrast.partings) >= _MOSTLY


def _ruffs(line: Outcomes, seat: int) -> Flags:
    """For each trick, whether the seat won it by trumping."""
    suits, trump = line.cards // 9, trump_number(line.view.trump)
    ruffs: Flags = (line.winners == seat) & (suits[:, :, 0] != trump) & (suits == trump).any(axis=2)
    return ruffs


def _led_to(contrast: Contrast, seat: int, *, after_worse: bool = False) -> Card | None:
    """The card that the player most often leads later, for the seat to win."""
    line, shares = contrast.bad if after_worse else contrast.good, {}
    for card in line.hand.without(cards.parse(line.move)):
        fate = line.fate(card)
        is_theirs = line.winners[np.arange(len(fate.trick)), fate.trick] == seat
        can_lose = above(line.view, card) or card.suit in line.view.voids[seat]
        shares[card] = line.share(fate.is_led & is_theirs, contrast.partings) * bool(can_lose)
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best] >= _MOSTLY else None


def _leads_trump(scene: Scene) -> bool:
    """Whether the better card does, and the worse does not."""
    view = scene.view
    is_new = scene.card.suit is view.trump is not scene.rival.suit
    return is_new and not view.trick.cards and bool(view.rivals.of(view.trump))


def _draws_a_trump(contrast: Contrast, scene: Scene, seat: int) -> bool:
    """Whether the card is a lead of trumps that leaves the seat one fewer to trump with."""
    fewer, more = (_ruffs(line, seat).sum(axis=1) for line in (contrast.good, contrast.bad))
    return _leads_trump(scene) and _mostly(contrast, more > fewer)


def _pushing(contrast: Contrast, scene: Scene, seat: int) -> Wreck | None:
    good, bad, view = contrast.good, contrast.bad, scene.view
    other = sum(view.opponents) - seat
    is_void = (view.trick.led or scene.rival.suit) in view.voids[seat]
    lets_throw = _mostly(contrast, _throws_now(bad, seat) & ~_throws_now(good, seat))
    if (
        is_void
        and (lets_throw or not view.trick.cards)
        and scene.card.suit not in view.voids[seat]
        and not _leads_trump(scene)
    ):
        return Wreck.DENIES_THROW
    if _mostly(contrast, (good.winners[:, 0] == seat) & (bad.winners[:, 0] != seat)):
        return Wreck.LEAVES_TRICK
    led = _led_to(contrast, seat)
    if led and led.suit in view.voids[other] and _draws_a_trump(contrast, scene, other):
        return Wreck.DISARMS_OTHER
    fate = good.fate(scene.rival)
    goes_to_victim = good.winners[np.arange(len(fate.trick)), fate.trick] == seat
    if led == scene.rival or (led and scene.wins_now and not scene.rival_wins_now):
        return Wreck.LEADS_TO_VICTIM
    is_alone = above(view, scene.rival) and not good.equals(scene.rival)[1:]
    if is_alone and _mostly(contrast, goes_to_victim & fate.on(scene.rival.suit)):
        return Wreck.DUCKS_LATER
    if scene.rival_wins_now and not scene.wins_now:
        return Wreck.KEEPS_CHOICE
    if lets_throw and (is_void or not _leads_trump(scene)):
        return Wreck.DENIES_THROW
    if scene.wins_now and not scene.rival_wins_now:
        return Wreck.LEAVES_THE_END
    return Wreck.WINS_LATER if _mostly(contrast, good.wins(scene.rival)) else None


def _by_a_later_card(contrast: Contrast, scene: Scene, seat: int, is_pushed: bool) -> Wreck | None:
    """Where this trick tells nothing: what is led, or kept, after it."""
    view, led = scene.view, _led_to(contrast, seat)
    is_wasted = view.trick.led is not scene.rival.suit and not view.trick.would_lead(scene.rival)
    if is_wasted and scene.rival.suit is view.trump:
        return Wreck.SAVES_TRUMP
    if is_pushed and led and led.suit is scene.rival.suit:
        return Wreck.LEADS_TO_VICTIM
    if not is_pushed and _led_to(contrast, seat, after_worse=True) not in (None, led):
        return Wreck.SPARES_A_LEAD
    is_higher = scene.rival.suit is scene.card.suit and scene.rival > scene.card
    if is_higher and scene.beside(scene.card):
        return Wreck.KEEPS_BOTH_WAYS
    return None if above(view, scene.rival) else Wreck.KEEPS_BID_OPEN


def _throws_now(line: Outcomes, seat: int) -> Flags:
    """Whether the seat throws a card away on this trick."""
    suits, turn = line.cards[:, 0] // 9, (seat - line.view.trick.leader) % 3
    thrown = suits[:, turn]
    throws: Flags = (thrown != suits[:, 0]) & (thrown != trump_number(line.view.trump))
    return throws


def _starving(contrast: Contrast, scene: Scene, seat: int) -> Wreck | None:
    good, bad = contrast.good, contrast.bad
    is_ruffed = _mostly(contrast, _ruffs(bad, seat)[:, 0] & ~_ruffs(good, seat)[:, 0])
    if is_ruffed and scene.card.suit is not scene.rival.suit and not scene.view.trick.cards:
        return Wreck.DENIES_RUFF
    if _mostly(contrast, (bad.winners[:, 0] == seat) & (good.winners[:, 0] != seat)):
        is_a_try = scene.view.trick.cards and scene.view.trick.would_lead(scene.card)
        if scene.wins_now or is_a_try:
            return Wreck.TAKES_TRICK
        if not scene.view.trick.cards:
            return Wreck.AVOIDS_GIFT
    view, card, rival = scene.view, scene.card, scene.rival
    is_dearer = card.suit is rival.suit and above(view, card) < above(view, rival)
    can_follow = card.suit not in view.voids[seat]
    is_to_play = can_follow and not view.trick.has_played(seat) and view.trick.would_lead(card)
    if is_dearer and is_to_play and _mostly(contrast, bad.winners[:, 0] == seat):
        return Wreck.DENIES_CHEAP_TRICK
    goes_later = bad.winners[np.arange(len(bad.winners)), bad.fate(scene.card).trick] == seat
    is_gift = not scene.wins_now and (bool(scene.view.trick.cards) or scene.goes_to != seat)
    is_gift &= can_follow or seat in can_be_trumped_by(view, card.suit)
    is_led = bad.fate(scene.card).is_led & (scene.card.suit is not scene.view.trump)
    if is_gift and _mostly(contrast, goes_later & (is_led | (not scene.rival_wins_now))):
        return Wreck.GIVES_TO_OTHER
    if _draws_a_trump(contrast, scene, seat):
        return Wreck.DRAWS_TRUMP
    if view.trick.cards and scene.rival_wins_now and scene.goes_to not in (view.seat, seat):
        return Wreck.STAYS_OFF_LEAD
    if _mostly(contrast, good.wins(scene.rival)) and not (scene.wins_now and scene.rival_wins_now):
        return Wreck.WINS_LATER
    fewer, more = (
        ((line.winners == seat) & (line.cards[:, :, 0] // 9 == scene.rival.suit.value)).sum(axis=1)
        for line in (good, bad)
    )
    if scene.rival.suit is scene.card.suit:
        can_hold = scene.rival.suit not in scene.view.voids[seat]
        is_stopper = scene.rival > scene.card and can_hold and scene.rival_wins_later
        return Wreck.KEEPS_STOPPER if is_stopper else None
    if _mostly(contrast, more > fewer):
        return Wreck.SHUNS_SUIT
    return Wreck.TAKES_MORE if scene.wins_now and not scene.rival_wins_now else None
