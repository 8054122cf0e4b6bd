"""A solution gives the reason, and not only the card."""

import pytest

from sphinx_lessons.cards import Suit
from sphinx_lessons.seeding import Dice
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.explain.moral_words import moral_said
from sphinx_lessons.sphinx.puzzles import Puzzle, Theme, puzzle, puzzle_bank
from sphinx_lessons.sphinx.puzzles.hints import hints_for
from sphinx_lessons.sphinx.puzzles.idea import idea_of
from sphinx_lessons.sphinx.puzzles.lines import defeats
from sphinx_lessons.sphinx.puzzles.run import Run
from sphinx_lessons.sphinx.rules import PACK
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("exactly-1-8", "West must follow, and has no lower spade."),
        ("lose-the-lead-1-7", "it loses, and draws East's 6♦, which you could not duck."),
        ("lose-the-lead-2-7", "West can throw A♥. Then East can lead 6♥"),
        ("lose-the-lead-4-6", "West can use up J♦ and K♦ by trumping."),
        ("lose-the-lead-3-1", "West can hold nothing but higher clubs and trumps."),
        ("sabotage-5-3", "to run East out of clubs: with nothing else to throw, East can be made"),
        (
            "sabotage-2-5",
            "let West's A♠ win if West has enough tricks without it, and if not, trump",
        ),
        ("sabotage-1-6", "West can duck with Q♠, which leaves you on lead."),
        ("zero-3-7", "K♦ can wait, as it has 6♦ to hide behind."),
        ("sabotage-2-1", "East needs one trick, which 8♥ will take, so a club trick is one too"),
        (
            "sabotage-2-2",
            "Lead 6♥ now, before West can throw 10♥ away: West has to win this trick.",
        ),
        ("sabotage-4-6", "so that East cannot get rid of 9♥ under it."),
        ("exactly-2-7", "If you play 10♦, it beats their 7♦."),
        ("lose-the-lead-1-1", "East holds three cards, and can have nothing but hearts."),
        ("lose-the-lead-1-1", "as the only other spade, 9♠, may be among the discards."),
        ("sabotage-1-1", "If you lead 8♠, West can trump with Q♦, having no spades."),
        ("sabotage-1-2", "If you lead 6♠, East can throw J♣ on it, having no spades."),
        ("sabotage-3-2", "**Starve them.** Throw 8♠, and keep K♠ to beat East's 9♠."),
        ("draw-trumps-1-3", "**Draw trumps.** Lead K♥ first, to draw their trumps, 8♥ and 10♥."),
        ("draw-trumps-2-1", "draw your exit card, 8♥, with 9♥ and put you on lead with 6♣."),
        ("exactly-3-5", "Lead 10♠, and leave East's 7♣ undrawn, so that it can beat your 6♣."),
        ("exactly-4-4", "East can throw 10♦. Later, your 6♦ wins a trick too many"),
        ("zero-1-2", "Suppose that East leads J♠. Play 8♠, and keep 6♠ to duck under their 7♠."),
        ("zero-1-8", "Once 6♥ has gone, they can lead J♥, and you have to win with Q♥"),
        ("zero-3-8", "A♦ is safe to keep, as you can duck every diamond that they lead."),
        ("discard-4-1", "you keep 9♣ too. Their trumps may all be discards"),
        ("discard-5-1", "you keep 9♥ too, which no trump that is out can beat"),
        ("exactly-5-1", "your J♥ is sure to win a trick too many, as nobody else has a higher"),
        ("draw-trumps-3-4", "East can trump your J♣ with 9♠, having no clubs."),
        ("all-the-rest-3-1", "you need K♣ to draw East's Q♣."),
        ("all-the-rest-1-3", "Play 9♠, which West cannot beat"),
        ("all-the-rest-2-2", "you need Q♥ and A♥ to draw East's 10♥."),
        ("sabotage-4-7", "West must beat it, or duck with 8♦ and have no low diamond left."),
        ("sabotage-2-7", "kept, it could win a later spade trick that West must be given."),
        ("sabotage-2-7", "If you lead 7♣, East can lead 6♠ to your Q♠."),
        ("sabotage-3-6", "Lead 8♣ now, while West must follow suit and cannot trump"),
        ("sabotage-3-8", "to draw East's A♦, so that East cannot rescue West by trumping."),
        ("sabotage-3-1", "to run out of diamonds: then you can overtrump East's 10♥"),
        ("sabotage-4-1", "to run out of clubs: then you can use up 9♠ by trumping"),
        ("sabotage-4-8", "Throw 7♣, and keep 9♦ to lead to East's J♦."),
        ("sabotage-4-2", "Throw 6♠, and keep 7♣ to play under East's A♣."),
        ("sabotage-2-8", "you have A♣ to beat East's Q♣ and J♠ to beat East's 10♠."),
        ("sabotage-3-5", "West needs one trick, and has no way in to lead diamonds."),
        ("sabotage-1-4", "Once in, East cannot get off lead, and so wins none or too many."),
        ("sabotage-4-3", "Make West choose first, whether to win this trick."),
        ("sabotage-4-3", "If you lead 7♦, you must decide about West's 10♦ too soon."),
        ("draw-trumps-4-3", "give the lead away with a spade that they have to beat"),
        ("draw-trumps-3-3", "The plan is to give the lead away next with 7♠, and throw 8♦"),
        ("draw-trumps-2-6", "which could put you back on lead while you still hold J♥."),
        ("lose-the-lead-5-6", "leave diamonds alone: you need their high ones to beat 9♦."),
        ("lose-the-lead-1-6", "West can use up Q♥ by trumping East's 8♠."),
        ("lose-the-lead-5-5", "keep 6♠: you need all your low spades to duck with."),
        ("exactly-5-8", "get rid of their higher diamonds, to make 9♦ win."),
        ("exactly-4-7", "Throw 8♦, and keep 6♣ to play under East's Q♣, so that 10♣ is left"),
        ("exactly-4-7", "West can throw 10♦ and Q♦. Then West can trump your K♦ with 10♠"),
        ("exactly-5-4", "if they make your Q♥ win, you can even the count by losing a trump"),
        ("draw-trumps-4-1", "for a round of trumps (drawing them all fails). With one left"),
        ("draw-trumps-4-1", "East can trump your 8♦ with 10♥ and put you on lead with 8♥."),
        ("draw-trumps-4-6", "it takes West's only heart, and you must trump East's 9♥ with A♦"),
        ("draw-trumps-5-2", "West must choose now whether to keep Q♣ to beat your J♣"),
        ("draw-trumps-5-7", "Give the lead away with 9♥ only when their trumps have gone."),
        ("draw-trumps-5-7", "West can trump East's Q♠ with 6♣ and put you on lead with 7♣"),
        ("lose-the-lead-4-3", "later on West can use up J♦ by trumping East's A♣."),
        ("lose-the-lead-5-7", "draws West's 7♣, which you could not duck."),
        ("sabotage-1-7", "No trump beats West's A♦, and you cannot force an extra trick on West."),
        ("sabotage-5-5", "Make East choose first, whether to trump this trick."),
        ("sabotage-5-5", "If you stop 10♣, East makes it another way."),
    ],
)
def test_the_reason_is_given(name, reason):
    assert reason in puzzle(name).solution


