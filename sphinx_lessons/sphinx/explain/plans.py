"""A plan for the rest of a deal, and its count of tricks in words."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from sphinx_lessons import cards
from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.phrases import counted, listed, number_word
from sphinx_lessons.sphinx.explain.plan_advice import advice_on
from sphinx_lessons.sphinx.explain.standing import above, runs
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun, with_verb
from sphinx_lessons.sphinx.rules.deal import Move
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
        """What to mark on the hand. An exit is marked only where the words speak of it."""
        now = [self.move] if self.gives_lead and isinstance(self.move, Card) else []
        later = [self.exit] if self.exit and f"{self.exit} as an exit" in str(self) else []
        groups: dict[Role, Cards] = {
            "exit": Cards([*now, *later]),
            "winner": self.winners,
            "doubtful": self.doubtful,
            "danger": self.dangers,
        }
        return {card: role for role, group in groups.items() for card in group}

    @property
    def gives_lead(self) -> bool:
        """Whether the move is a lead that is meant to lose."""
        return self.wins_now is False and not self.view.trick.cards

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

    def equals(self, card: Card) -> Cards:
        """The cards in hand that are no better than this one, and no worse."""
        return next(run for run in runs(self.view, self._in_hand) if card in run)

    def counted_equals(self, card: Card) -> Cards:
        return Cards(each for each in self.equals(card) if each in self.counted)

    def following(self, bid: "Plan") -> "Plan":
        """For someone who has heard the bid's plan: no card that it played for is a danger yet."""
        idle = bid.left_over(self._in_hand)
        dangers = Cards(c for c in self.dangers if c in idle or self.counted_equals(c))
        riddance = self.riddance if dangers[:1] == self.dangers[:1] else None
        return replace(self, dangers=dangers, riddance=riddance)

    def in_words(self, *, with_this_trick: bool = True) -> str:
        return " ".join((self._count(), *advice_on(self, with_this_trick=with_this_trick)))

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
            top = self.kept.of(source.suit)[-1]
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
        return suit_noun(suit, self.view.trump)

    @property
    def kept(self) -> Cards:
        """The hand after the move."""
        return self.view.hand.without(cards.parse(self.move))

    @property
    def _in_hand(self) -> Cards:
        return self.kept if self.view.is_bidding else self.view.hand
