"""A teacher picks or types some work, and gets a link to it."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.errors import InputError
from sphinx_lessons.teaching.set_work import WORK_SET, Work, keep_work
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.sharing import Offer, ShareScene, SharingWidget
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.progress.confirmation import ConfirmationScene, ConfirmingWidget
from sphinx_lessons.widgets.teaching.work_desk import WorkDesk, WorkDeskScene

_DRAFTS = Shelf("work-draft", lambda data: Work.read(data["work"]))
_ON_THE_DESK = "draft"  # any other key is of a draft that an import has set aside


class SetWorkScene(TypedDict):
    desk: WorkDeskScene
    drafts: int  # it goes up when another draft takes the place of the one being typed
    earlier: Sequence[tuple[str, str]]  # each paper's id, and what to call it
    share: ShareScene | None
    question: ConfirmationScene | None


class SetWork(SharingWidget, ConfirmingWidget):
    """The draft survives a reload. Work that was set is remembered, for the class report."""

    bundle = "set-work"

    def __init__(self) -> None:
        self._drafts = 0
        self._follow_learner()
        super().__init__()

    @trait()
    def work(self) -> Work:
        """The work as it is drafted."""
        return self._desk.work

    @action
    def change(self, changes: Mapping[str, Any]) -> None:
        """Change any of title, skills, level, length, numbers and questions."""
        self._confirmation.dismiss()
        self._desk.change(changes)

    @action
    def start_again(self) -> None:
        """Begin a new set. A click asks first, if that would lose a draft."""
        self._replace_draft(None)

    @action
    def reopen(self, paper_id: str) -> None:
        """Bring back work that was set before, or a draft that an import has set aside."""
        if (work := WORK_SET.get(paper_id) or _DRAFTS.get(paper_id)) is None:
            raise InputError("That work is no longer kept here.")
        self._replace_draft(work)

    def _replace_draft(self, work: Work | None) -> None:
        draft = self._desk.draft
        is_kept = draft in WORK_SET.all().values()
        if not self._clicked or is_kept or self._desk.is_as_new:
            return self._open(work)
        return self._confirmation.ask(
            "Throw this draft away?",
            'It is kept under "Set before" only once you have got its link.',
            yes="Throw it away",
            no="Keep it",
            then=lambda yes: self._open(work) if yes else None,
        )

    def _offer(self, what: str) -> Offer:
        work = self.work
        keep_work(WORK_SET, work)
        about = "Each pupil opens this, and at the end gets a code for your class report."
        return Offer(work.paper.title, work.link, "homework", "Homework", about)

    def _follow_learner(self) -> None:
        self._place = _DRAFTS.shared_place(_ON_THE_DESK)
        self._open(_DRAFTS.get(_ON_THE_DESK))

    def _follow_news(self) -> bool:
        if draft := self._place.news():
            self._confirmation.dismiss()
            self._open(draft)
        return draft is not None

    def _open(self, draft: Work | None) -> None:
        self._desk, self._share, self._drafts = WorkDesk(draft), None, self._drafts + 1

    def _keep_place(self) -> None:
        self._place.keep({"work": self._desk.draft.written()})
        for key, work in _drafts_set_aside().items():
            if work == self._desk.draft:  # it is back on the desk
                _DRAFTS.forget(key)

    def _scene(self) -> SetWorkScene:
        earlier = [(key, work.paper.title) for key, work in WORK_SET.all().items()]
        drafts = _drafts_set_aside().items()
        earlier += [(key, f"Draft: {work.title or 'no title'}") for key, work in drafts]
        return {
            "desk": self._desk.scene(),
            "drafts": self._drafts,
            "earlier": earlier,
            "share": self._share,
            "question": self._confirmation.scene(),
        }

    def _summary(self) -> str:
        return "pick skills, a level and a length, or type your own questions"


def _drafts_set_aside() -> dict[str, Work]:
    """Until it is set, when it is listed as that."""
    were_set = WORK_SET.all().values()
    drafts = _DRAFTS.all().items()
    return {key: work for key, work in drafts if key != _ON_THE_DESK and work not in were_set}
