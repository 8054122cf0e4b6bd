"""The search with the opponents' cards hidden.

The opponents choose their cards from the unseen ones as they play, held only to the suits that
they have shown out of and to there being a deal that fits. Seat 0 can beat that exactly when one
way of playing works in every layout.
"""

from functools import cache

from sphinx_lessons.sphinx.solver.search import (
    NEXT_SEAT,
    PIVOT_SHIFT,
    SIDE_SUITS,
    TRUMPS,
    UNBEATABLE,
    Search,
    Start,
    verdicts,
)
from sphinx_lessons.sphinx.solver.open_order import DUCK, WIN_CHEAPLY, LOW, COVER
from sphinx_lessons.sphinx.solver.suit_tables import EITHER, OWNERS, is_safe, runs, unbeaten


@cache
def follows(suit, seat, best, style, partner_to_play):
    owner = "0" if not seat else EITHER if EITHER in suit else OWNERS[seat]
    under, over = [], []
    for low, high, rest in runs(suit, owner):
        if low < best:
            under.append((rest, best - 1, False))
        if high >= best:
            if partner_to_play and owner == EITHER:
                inner = max(low + 1, best)
                places = [inner] if inner < high else sorted({max(low, best), high})
                over += [(rest, place, True) for place in places]
            else:
                over.append((rest, high, True))
    if style == LOW:
        return (*under, *over)
    if style == WIN_CHEAPLY:
        return (*over, *under)
    if style == DUCK:
        return (*under[::-1], *over[::-1])
    top = suit.rfind("0")
    return (*[m for m in over if m[1] > top], *under, *[m for m in over if m[1] <= top])


@cache
def shown_out(suit, seat):
    return suit.replace(OWNERS[seat], "").replace(EITHER, OWNERS[3 - seat])


@cache
def room(suit):
    return suit.count("1") | suit.count("2") << 8 | suit.count(EITHER) << 16


@cache
def leads(suit, seat, hungry, is_trump):
    found = []
    top, bottom = suit.rfind("0"), suit.find("0")
    for rest, place, _ in follows(suit, seat, 0, LOW, True):
        if not seat:
            if hungry:
                score = -10 - is_trump if place == len(rest) else place
            else:
                score = place
        elif hungry:
            score = (-12 + place + 3 * is_trump if place > top else 5 + place) + 6 * (top < 0)
        elif top < 0:
            score = 8 - place
        elif bottom > place:
            score = -15 - place
        else:
            score = place + 10 * is_safe(suit) - 5
        found.append((score, rest, place))
    return found


@cache
def discards(suit, seat, hungry):
    found = []
    for rest, place, _ in follows(suit, seat, 0, LOW, False):
        above = len(rest) - place
        if hungry:
            score = place - above + (3 if seat and "0" in suit else 0)
        elif seat:
            score = above - place + (3 if "0" in suit else 0)
        else:
            score = above - place + (10 if is_safe(suit) else 0)
        found.append((score, rest, place))
    return found


@cache
def _est(suit):
    return sum(w for c, w in zip(suit[::-1], (0.9, 0.55, 0.25, 0.1)) if c == "0")


class BlindSearch(Search):
    def glance(self, leader: int, left: int) -> int:
        suits = self.suits
        trumps = suits[TRUMPS]
        mine, least = trumps.count("0"), unbeaten(trumps, "0", "123")
        est = least + 0.6 * (mine - least)
        for i in SIDE_SUITS:
            est += _est(suits[i])
        safe = left
        if leader and mine in (0, len(trumps)) and all(is_safe(suits[i]) for i in SIDE_SUITS):
            safe = mine
        pivot = int(est + 1) if self.pivot is None else self.pivot
        return verdicts(self.aim, least, least, least, safe, left, left) | pivot << PIVOT_SHIFT

    def resume(self, start: Start, want: int) -> int:
        suits, left, seat, played, led, ruffed, best, winner = start
        hungry = self.is_hungry(start, want)
        return self.follow(seat, played == 2, led, ruffed, best, winner, left, want, hungry)

    def fits(self, first, second):
        a, b, c, d, e = self.suits
        total = room(a) + room(b) + room(c) + room(d) + room(e)
        one, two, either = total & 255, total >> 8 & 255, total >> 16
        return (
            one + either >= first
            and two + either >= second
            and one + two + either >= first + second
        )

    def lead(self, leader: int, left: int, want: int, hungry: bool) -> int:
        suits = self.suits
        options = [
            (score, led, rest, best)
            for led, suit in enumerate(suits)
            if suit
            for score, rest, best in leads(suit, leader, hungry, led == TRUMPS)
        ]
        options.sort()
        second, got = NEXT_SEAT[leader], 0
        for _, led, rest, best in options:
            before, suits[led] = suits[led], rest
            if not leader or self.fits(left - (leader == 1), left - (leader == 2)):
                result = self.follow(second, False, led, False, best, leader, left, want, hungry)
                if leader:
                    want = result
                else:
                    got |= result
                    want ^= result
            suits[led] = before
            if not want:
                break
        return want if leader else got

    def follow(self, seat, last, led, ruffed, best, winner, left, want, hungry):
        suits = self.suits
        suit = suits[led]
        if hungry:
            style = (
                (WIN_CHEAPLY if not winner else LOW if last or seat == 1 else COVER)
                if seat
                else WIN_CHEAPLY
            )
        else:
            style = DUCK
        partner = seat == 1 and not last
        if ruffed:
            options = [
                (led, rest, True, best, False)
                for rest, _, _ in follows(suit, seat, UNBEATABLE, style, False)
            ]
        else:
            options = [
                (led, rest, False, b, t) for rest, b, t in follows(suit, seat, best, style, partner)
            ]
        if seat or not options:
            scored = [
                (score, place, rest)
                for place in SIDE_SUITS
                if suits[place] and place != led
                for score, rest, _ in discards(suits[place], seat, hungry)
            ]
            scored.sort()
            off = [(place, rest, ruffed, best, False) for _, place, rest in scored]
            ruffs = (
                []
                if led == TRUMPS
                else [
                    (TRUMPS, rest, True, b, t)
                    for rest, b, t in follows(
                        suits[TRUMPS], seat, best if ruffed else 0, style, partner
                    )
                ]
            )
            if hungry:
                options = ruffs + options + off if not seat or not winner else options + off + ruffs
            else:
                options = off + options + ruffs
        got = 0
        out, out_best = suit, 0
        if seat:
            out = shown_out(suit, seat)
            out_best = best if ruffed or len(out) == len(suit) else suit.count("0", 0, best)
        first, second = left - 1, left - (not partner)
        for place, rest, now_ruffed, now_best, takes in options:
            if place != led:
                suits[led] = out
                if seat and not now_ruffed:
                    now_best = out_best
            before, suits[place] = suits[place], rest
            if not seat or self.fits(first, second):
                top = seat if takes else winner
                if not last:
                    result = self.follow(
                        NEXT_SEAT[seat], True, led, now_ruffed, now_best, top, left, want, hungry
                    )
                elif top:
                    result = self.trick(top, left - 1, want)
                else:
                    result = self.trick(0, left - 1, want >> 1) << 1 | want & self.overshoot
                if seat:
                    want = result
                else:
                    got |= result
                    want ^= result
            suits[place] = before
            suits[led] = suit
            if not want:
                break
        return want if seat else got