def test_a_saboteur_is_told_the_direct_card_and_then_the_others_that_work():
    reason = puzzle("sabotage-2-1").reason
    assert "Lead 9♣ now" in reason and reason.endswith("Q♠ works too.")


def test_a_saboteurs_line_plays_the_card_that_the_moral_names():
    for each in (each for each in puzzle_bank("sabotage") if each.guaranteed):
        key = finish(idea_of(each, each.line, each.trap)).key
        assert key == (each.line[len(each.trap) - 1],), each.id


def test_stopping_a_card_is_not_called_useless_where_that_is_the_key():
    assert "another way" not in puzzle("sabotage-1-8").moral


def test_a_card_that_is_thrown_is_not_said_to_force_a_trick():
    hands = ["AS 7H JH 8C KC", "QD 8D 9D 10D 10S", "KD 6D JD 9H AC"]
    start = Situation.open(hands, leader=1).play("QD").play("KD")
    moral = Puzzle.proved("any", start, "stop East making 1").moral
    assert "Throw J♥" in moral and "has to win this trick" not in moral


def test_a_victim_is_not_offered_the_choice_of_beating_an_ace():
    start = Situation.open(["AD 9S QC", "10D QS 6H", "7D KS 7H"], leader=0)
    moral = Puzzle.proved("any", start, "stop East making 1").moral
    assert "Lead A♦ first: East must give up 7♦, the way off lead." in moral


def test_the_ace_is_not_said_to_draw_a_guarded_king():
    assert "to draw" not in puzzle("all-the-rest-2-5").moral


def test_a_trump_that_may_be_beaten_is_not_counted_as_a_trick():
    assert "will take" not in puzzle("draw-trumps-5-2").moral


def test_a_technique_is_named_only_where_the_cause_bears_it_out():
    # The key leaves a trump undrawn, to take a trick that is one too many.
    assert puzzle("exactly-2-3").technique is None
    # West may choose to go over or to fall short.
    assert puzzle("sabotage-3-4").technique is None


@pytest.mark.parametrize("theme", Theme, ids=lambda theme: theme.value)
def test_a_stored_moral_is_up_to_date_and_rests_on_lines_that_miss_the_goal(theme):
    for each in [each for each in puzzle_bank(theme) if each.guaranteed][::8]:
        moral = finish(idea_of(each, each.line, each.trap))
        assert (moral_said(moral), moral.technique) == (each.moral, each.technique), each.id
        if moral.defeat:
            solver, now, goal = Solver(), moral.now, each.goal
            assert finish(solver.can(now.play(*moral.key), goal)), each.id
            for line in finish(defeats(solver, now, now.play(*moral.tempting), goal, ())):
                assert not goal.is_met(line.end.tricks_won), each.id


@pytest.mark.parametrize(
    "aim", ["exactly", "at least", "at most", "stop West making", "stop East making"]
)
def test_any_ending_gets_a_moral_that_names_its_two_cards(aim):
    dice, told = Dice(0, aim), 0
    for _ in range(60):
        size, pack = dice.between(2, 5), dice.shuffled(PACK)
        hands = [pack[size * seat :][:size] for seat in range(3)]
        start = Situation.open(hands, trump=dice.choice([None, *Suit]), leader=dice.below(3))
        if "stop" not in aim and not dice.below(3):
            start = Situation.blind(
                hands[0], pack[size : 3 * size + 6], trump=start.trump, leader=start.leader
            )
        each = Puzzle.proved("any", start, f"{aim} {dice.between(aim == 'at least', size - 1)}")
        if each.moral:
            idea = finish(idea_of(each, each.line, each.trap))
            assert finish(Solver().can(idea.now.play(*idea.key), each.goal)), each.moral
            assert idea.key[0] == each.line[len(each.trap) - 1]
            assert all(str(card) in each.moral for card in (*idea.key, each.trap[-1])), each.moral
            told += 1
    assert told


def test_the_first_hint_on_losing_the_lead_asks_for_an_exit():
    run = Run.of(puzzle("lose-the-lead-1-1")).claimed(True)
    assert "Which card must someone beat" in finish(hints_for(Solver(), run))[0]
