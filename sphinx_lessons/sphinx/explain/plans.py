"""A plan for the rest of a deal: data first, then words."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Literal, NamedTuple, TypeAlias

from sphinx_lessons import cards
from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.phrases import counted, listed, number_word
from sphinx_lessons.sphinx.explain.standing import above, below, is_high, is_low, runs
from sphinx_lessons.sphinx.explain.vocabulary import with_verb
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.view import View

Role: TypeAlias = Literal["winner", "doubtful", "danger", "exit"]
_MOST_NAMED = 3  # trumps
_ORDINALS = ("", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


class SuitTrick(NamedTuple):
    """A suit's `nth` trick, counting from 1, which now one and now another of `cards` takes."""

    suit: Suit
    nth: int
    cards: Cards


Source: TypeAlias = Card | SuitTrick  # where one trick comes from


class Riddance(NamedTuple):
    """How a danger card is usually lost: under a higher card, by leading it, or on `suit`."""

    way: Literal["under", "lead", "throw"]
    suit: Suit | None = None


class Snag(NamedTuple):
    """Why a card seldom does as one would like. A stranded card's suit is never led."""

    card: Card
    why: Literal["trumped", "stranded", "beaten", "wins"]


@dataclass(frozen=True, kw_only=True, repr=False)
class Plan:
    """How the bid is made after `move`, where it is made. A card being played counts as held."""

    view: View
    move: Move
    need: int  # tricks still wanted, this one included
    outlook: Literal["certain", "open", "long shot", "lost"]
    is_comfortable: bool = False  # whether the bid is made at least 8 times in 10
    likely: tuple[Source, ...] = ()  # a trick each
    hopes: tuple[Source, ...] = ()  # the rest of `need` comes from among these
    may_all_win: bool = False  # whether too many of the hopes often come off
    ruffs: Suit | None = None  # the suit that a counted trump mostly wins by trumping
    long_card: Card | None = None  # a winner whose betters are probably among the discards
    sated: int | None = None  # with the bid lost: an opponent who probably wants no more tricks
    dangers: Cards = field(default_factory=Cards)  # not counted, yet apt to win a trick too many
    riddance: Riddance | None = None  # for the first of them
    write_off: Snag | None = None  # a high card that is not counted
    snag: Snag | None = None  # what most often sinks a bid that is likelier than not to fail
    doom: Literal["more", "fewer"] | None = None  # why a bid that looks in reach is lost
    exit: Card | None = None  # to lead when the lead must be lost
    wins_now: bool | None = None  # whether this trick is to be won; None if either will do
    finish: Literal["early", "last"] | None = None  # lose the last two tricks, or win the last
    last_card: Card | None = None  # the one to keep for the last trick

    @property
    def winners(self) -> Cards:
        """The cards that are good for a trick each."""
        return Cards(each for each in self.likely if isinstance(each, Card))

    @property
    def doubtful(self) -> Cards:
        """The other cards that may take the tricks: `from_doubtful` of them have to."""
        groups = ([s] if isinstance(s, Card) else s.cards for s in (*self.likely, *self.hopes))
        return Cards(dict.fromkeys(card for group in groups for card in group)).without(
            self.winners
        )

    @property
    def from_doubtful(self) -> int:
        return 0 if self.outlook == "lost" else self.need - len(self.winners)

    @property
    def counted(self) -> Cards:
        return Cards((*self.winners, *self.doubtful))

    @property
    def roles(self) -> dict[Card, Role]:
        """What to mark on the hand."""
        groups: dict[Role, Cards] = {
            "winner": self.winners,
            "doubtful": self.doubtful,
            "danger": self.dangers,
            "exit": Cards([self.exit] if self.exit else []),
        }
        return {card: role for role, group in groups.items() for card in group}

    @property
    def sheds_now(self) -> Card | None:
        """The first danger, if the way to be rid of it is open on this very trick."""
        if not self.riddance or self.dangers[0] not in self.view.legal_cards:
            return None
        card, trick = self.dangers[0], self.view.trick
        is_open = {
            "lead": not trick.cards,
            "under": card.suit is trick.led and not trick.would_lead(card),
            "throw": trick.led not in (None, card.suit) and self.riddance.suit in (None, trick.led),
        }
        return card if is_open[self.riddance.way] else None

    @property
    def gist(self) -> str:
        """What is needed, and where it is to come from."""
        return self._count()

    @property
    def sources(self) -> str:
        """The cards and suits that the tricks are to come from, as a list in words."""
        likely, hopes = self._likely_words(), list(map(self._name, self.hopes))
        missing = self.need - len(self.likely)
        if not hopes:
            return listed(likely)
        if missing == len(hopes):
            rest = f"with luck {listed(hopes)}" if likely else f"{listed(hopes)}, with luck"
        elif missing == 1 and (self.view.is_bidding or len(hopes) == 2):
            rest = f"either {listed(hopes[:2], 'or')}"
        else:
            rest = f"{number_word(missing)} from {listed(self._hopes_by_suit())}"
        return f"{', '.join(likely)}, and {rest}" if likely else rest

    def tricks_from(self, suit: Suit) -> int:
        """The most tricks that the plan looks for in a suit."""
        return sum(each.suit is suit for each in (*self.likely, *self.hopes))

    def left_over(self, hand: Cards) -> Cards:
        """The cards of a hand from which no trick is looked for."""
        return Cards(c for suit in Suit for c in hand.of(suit)[::-1][self.tricks_from(suit) :])

    def counted_equals(self, card: Card) -> Cards:
        """The counted cards that are no better than this one, and no worse."""
        run = next(run for run in runs(self.view, self._in_hand) if card in run)
        return Cards(each for each in run if each in self.counted)

    def following(self, bid: "Plan") -> "Plan":
        """For someone who has heard the bid's plan: no card that it played for is a danger yet."""
        idle = bid.left_over(self._in_hand)
        dangers = Cards(c for c in self.dangers if c in idle or self.counted_equals(c))
        riddance = self.riddance if dangers[:1] == self.dangers[:1] else None
        return replace(self, dangers=dangers, riddance=riddance)

    def in_words(self, *, with_this_trick: bool = True) -> str:
        now = self._this_trick() if with_this_trick else ()
        later = [*self._after_winning(), *self._prospects(), *self._dangers(), *self._timing()]
        return " ".join(chain([self._count()], () if later else self._spare_hopes(), now, later))

    __str__ = in_words

    def __repr__(self) -> str:
        return f"<Plan: {self}>"

    def _count(self) -> str:
        view, likely, hopes = self.view, self._likely_words(), list(map(self._name, self.hopes))
        if self.outlook == "lost":
            count_on = f" Count on {listed(likely)}." if likely else ""
            lost = (
                f"You are bound to win {self.doom} than you bid" if self.doom else "The bid is lost"
            )
            return f"{lost}, so play for tricks, at a point each.{count_on}"
        if not self.need:
            return "You must lose every trick." if view.is_bidding else "You want no more tricks."
        if self.need == view.tricks_left:
            worry = f", and {with_verb(hopes)} in doubt" if hopes and likely else ""
            if not any(above(view, card) for card in self._in_hand):
                worry = worry or ", and hold nothing but top cards"
            return f"You need every trick{worry}."
        opening = f"You need {number_word(self.need)}"
        opening += ", a long shot" if self.outlook == "long shot" else ""
        missing = self.need - len(self.likely)
        is_nameless = all(map(self._goes_by_suit, self.winners))
        if not hopes and is_nameless and len({each.suit for each in self.likely}) == 1:
            return f"{opening}, from {self._noun(self.likely[0].suit)}s."
        if not likely and missing < len(hopes):
            return f"{opening}, from {listed(hopes, 'or' if missing == 1 else 'and')}."
        return f"{opening}: {self.sources}."

    def _likely_words(self) -> list[str]:
        """A suit's nameless tricks are told together, as in "three trump tricks"."""
        likely = list(map(self._by_top_card, self.likely))
        named = Cards(e for e in likely if isinstance(e, Card) and not self._goes_by_suit(e))
        suits = [each.suit for each in likely if each not in named]
        words = [self._name(card) for card in named]
        for suit in dict.fromkeys(suits):
            more = "more " * bool(named.of(suit))
            tricks = counted(suits.count(suit), f"{more}{self._noun(suit)} trick")
            words.append(tricks if more else tricks.replace("one ", "a "))
        return words

    def _by_top_card(self, source: Source) -> Source:
        """A suit's first trick goes by its top card, even if a lower one often takes it."""
        if isinstance(source, SuitTrick) and source.nth == 1:
            top = self._held.of(source.suit)[-1]
            return source if above(self.view, top) else top
        return source

    def _hopes_by_suit(self) -> list[str]:
        """Several hopes in one suit are told together, if any of them is nameless."""
        nameless = {e.suit for e in self.hopes if isinstance(e, SuitTrick) or self._goes_by_suit(e)}

        def name(hope: Source) -> str:
            if hope.suit not in nameless or sum(e.suit is hope.suit for e in self.hopes) < 2:
                return self._name(hope).removesuffix(" now")  # which would garble a list
            other = "other " * any(each.suit is hope.suit for each in self.likely)
            return f"your {other}{self._noun(hope.suit)}s"

        return list(dict.fromkeys(map(name, self.hopes)))

    def _goes_by_suit(self, source: Source) -> bool:
        """At the bid, nobody can say which trumps will win, unless they are the top one or two.

        Later they go by name, unless there are too many.
        """
        view = self.view
        trumps = [each for each in self.likely if each.suit is view.trump]
        hoped = [source] if source in self.hopes else []
        are_top = all(
            isinstance(each, Card) and not above(view, each) for each in (*trumps, *hoped)
        )
        is_vague = len(trumps) > 2 or not are_top if view.is_bidding else len(trumps) > _MOST_NAMED
        return is_vague and source.suit is view.trump and source != self.move

    def _name(self, source: Source) -> str:
        source = source if source.suit is self.view.trump else self._by_top_card(source)
        if source in self.hopes and self._goes_by_suit(source):
            trumps = [each for each in (*self.likely, *self.hopes) if each.suit is source.suit]
            source = SuitTrick(source.suit, trumps.index(source) + 1, Cards())
        if isinstance(source, Card):
            return f"{source} now" if source == self.move else str(source)
        if isinstance(self.move, Card) and self.move in self.counted.of(source.suit):
            is_second = any(
                isinstance(each, SuitTrick)
                and (each.suit, each.nth) == (source.suit, source.nth - 1)
                for each in self.hopes
            )
            return f"{'yet ' * is_second}another {self._noun(source.suit)}"
        return " ".join(filter(None, ("a", _ORDINALS[source.nth - 1], self._noun(source.suit))))

    def _noun(self, suit: Suit) -> str:
        return "trump" if suit is self.view.trump else suit.singular

    def _spare_hopes(self) -> Iterator[str]:
        missing = self.need - len(self.likely)
        if self.may_all_win and not self.dangers and len(self.hopes) > missing:
            enough = "one of those has" if missing == 1 else "enough of those have"
            rest = "the other" if len(self.hopes) == 2 else "the rest"
            yield f"Once {enough} won, {rest} must lose."

    def _this_trick(self) -> Iterator[str]:
        """A trick that is to be won is in the count already."""
        card, view = self.move, self.view
        if self.wins_now is not False or not isinstance(card, Card):
            return
        if not view.trick.cards:
            how = "" if above(view, card) else ", which should be trumped"
            yield f"Give the lead away now, with {card}{how}."
        elif view.trick.would_lead(card):
            yield f"You want {card} to be beaten here."
        elif any(view.trick.would_lead(other) for other in view.legal_cards) and self.need:
            yield "Let this trick go."
        elif len(runs(view, view.legal_cards)) > 1 and card.suit is not view.trump:
            losers = [each for each in view.legal_cards if not view.trick.would_lead(each)]
            is_highest = all(
                below(view, card) >= below(view, each) and card.rank >= each.rank for each in losers
            )
            if not self.need and is_highest:
                lower = ", and keep the low ones" if losers[1:] else ""
                yield f"Play your highest card that loses, {card}{lower}."
            elif is_high(view, card) and card == view.hand.of(card.suit)[-1]:
                yield f"{card} has no part in the plan, so it can go now."

    def _prospects(self) -> Iterator[str]:
        if card := self.long_card:
            yield f"{card} should win, as any higher {card.suit.singular} is probably a discard."
        if self.sated is not None:
            name = SEAT_NAMES[self.sated]
            yield f"{name} probably has enough, so in a match it may pay to push one on {name}."
        match self.snag:
            case Snag(card, "stranded"):
                yield f"The snag is that {card.suit.plural} may never be led."
            case Snag(card, "wins"):
                yield f"The snag is that {card} is apt to win as well."
            case Snag(card, why):
                yield f"The snag is that {card} is apt to be {why}."

    def _after_winning(self) -> Iterator[str]:
        if self._is_done_at_once and self.finish == "early":
            yield f"Then lose the rest{self._keeping_exit}."

    @property
    def _held(self) -> Cards:
        return self.view.hand.without(cards.parse(self.move))

    @property
    def _in_hand(self) -> Cards:
        return self._held if self.view.is_bidding else self.view.hand

    @property
    def _keeping_exit(self) -> str:
        """Whether to lead it is for the coach to say when the time comes."""
        return f", and keep {self.exit} as an exit" if self.exit else ""

    @property
    def _is_done_at_once(self) -> bool:
        return self.need == 1 and bool(self.wins_now)

    def _dangers(self) -> Iterator[str]:
        match self.write_off:
            case Snag(card, "trumped"):
                fate = "is not counted" if self.need else "should do no harm"
                yield f"{card} {fate}, as it is apt to be trumped."
            case Snag(card, _) if self.need:
                yield f"{card} is not counted, as {card.suit.plural} may never be led."
            case Snag(card, _):
                yield f"{card} should do no harm, so long as you stay off lead."
        if not self.dangers:
            yield from () if self.need else self._ducking()
            return
        first, *others = self.dangers
        named = f"Your dangers are {listed(self.dangers)}" if others else f"Your danger is {first}"
        it = str(first) if others else "it"
        if equals := self.counted_equals(first):
            spare = f"{number_word(len(self.dangers))} {'are' if others else 'is'} spare"
            run = Cards((*equals, *self.dangers)).sorted()[::-1]
            named, it = f"{listed(run)} are equals, and {spare}", str(first)
        match self.riddance:
            case Riddance("under"):
                named += f": drop {it} under a higher {self._noun(first.suit)}"
            case Riddance("lead"):
                named += f": lead {it} while it can still be beaten"
            case Riddance("throw", Suit() as suit) if not self._held.of(suit):
                named += f": throw {it} away when {self._noun(suit)}s are led"
            case Riddance("throw"):
                named += f": throw {it} away when you cannot follow suit"
            case _ if self.need and not equals:
                named += f": {'either' if others else 'it'} could win a trick too many"
        yield f"{named}."

    def _ducking(self) -> Iterator[str]:
        view, kept = self.view, self._held
        if kept and self.is_comfortable and not any(is_high(view, card) for card in kept):
            yield "The cards that you keep are low enough to duck with."
        sides = list(filter(None, map(kept.without(kept.of(view.trump)).of, Suit)))
        bare = [h[-1] for h in sides if below(view, h[0]) > 1 and not is_low(view, h[0])]
        if bare:
            yield f"{with_verb(bare, 'has', 'have')} no low card to hide behind."
        guarded = [held for held in sides if is_low(view, held[0]) and is_high(view, held[-1])]
        if guarded:
            highs = with_verb([held[-1] for held in guarded], "has", "have")
            yield f"{highs} {listed(held[0] for held in guarded)} to hide behind."
        if (trumps := kept.of(view.trump)) and above(view, trumps[-1]):
            yield f"{listed(trumps)} cannot be thrown away, and must go under higher trumps."

    def _timing(self) -> Iterator[str]:
        if self.ruffs:
            once = ", once yours have gone" * bool(self._held.of(self.ruffs))
            when = once or " later" * (self.ruffs is self.view.trick.led)
            yield f"Expect to trump a {self.ruffs.singular}{when}."
        if self.finish == "early":
            then = self._keeping_exit or ", while you still have low cards to lose the lead with"
            tricks = f"your trick{'s' * (self.need > 1)}"
            win = "After this trick, win yours" if self.wins_now is False else f"Win {tricks}"
            gives_lead = self.wins_now is False and not self.view.trick.cards
            if not (self._is_done_at_once or gives_lead):
                yield f"{win} early{then}."
            return
        if self.exit:
            yield f"Keep {self.exit} as an exit."
        if self.finish == "last":
            yield (
                f"Keep {self.last_card} for the last trick."
                if self.last_card
                else "Aim to win the last trick, so that you need no exit after it."
            )
