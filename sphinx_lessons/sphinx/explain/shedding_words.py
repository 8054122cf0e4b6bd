"""The sentences that say why a card that might win must go now, and why another can stay."""

from sphinx_lessons.cards import JACK, QUEEN, Card
from sphinx_lessons.phrases import listed, sentence
from sphinx_lessons.sphinx.explain.cause_words import FIRST, Said, shown_out, what_beats
from sphinx_lessons.sphinx.explain.causes import A_FAIR_PART, A_LITTLE, End, Passing
from sphinx_lessons.sphinx.explain.evidence_words import (
    hiding_words,
    how_few,
    laid_down_words,
    seen_short,
    why_it_may_win,
    why_short,
)
from sphinx_lessons.sphinx.explain.merit_wording import (
    SELDOM,
    MeritWording,
    Sentences,
)
from sphinx_lessons.sphinx.explain.need_words import is_exact
from sphinx_lessons.sphinx.explain.standing import (
    FEW_OUT,
    above,
    below,
    is_high,
    is_low,
    is_scarce,
)
from sphinx_lessons.sphinx.explain.tally import looks_a_winner


class SheddingWords(MeritWording):
    def sheds_high_card(self) -> Sentences:
        yield from self._shedding(f"lose {{}} safely under {self.other}")

    def throws_high_card(self) -> Sentences:
        yield from self._shedding("be rid of {} while you can")

    def sheds_in_time(self) -> Sentences:
        view = self.view
        first, *rest = self._shedding(f"lose {{}} while {self.can_lose()}")
        yield first
        if view.trick.cards and not view.tricks_needed:
            void = shown_out(view, view.trick.cards[0].suit, view.opponents[:1])
            risk = "That is a risk, but less than to keep it."
            if view.trick.would_lead(self.rival):
                risk = f"Even {self.rival} might win this trick."
            yield Said(f"{void}." if void else risk, 8)
        yield from rest

    def loses_first(self) -> Sentences:
        """A small card goes while a winner waits."""
        view, scene, card, rival = self.view, self.scene, self.card, self.rival
        noun, is_thrown = self.noun(card.suit), view.trick.led not in (None, card.suit)
        is_one_of_some = self._has_more_small()
        is_wanted = is_exact(scene) and scene.tally.cards.of(card.suit)
        is_suit_spare = is_one_of_some and not is_wanted
        thrown = f"start throwing your {noun}s" if is_suit_spare else f"be rid of {card}"
        goes = thrown if is_thrown else f"lose {card}"
        if is_exact(scene):
            waits = self.waits(min(scene.tally.cards, key=scene.gain))
            yield self.counting(f", and {waits}, so {goes} first")
        else:
            yield self.counting()
            if scene.rival_use < SELDOM and rival.suit is not view.trump:
                yield Said(f"{rival} is spare, so {goes} now, and throw {rival} away later.", FIRST)
            elif scene.gain(rival) > -0.5:
                yield Said(f"{rival} can wait, so {goes} first.", FIRST)
            else:
                yield Said(f"Keep {rival} in case you need it, and {goes} first.", FIRST)
        is_to_blame = scene.card_end in (End.WINS_ON_LEAD, End.WINS_FOLLOWING) or is_one_of_some
        has_more_to_throw = view.hand.without([card, *view.hand.of(view.trump)])
        is_a_void = is_thrown and has_more_to_throw and not self.beside(card)
        if is_a_void and not (is_exact(scene) and is_to_blame and scene.spare):
            choice = f"With no {noun}s, you can trump a {noun} or throw on it, as you need."
            yield Said(choice, 9 if scene.spare else FIRST)
        elif is_thrown and scene.harm_in(card.suit) < A_FAIR_PART:
            yield self.against("To trump now would be a trick too many, if those all win.", 9)
        elif is_thrown:
            danger = self._greatest_danger()
            small = f"an extra {noun}" if is_suit_spare and danger == card else danger
            why = why_it_may_win(scene, danger)
            wins = f"Trump now, and you are on lead, where {small} may win"
            yield Said(
                f"{wins}: {why}.",
                briefer=(
                    f"If you lead, {small} may win: {why}.",
                    f"{wins}.",
                    f"If you lead, {small} may win.",
                ),
            )
        else:
            yield self.knock_on(weight=9)._replace(is_against=False)

    def _shedding(self, how: str) -> Sentences:
        """`how` has a place for the card."""
        view, scene, card, rival = self.view, self.scene, self.card, self.rival
        suits, top = self.suit_of(card), view.hand.of(card.suit)[-1]
        is_behind = above(view, top) < above(view, card) and card.suit is not rival.suit
        is_small = not looks_a_winner(view, card) or (card.rank < JACK and self._is_alone())
        is_suit_to_blame = self._is_whole_suit_a_danger()
        is_cashed = top in scene.tally.sure and scene.records[top].otherwise >= 0.5
        if is_behind and is_cashed and self._is_long_side_suit():
            yield self.counting()
            small, it = ("your small ones", "one") if self._has_more_small() else (card, "it")
            wins = f"{sentence(how_few(view, card.suit))}, so after {top} {small} may win too"
            yield Said(f"{wins}: {how.format(it).removesuffix(' while you can')}.", FIRST)
            is_small = False
        elif is_suit_to_blame or (
            is_behind and looks_a_winner(view, top) and top not in scene.tally.cards
        ):
            is_small = False
            yield self.counting(f", so your {suits} are a danger: {how.format('one')}")
        elif (
            scene.tally.cards and not is_exact(scene) and is_small and card not in scene.tally.cards
        ):
            yield self.counting()
            yield Said(f"Even {card} may win later, so {how.format('it')}.", FIRST)
            is_small = False
        elif scene.tally.cards and not (is_exact(scene) or scene.tally.cards.of(card.suit)):
            yield self.counting()
            yield Said(f"Your {suits} are a danger too, so {how.format(card)}.", FIRST)
        elif view.tricks_needed and not is_exact(scene):
            yield self.counting(f", so {how.format(card)}")
        elif is_small and view.trick.cards and not view.tricks_needed:
            yield f"{self.aim}, and even {card} may win later: {self._how_it_wins()}."
            is_small = False
        else:
            what = "one too many" if view.tricks_needed and not above(view, card) else "a danger"
            yield self.counting(f", so {card} is {what}: {how.format('it')}")
        if is_small and scene.records[card].otherwise >= SELDOM / 3 and not self._is_alone():
            wins = f"Kept, even {card} may win"
            how_so = self._how_it_wins()
            weight = 8 if view.tricks_needed else 9
            yield Said(f"{wins}: {how_so}.", weight, briefer=(f"{wins}.",))
        is_waiting = view.tricks_needed and (
            scene.rival_wins_now or scene.records[rival].otherwise >= 0.5
        )
        why = self._why_rival_waits() if is_waiting else self._why_rival_stays()
        yield why
        is_said = "never a trump" in why.words or f"{card} may win" in why.words
        if card.suit is view.trump and scene.records[card].otherwise >= A_FAIR_PART and not is_said:
            kept = f"Kept, {card} may win, as a trump cannot be thrown away."
            if not view.rivals.of(card.suit):
                kept = f"Kept, {card} must win a trick, as no other trump is out."
            yield Said(kept, 7 if card.suit is rival.suit else 9)

    def _is_whole_suit_a_danger(self) -> bool:
        """Whether the card is thrown for the sake of the others of its suit, which must go too."""
        view, scene, card = self.view, self.scene, self.card
        is_thrown = view.trick.led not in (None, card.suit) and card.suit is not self.rival.suit
        is_counted = is_exact(scene) and scene.tally.cards.of(card.suit)
        is_shared = scene.harm(*self.beside(card)) > max(2 * scene.harm(card), A_FAIR_PART)
        return is_thrown and is_shared and not is_counted

    def _greatest_danger(self) -> Card:
        """Of the better card's suit, the one that wins most in addition after the worse card."""
        return min(self.view.hand.of(self.card.suit).without([self.rival]), key=self.scene.gain)

    def _how_it_wins(self) -> str:
        """The better card, small as it is, if it is kept."""
        view, card, scene = self.view, self.card, self.scene
        lower = view.rivals.of(card.suit)[: below(view, card)]
        if lower and scene.card_end is End.WINS_FOLLOWING:
            led = f"a lower {self.noun(card.suit)}" if lower[2:] else listed(lower, "or")
            return f"they may lead {led} when you have nothing lower"
        if scene.records[card].passing is Passing.DUCKED and not view.trick.cards:
            return "they may duck it, once they have their tricks"
        return why_it_may_win(scene, card)

    def _is_alone(self) -> bool:
        """Whether a side card is a winner only because the others have shown out."""
        view, suit = self.view, self.card.suit
        return suit is not view.trump and all(suit in view.voids[seat] for seat in view.opponents)

    def _has_more_small(self) -> bool:
        return bool(self.beside(self.card).without(self.scene.tally.sure))

    def _is_long_side_suit(self) -> bool:
        view, card = self.view, self.card
        is_small = card.suit is not view.trump and card.rank < QUEEN - 1
        return is_small and len(view.rivals.of(card.suit)) <= FEW_OUT

    def _why_rival_stays(self) -> Said:
        """The worse card would not take this trick either."""
        if why := self._by_its_suit() or self._by_its_rank():
            return self.against(why, 9 if is_exact(self.scene) else FIRST)
        is_counted = self.rival in self.scene.tally.cards and is_exact(self.scene)
        return self.against(f"Keep {self.rival} to win with." * is_counted, 7)

    def _by_its_suit(self) -> str | None:
        view, scene, card, rival = self.view, self.scene, self.card, self.rival
        rest, noun = self.beside(rival), self.noun(rival.suit)
        if card.suit is rival.suit and card < rival:
            return f"Keep {rival}, which is the surer trick."
        if card.suit is rival.suit:
            if view.tricks_needed and scene.rival_end is End.WINS_TRUMPING:
                return f"{rival} can make a trick by trumping, or lose, as you need."
            if (
                not view.tricks_needed
                and scene.card_end is End.WINS_FOLLOWING
                and card.suit is not view.trump
            ):
                return f"Kept, {card} may have to win a {noun} lead, where {rival} can duck."
            return f"{rival} is easier to lose with later."
        if not view.rivals.of(rival.suit) and rival.suit is not view.trump:
            return f"{rival} is safe off lead, as nobody has {noun}s to lead."
        twins = [each for each in rest if above(view, each) == above(view, rival)]
        is_one_of_many = twins and is_high(view, rival) and not hiding_words(view, card, rival)
        if is_one_of_many and view.trick.cards and not view.tricks_needed:
            return f"To throw {rival} gains little, as {twins[-1]} is just as high."
        is_pair = rest and above(view, rival) > above(view, rest[-1])
        if (
            is_pair
            and rival < rest[0]
            and rest[-1] in scene.tally.cards
            and view.rivals.of(rival.suit)[1:]
        ):
            return f"With {rival} beside {rest[-1]}, you can win a {noun} or duck it, as you need."
        has_lower = rest and rest[0] < rival
        if (guarded := self.guarded()) and not (has_lower and hiding_words(view, card, rival)):
            return f"Keep {rival} for {guarded} to hide behind."
        return None

    def _by_its_rank(self) -> str | None:
        view, scene, card, rival = self.view, self.scene, self.card, self.rival
        suits = self.suit_of(rival)
        if rival in scene.tally.cards and is_exact(scene):
            void = not above(view, card) and shown_out(view, card.suit, view.opponents)
            if void and scene.records[rival].wins > scene.records[card].otherwise + SELDOM / 2:
                return f"{rival} is the surer of the two, as {void}."
            if scene.rival_end is End.THROWN and (hiding := hiding_words(view, card, rival)):
                return hiding
            if low := [each for each in self.beside(rival) if above(view, each)]:
                return f"With {low[0]} beside {rival}, you can win there or duck, as you need."
            is_surer = above(view, card) and not above(view, rival)
            return f"{rival} is top, while {card} might win or lose." if is_surer else None
        if card.suit is view.trump:
            return self.never_a_trump()
        if rival.suit is view.trump and view.tricks_needed and scene.rival_use >= 0.5:
            return f"{rival} would be wasted now, and may yet be a trick that you need."
        is_relied_on = view.tricks_needed and scene.rival_use >= 0.6 and not above(view, rival)
        if is_relied_on and above(view, card):
            return f"Keep {rival}: it is top, while {card} might win or lose."
        if not is_low(view, rival) and (hiding := hiding_words(view, card, rival)):
            return hiding
        is_to_lose = not (view.tricks_needed and is_high(view, rival))
        may_win = scene.records[rival].otherwise >= SELDOM
        if is_to_lose and may_win and is_scarce(view, rival.suit):
            return f"{rival} is no safe exit: {why_short(view, rival.suit)}."
        if is_low(view, rival) and below(view, rival) < below(view, card):
            return f"Keep {rival}, which is low enough to duck with."
        if scene.rival_end is not End.THROWN and scene.tally.cards.of(rival.suit):
            choice = f"Keep your {suits}: with those you can win a trick or duck it, as you need."
            can_duck = above(view, view.hand.of(rival.suit)[0])
            return choice if self.beside(rival) and can_duck else None
        is_rarer = len(view.rivals.of(rival.suit)) < len(view.rivals.of(card.suit))
        short = seen_short(view, scene.goes_to, rival.suit) if scene.goes_to != view.seat else ""
        short = short or (
            how_few(view, rival.suit) if is_rarer and is_scarce(view, rival.suit) else ""
        )
        if scene.rival_end is End.THROWN and short:
            return f"{rival} is less risk: {short}, so {suits} may never be led."
        if len(lower := [c for c in self.beside(rival) if c < rival]) > len(self.beside(card)):
            return f"{rival} has more cards to hide behind: {listed(lower)}."
        if above(view, rival) > above(view, card):
            return f"{rival} is less risk, as more cards can beat it."
        if scene.rival_use < 0.5 and (short := laid_down_words(scene, rival.suit)):
            return f"{rival} is less risk: {short}."
        return None

    def _why_rival_waits(self) -> Said:
        """The worse card would take this trick."""
        view, card, rival = self.view, self.card, self.rival
        if view.trick.led not in (None, rival.suit):
            wins = f"If you trump with {rival}, you are on lead, and {card} may win too"
            is_plain = not above(view, card) and (card.rank >= QUEEN or self._is_alone())
            if is_plain or not why_short(view, card.suit):
                return self.against(f"{wins}.", 9)
            return Said(
                f"{wins}: {why_it_may_win(self.scene, card)}.", 9, True, briefer=(f"{wins}.",)
            )
        if card.suit is rival.suit or not (above(view, rival) or card.suit is view.trump):
            return self._if_rival_wins_first()
        if not looks_a_winner(view, rival) or (above(view, rival) and rival.rank < JACK):
            return self.low_as_it_is()
        if card.suit is view.trump and rival in self.scene.tally.cards and is_exact(self.scene):
            return self.against(f"{rival} can wait: throw it away if {card} wins.", 9)
        if card.suit is view.trump:
            return self.against(self.never_a_trump(), 9)
        return self.against(
            f"{rival} is likelier to win, as {what_beats(view, rival)} may well be laid down.", 9
        )

    def _if_rival_wins_first(self) -> Said:
        if self.scene.knock_on:
            return self.knock_on(weight=9)
        return self.keeping_in_reserve()._replace(weight=9)

    def risks_it_now(self) -> Sentences:
        """Either lead may win, but only the worse card is safe to keep."""
        view, card, rival = self.view, self.card, self.rival
        lose = f"try to lose it now, while {self.can_lose()}"
        if view.tricks_needed:
            yield self.counting()
            yield Said(f"{card} is your best hope of losing the lead: {lose}.", FIRST)
            yield self.keeping_in_reserve() if not above(view, rival) else ""
            return
        if self.scene.gain(card) > A_FAIR_PART:
            yield f"{self.aim}, and {card} is your best chance to get off lead."
            yield self.low_as_it_is()
            return
        why = (
            "cannot be thrown away" if card.suit is view.trump else "would still be a danger later"
        )
        yield Said(f"{self.aim}. {card} {why}, so {lose}.", FIRST)
        if card.suit is rival.suit or self.scene.harm_in(rival.suit) < A_LITTLE:
            return
        safe = f"{rival} is safer once you are off lead"
        led = f"led now, it may win, as {why_it_may_win(self.scene, rival, is_now=True)}"
        yield Said(f"{safe}; {led}.", 9, True, briefer=(f"{safe}.",))
