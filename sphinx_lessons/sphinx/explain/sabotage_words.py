"""The sentences that say how a card wrecks an opponent's bid."""

from sphinx_lessons.cards import JACK
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.sphinx.explain.cause_words import FIRST, Said, higher_than, what_beats
from sphinx_lessons.sphinx.explain.causes import End, Wreck
from sphinx_lessons.sphinx.explain.clues import WANTING_MORE, latest_sign
from sphinx_lessons.sphinx.explain.merit_wording import ALWAYS, MOSTLY
from sphinx_lessons.sphinx.explain.need_words import count_of
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above, below
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

_SHEDS = (Kind.THREW_AWAY, Kind.DUCKED)  # which tell nothing, if the card is a small one
_SIGNS = {
    Kind.LED_HIGH: "led {}",
    Kind.OVERTOOK: "overtook with {}",
    Kind.TRUMPED: "chose to trump",
    Kind.LED_LOW: "led low",
    Kind.DUCKED: "ducked with {}",
    Kind.THREW_AWAY: "threw {} away",
}
_TOO_MANY = "one too many"


def sabotage_sentences(merit: Reason) -> list[Said]:
    words = _Sabotage(merit)
    bonus = f"If {words.name} misses, your share of the bonus grows."
    return [words.opening(), words.reading(), Said(wreck_words(merit), FIRST), Said(bonus, 5)]


def wreck_words(merit: Reason) -> str:
    """How the card does it."""
    words = _Sabotage(merit)
    how = words.either_way() or (words.pushing() if words.is_pushed else words.starving())
    fails = "go over" if words.is_pushed else "fall short"
    return f"{how or f'After {words.card}, {words.name} is likelier to {fails}'}."


