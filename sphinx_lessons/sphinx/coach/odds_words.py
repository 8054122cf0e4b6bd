"""The figures that end an explanation: a move's chance and points, alone or beside another's."""

from sphinx_lessons.cards import Card
from sphinx_lessons.phrases import listed
from sphinx_lessons.seeding import float_sum
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.option import HOPELESS, Option
from sphinx_lessons.sphinx.coach.study import Study
from sphinx_lessons.sphinx.explain.cause_words import FIRST, Said
from sphinx_lessons.sphinx.explain.reasons import Reason, ReasonKind
from sphinx_lessons.sphinx.explain.vocabulary import about_points, gap_in_points, with_verb
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

_A_NOTCH = 0.08  # Two chances that are nearer than this differ in words only by their rounding.
_SPOILS = 0.12  # In the chance of an opponent's bid.
_WORTH_ADDING, _NARROW = 0.8, 1.5  # points


def _claim(option: Option) -> str:
    if not isinstance(option.move, Card):
        fate = ", which cannot be made" if option.impossible else f" and makes it {option.odds}"
        return f"{option.move} bids {option.bid}{fate}"
    if option.chance < HOPELESS:
        return f"{option.move} {'gives up' if option.impossible else 'almost never makes'} your bid"
    return f"{option.move} makes your bid {option.odds}"


def verdict_on(study: Study, option: Option) -> str:
    if not option.impossible:
        proof = Reason(ReasonKind.PROVED) if option.certain and study.view.is_bidding else None
        return joined(f"{_claim(option)}, for {about_points(option.points)}.", proof)
    if study.view.is_bidding:
        best = study.options[0]
        also = ", and nor can any other that this hand spells" if best.impossible else ""
        return f"{_claim(option)}{also}. Its tricks are worth {about_points(option.points)}."
    if not all(other.impossible for other in study.options):
        return f"{_claim(option)}, for {about_points(option.points)}."
    return f"{option.move} will do."


def other_bids(study: Study, option: Option) -> str:
    bids = sorted({each.bid for each in study.options if each.as_good} - {option.bid})
    return f"A bid of {listed(bids, 'or')} can be about as good." if bids else ""


def equals_of(study: Study, option: Option, rival: Option) -> str:
    equals = [each.move for each in study.options if each.as_good and each not in (option, rival)]
    return f"{with_verb(equals)} about as good as {option.move}." if equals else ""


def comparison(contrast: Contrast) -> str:
    (better, worse), gap = contrast.figures, contrast.points_ahead
    more = f"{gap_in_points(gap)} more"
    if not isinstance(better.move, Card):
        fate = "wins more" if better.impossible else f"makes it {better.odds}"
        return f"{_claim(worse)}. {better.move} bids {better.bid} and {fate}, for {more}."
    if contrast.is_close:
        return f"{_claim(better)}, and there is a point or less between them."
    if max(better.chance, worse.chance) < HOPELESS:
        return f"{better.move} scores {more} than {worse.move}."
    if better.certain and not worse.certain and worse.chance > 1 - HOPELESS and gap < 1.5:
        return f"{_claim(better)}, while {worse.move} is not proved to."
    if contrast.is_gamble and better.odds != worse.odds:
        return f"{_claim(better)} and {worse.move} {worse.odds}, yet {better.move} is worth {more}."
    if better.odds == worse.odds or contrast.lead < _A_NOTCH:
        close = "It is close. " * (gap < _NARROW)
        return f"{close}{_claim(better)}, and is worth {more} than {worse.move}."
    return f"{_claim(better)}; {worse.move} {worse.odds}."


def side_effect(contrast: Contrast) -> Said:
    """Where a card that is better for the bid owes much of its worth to what it does to another."""
    is_large = contrast.by_sharing >= max(_WORTH_ADDING, contrast.points_ahead / 3)
    victim = contrast.victim if contrast.harm in ("over", "short") and is_large else None
    if victim is None or float_sum(contrast.upsets(victim)) < _SPOILS:
        return Said("", 0)
    move, bid = contrast.better.move, f"{SEAT_NAMES[victim]}'s bid"
    if contrast.by_sharing >= contrast.points_ahead / 2:
        return Said(f"Above all, {move} spoils {bid} more often.", FIRST)
    return Said(f"{move} also spoils {bid} more often, for a bigger bonus.", 1)


def joined(*sentences: object) -> str:
    return " ".join(str(each) for each in sentences if each)
