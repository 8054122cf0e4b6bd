"""The scorer, by taps in any order, with reloads, a second tab, links and imports.

The model is a plain list of deals, each six digits, and its points come from the rule book.
"""

import os
import tempfile

import ipywidgets
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from sphinx_lessons import widgets
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.course.progress.evenings import EVENINGS
from tests.clicks import click, scene
from tests.widgets.test_nothing_is_lost import imported
from tests.widgets.test_reloading import restart

BLANK = (None,) * 6
BONUS_EACH = {1: 30, 2: 15, 3: 10}  # by how many made their bids
TABS = st.integers(0, 1)
PICKS = st.integers(0, 99)


@st.composite
def deals(draw):
    """Three bids, and then three counts of tricks."""
    low, high = sorted(draw(st.tuples(st.integers(0, 9), st.integers(0, 9))))
    tricks = (low, high - low, 9 - high)
    return (*(draw(st.just(won) | st.integers(0, 9)) for won in tricks), *tricks)


def tally(sheet):
    totals = [0, 0, 0]
    for deal in sheet:
        makers = [seat for seat in range(3) if deal[seat] == deal[3 + seat]]
        for seat in range(3):
            totals[seat] += deal[3 + seat] + (BONUS_EACH[len(makers)] if seat in makers else 0)
    return totals


class Evenings(RuleBasedStateMachine):
    @initialize()
    def begin(self):
        self.folder = tempfile.TemporaryDirectory()
        os.environ["SPHINX_LESSONS_DIR"] = self.folder.name
        self.tabs, self.links, self.backups, self.left = [widgets.Scorer()], [], [], []
        self.start()
        self.tabs.append(widgets.Scorer())

    def teardown(self):
        ipywidgets.Widget.close_all()
        if hasattr(self, "folder"):
            self.folder.cleanup()

    def start(self):
        self.last = self.tabs[0]
        self.players = ["Ann", "Bo", f"Guest {len(self.left)}"]
        click(self.last, "start", self.players, 0, 3)
        self.sheet, self.length = [], 3
        self.forms = []  # the numbers of the next deal, and of any that wait behind it
        self.history = []  # the sheet and the length before each step
        self.links, self.backups = [], []

    def tab(self, number):
        """Turn to a tab. If it is behind, a wild tap there only brings it up to date."""
        tab = self.tabs[number]
        if scene(tab)["evening"] != scene(self.last)["evening"]:
            assert click(tab, "undo")["evening"] == scene(self.last)["evening"]
        click(tab, "refresh")
        self.last = tab
        return tab

    def step(self):
        self.history.append((list(self.sheet), self.length))

    @property
    def form(self):
        return self.forms[0] if self.forms else BLANK

    def is_on(self):
        return len(self.sheet) < self.length

    @precondition(is_on)
    @rule(at=TABS, box=st.integers(0, 5), number=st.integers(0, 9))
    def tap_a_number(self, at, box, number):
        click(self.tab(at), "enter", ("bids", "tricks")[box // 3], box % 3, number)
        self.forms[:1] = [(*self.form[:box], number, *self.form[box + 1 :])]

    @precondition(is_on)
    @rule(at=TABS)
    def press_score(self, at):
        click(tab := self.tab(at), "score")
        is_whole = None not in self.form and sum(self.form[3:]) == 9
        assert is_whole == (tab.error is None)
        if is_whole:
            self.step()
            self.sheet.append(self.forms.pop(0))

    @precondition(is_on)
    @rule(at=TABS, deal=deals())
    def score_a_deal(self, at, deal):
        click(self.tab(at), "score", deal[:3], deal[3:])
        self.step()
        self.sheet.append(deal)
        del self.forms[:1]

    @precondition(lambda self: self.sheet)
    @rule(at=TABS, pick=PICKS, deal=deals())
    def correct(self, at, pick, deal):
        number = pick % len(self.sheet)
        click(tab := self.tab(at), "correct", number + 1)
        click(tab, "score", deal[:3], deal[3:])
        if deal != self.sheet[number]:
            self.step()
            self.sheet[number] = deal

    @precondition(lambda self: self.sheet)
    @rule(at=TABS)
    def finish_or_play_on(self, at):
        self.step()
        self.length = len(self.sheet) if self.is_on() else self.length + 3
        click(self.tab(at), "set_length", self.length)

    @precondition(lambda self: self.history)
    @rule(at=TABS, times=st.integers(1, 3))
    def undo(self, at, times):
        for _ in self.history[-times:]:
            numbers = click(tab := self.tab(at), "undo")["evening"]["numbers"]
            sheet, self.length = self.history.pop()
            if len(sheet) < len(self.sheet):
                self.forms = [self.sheet[-1], *(self.forms or [BLANK])]
            elif sheet != self.sheet:  # the correction is there to be made again
                assert shown(numbers) == self.sheet[numbers["deal"] - 1]
                click(tab, "correct", None)
            self.sheet = sheet

    @rule(at=TABS)
    def reload(self, at):
        self.tabs[at].close()
        restart()
        self.last = self.tabs[at] = widgets.Scorer()

    @precondition(lambda self: self.sheet)
    @rule(at=TABS)
    def share_and_export(self, at):
        self.links.append(self.tab(at).share())
        self.backups.append(transfer.export().to_bytes())

    @precondition(lambda self: self.links)
    @rule(at=TABS, pick=PICKS)
    def open_an_old_link(self, at, pick):
        click(self.tab(at), "open_link", self.links[pick % len(self.links)])

    @precondition(lambda self: self.backups)
    @rule(pick=PICKS)
    def import_an_old_backup(self, pick):
        imported(self.backups[pick % len(self.backups)]).close()

    @precondition(lambda self: self.sheet)
    @rule()
    def delete_and_import(self):
        backup = transfer.export().to_bytes()
        click(self.last, "forget", self.last._place.key)
        (panel := imported(backup)).confirm()
        panel.close()

    @precondition(lambda self: len(self.sheet) > 1)
    @rule()
    def start_another_match(self):
        self.left.append(self.last.match)
        click(self.tabs[0], "refresh")
        click(self.tabs[0], "leave")
        self.start()
        self.reload(1)

    @invariant()
    def the_points_are_the_tally_and_nothing_is_lost(self):
        evening = scene(self.last)["evening"]
        assert (evening["sheet"]["totals"], evening["length"]) == (tally(self.sheet), self.length)
        assert [(*each.bids, *each.tricks) for each in self.last.match.results] == self.sheet
        assert not self.is_on() or shown(evening["numbers"]) == self.form
        kept = [each.match for each in EVENINGS.all().values()]
        assert sorted(kept, key=lambda match: match.players) == sorted(
            [*self.left, self.last.match], key=lambda match: match.players
        )


def shown(numbers):
    return tuple(player[column] for column in ("bid", "won") for player in numbers["players"])


TestEvenings = Evenings.TestCase
# Shrinking a failure takes minutes.
TestEvenings.settings = settings(max_examples=25, stateful_step_count=40, phases=[Phase.generate])