class _Sabotage:
    """`name` is the victim's, and `other` the other opponent's."""

    def __init__(self, merit: Reason) -> None:
        assert merit.scene and merit.scene.attack
        self.scene, self.attack, self.view = merit.scene, merit.scene.attack, merit.scene.view
        self.card, self.rival, self.victim = self.scene.card, self.scene.rival, merit.seat
        self.third = sum(self.view.opponents) - self.victim
        self.name, self.other = SEAT_NAMES[self.victim], SEAT_NAMES[self.third]
        self.is_pushed = merit.kind in (Kind.PUSHES_NOW, Kind.PUSHES_LATER)
        self.suit, self.rival_suit = (
            suit_noun(each.suit, self.view.trump) for each in (self.card, self.rival)
        )

    def opening(self) -> Said:
        scene, name = self.scene, self.name
        words = f"It is about as good for your own bid, and attacks {name}'s."
        if scene.is_gamble:
            words = f"It risks your bid, but wrecking {name}'s pays more."
        elif scene.is_safe:
            words = f"{self._why_safe()}, so attack {name}'s bid."
        elif scene.is_safer:
            words = f"It helps your own bid, and attacks {name}'s."
        briefer = f"Your bid is safe enough, so attack {name}'s." * scene.is_safe
        return Said(words, 9, briefer=(briefer, f"Attack {name}'s bid."))

    def reading(self) -> Said:
        """What the victim is taken to want, and what the table has seen that suggests it."""
        view, name, attack, is_hungry = self.view, self.name, self.attack, not self.is_pushed
        if self.is_pushed and attack.needs:
            makes = "will probably" if attack.makes >= 0.55 else "may"
            return Said(f"{name} {makes} make their bid, unless given an extra trick.", 9)
        won, sign = view.tricks_won[self.victim], latest_sign(view, self.victim)
        share = attack.wants if attack.needs else 1 - attack.wants
        wants = (
            f"needs {'another' if won else 'a'} trick" if attack.needs else "wants no more tricks"
        )
        wants = f"{'probably' if share >= 0.55 else 'perhaps'} {wants}"
        seen = bare = f"{name} {wants}."
        is_idle = sign and sign.kind in _SHEDS and sign.cards[0].rank < JACK
        if sign and not is_idle and (sign.kind in WANTING_MORE) == is_hungry:
            seen = f"{name} {_SIGNS[sign.kind].format(sign.cards[0])}, so {wants}."
        elif is_hungry == (won < 2) and view.history[1:]:
            tricks = f"{'only ' * is_hungry}{counted(won, 'trick')}" if won else "no trick yet"
            seen = f"With {tricks}, {bare}"
        return Said(seen, 9, briefer=(bare,))

    def either_way(self) -> str | None:
        name, rival = self.name, self.rival
        match self.attack.wreck:
            case Wreck.SQUEEZES:
                must = "must" if self.card.suit in self.view.voids[self.victim] else "may have to"
                needs = "to duck with" if self.is_pushed else "for a trick"
                blind = f"{must} throw a card, and may let go the one that was needed {needs}"
                return f"Win with {self.card} first: {name} {blind}"
            case Wreck.TAKES_THEIR_CHOICE:
                return (
                    f"Draw trumps, and {name} can no longer choose later whether to trump a trick"
                )
            case Wreck.SAVES_TRUMP:
                later = (
                    f"kept, it lets you choose which tricks to win, and which to leave to {name}"
                )
                return f"{rival} would be wasted here: {later}"
        return None

    def pushing(self) -> str | None:
        name, other, card, rival, led = (
            self.name,
            self.other,
            self.card,
            self.rival,
            self.attack.lead,
        )
        match self.attack.wreck:
            case Wreck.LEAVES_TRICK:
                return self._leaving_the_trick()
            case Wreck.DISARMS_OTHER:
                rescue = f"who could use it to take a trick off {name}'s hands"
                return f"Draw a trump from {other}, {rescue}"
            case Wreck.SHEDS_WINNER:
                return f"Kept, {card} would probably take an extra trick off {name}'s hands"
            case Wreck.LEADS_TO_VICTIM if self.scene.wins_now:
                first = "Win this one" if self.scene.win_chance >= MOSTLY else "Try to win this one"
                if not self.view.trick.cards and card.suit is not rival.suit:
                    first = f"{card} first takes away a card that {name} could lose with. Win it"
                return f"{first}, then lead {led}: {self._cornered()}"
            case Wreck.LEADS_TO_VICTIM if led != rival:
                low = f"low {self.rival_suit}s let you hand {name} the lead"
                return f"Keep both {rival} and {led}: {low}"
            case Wreck.LEADS_TO_VICTIM:
                return f"Keep {led} to lead later: {self._cornered()}"
            case Wreck.DUCKS_LATER:
                theirs = f"{name}'s {self.rival_suit}"
                return f"Keep {rival} to duck under {theirs} later, and leave {name} {_TOO_MANY}"
            case Wreck.KEEPS_LOSER:
                then = f"you can throw it away, and leave {name} with {_TOO_MANY}"
                return f"Keep {rival} for when {name} is on lead: {then}"
            case Wreck.DENIES_THROW:
                return f"{self._out_of_suit()}, so {rival} would let {name} throw a danger away"
            case Wreck.DENIES_DROP:
                drop = f"{name} could safely drop a high {self.rival_suit} under it"
                return f"Keep {rival} back: {drop}, and may otherwise have to win with that"
            case Wreck.STRIPS:
                left = "who may then have only high ones left, and have to win with one"
                return f"{card} draws a low {self.suit} from {name}, {left}"
            case Wreck.KEEPS_CHOICE:
                forced = f"{other}'s next lead may force {name} to win"
                leave = "Leave this one" if self.view.trick.cards else "Lose the lead"
                return f"{leave} to {other}, and keep {rival} for later: {forced}"
            case Wreck.LEAVES_THE_END:
                last = "the last ones, which are the hardest to duck"
                return f"Take your own tricks first, and leave {name} {last}"
        return None

    def starving(self) -> str | None:
        name, other, card, rival, view = self.name, self.other, self.card, self.rival, self.view
        scene, suit, led = self.scene, self.rival_suit, self.attack.lead
        match self.attack.wreck:
            case Wreck.DENIES_RUFF:
                drawn = ". Draw that trump instead" * (card.suit is view.trump)
                trump = "over-trump" if view.trick.cards else "trump"
                return f"{self._out_of_suit()}, and so may {trump} {rival}{drawn}"
            case Wreck.MAKES_VICTIM_LEAD:
                wait = f"Wait for {name} to lead {suit}s, and {other} can take that trick"
                return f"{name} would play last to {rival}, and could win it. {wait}"
            case Wreck.TAKES_TRICK:
                has_played = view.trick.has_played(self.victim)
                hand = f"hand it to {name}" if has_played else f"let {name} win it"
                win = "Win" if scene.win_chance >= MOSTLY else "Try to win"
                is_sure = view.trick.cards[1:] or self.attack.makes > ALWAYS
                return f"{win} this trick yourself: {rival} {'would' if is_sure else 'may'} {hand}"
            case Wreck.AVOIDS_GIFT:
                return self._who_takes(self.third)
            case Wreck.DENIES_CHEAP_TRICK:
                cheaply = f"after {rival}, {name} may win cheaply, and keep a high card for another"
                return f"It takes {what_beats(view, card)} to beat {card}: {cheaply}"
            case Wreck.GIVES_TO_OTHER if view.trick.cards and scene.rival_wins_now:
                takes = "trump" if card.suit in view.voids[self.victim] else "win"
                lead = f"a {self.suit}" if scene.beside(card) else card
                must = "may have to" if view.tricks_left > 2 else "must"
                then = f"Win now, and you {must} lead {lead}, which {name} may {takes}"
                return f"Leave this one to {other}. {then}"
            case Wreck.GIVES_TO_OTHER:
                return f"Lose {card} now, to {other}: if you lead it later, {name} may win it"
            case Wreck.DRAWS_TRUMP:
                return f"Leading trumps makes {name} spend one that could otherwise win a trick"
            case Wreck.SAVES_THEIR_TRUMP:
                stops = f"{card} stops that, so {other} can trump one of {name}'s winners instead"
                return f"After {rival}, {other} may lead a trump for {name} to beat. {stops}"
            case Wreck.WINS_LATER:
                return self._winning_later()
            case Wreck.SPARES_A_LEAD if scene.wins_now and scene.rival_end is End.LED_AND_BEATEN:
                late = f"Win later, and you may have to lead {led} to {name}"
                return f"Win now, then give {other} the lead with {rival}. {late}"
            case Wreck.SPARES_A_LEAD:
                return f"After {rival}, you may have to lead {led}, which {name} can win"
            case Wreck.STAYS_OFF_LEAD:
                then = f"Win it, and your next lead may give {name} a trick"
                return f"Leave this one to {other}. {then}"
            case Wreck.SHUNS_SUIT if not above(view, rival):
                return f"Keep {rival}: once it has gone, {name} may make a {suit} trick"
            case Wreck.SHUNS_SUIT:
                shun = f"Keep your {suit}s" if view.trick.cards else f"Leave {suit}s alone for now"
                return f"{shun}, as {name} may be waiting for a {suit} trick"
            case Wreck.TAKES_MORE:
                return f"After {card} you can take an extra trick, which would have gone to {name}"
        return None

    def _why_safe(self) -> str:
        scene, need = self.scene, self.view.tricks_needed
        can_wait = scene.rival_wins_now and not scene.wins_now
        if scene.tally.cards:
            return f"{count_of(scene)}{', and can wait' * can_wait}"
        if can_wait and need:
            return f"You can win your {'tricks' if need > 1 else 'trick'} later"
        return "You should make your bid either way"

    def _leaving_the_trick(self) -> str:
        name, card, scene, view = self.name, self.card, self.scene, self.view
        if view.trick.cards and view.trick.would_lead(card):
            return f"{name} may beat {card} with {what_beats(view, card)}, and take {_TOO_MANY}"
        if view.trick.cards:
            let = f"Let {name} win this one, which may be {_TOO_MANY}"
            if self.attack.takes_this <= ALWAYS:
                let = f"Stay out of this trick: if {name} wins it, that may be {_TOO_MANY}"
            if not view.trick.would_lead(self.rival):
                return let
            return f"{let}. {self.rival} would take it off {name}'s hands"
        if card.suit is view.trump:
            return f"Lead a trump while {name} may have to win it, and take {_TOO_MANY}"
        if scene.rival_wins_now:
            return f"{name} may have to beat {card}, and take {_TOO_MANY}"
        return f"{self._who_takes(self.victim)}, and take {_TOO_MANY}"

    def _winning_later(self) -> str:
        view, card, rival, name = self.view, self.card, self.rival, self.name
        between = higher_than(view, card).without(higher_than(view, rival))[-2:]
        if card.suit is rival.suit and between:
            theirs = f"{listed(between, 'or')}, which {name} may hold"
            return f"Keep {rival} for a later {self.rival_suit} trick, to beat {theirs}"
        leave = f"Leave this one to {self.other}, and keep" if self._is_left() else "Keep"
        return f"{leave} {rival} to take a later trick that {name} is counting on"

    def _is_left(self) -> bool:
        return bool(self.view.trick.cards) and self.scene.goes_to == self.third

    def _who_takes(self, seat: int) -> str:
        """Why the better lead goes to this seat, where the worse one goes to the other."""
        name, other = SEAT_NAMES[seat], SEAT_NAMES[sum(self.view.opponents) - seat]
        card, rival, suits = self.card, self.rival, f"{self.rival_suit}s"
        takes = "trump" if self.scene.is_trumped else "beat"
        if self.scene.is_rival_trumped:
            why = f"{other} may trump {rival}"
        elif self.attack.is_taker_out:
            has = "has" if rival.suit in self.view.voids[seat] else "may have"
            why = f"{name} {has} no {suits}, so {rival} would go to {other}"
        else:
            why = f"{name} can play under {other} in {suits}"
        return f"{why}. But {name} may have to {takes} {card}"

    def _out_of_suit(self) -> str:
        led = self.view.trick.led or self.rival.suit
        has = "has" if led in self.view.voids[self.victim] else "may have"
        return f"{self.name} {has} no {led.plural}"

    def _cornered(self) -> str:
        """How the victim comes to take the trick that is led to them."""
        view, led, name = self.view, self.attack.lead, self.name
        wins = "have to win it"
        if led and above(view, led) and led.suit not in view.voids[self.victim]:
            if below(view, led):
                return f"{name} may have only {what_beats(view, led)}, and {wins}"
            return f"every {suit_noun(led.suit, view.trump)} out beats it, so {name} may {wins}"
        if len(view.rivals.of(view.trump)) >= view.tricks_left:
            return f"{name} may have only trumps left, and {wins}"
        return f"{name} may trump it, and end with {_TOO_MANY}"
