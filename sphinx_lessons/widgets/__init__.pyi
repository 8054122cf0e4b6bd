from sphinx_lessons.widgets.ask_the_coach import AskTheCoach
from sphinx_lessons.widgets.bid_picker import BidPicker
from sphinx_lessons.widgets.binary_drill import BinaryDrill
from sphinx_lessons.widgets.class_report import ClassReport
from sphinx_lessons.widgets.code_check import CodeCheck
from sphinx_lessons.widgets.course_map import CourseMap
from sphinx_lessons.widgets.death_match_table import DeathMatchTable
from sphinx_lessons.widgets.exit_quiz import ExitQuiz
from sphinx_lessons.widgets.finger_signals import FingerSignals
from sphinx_lessons.widgets.printables import Printables
from sphinx_lessons.widgets.projector import Projector
from sphinx_lessons.widgets.puzzle_table import PuzzleTable
from sphinx_lessons.widgets.question import Question
from sphinx_lessons.widgets.save_progress import SaveProgress
from sphinx_lessons.widgets.signal_circle import SignalCircle
from sphinx_lessons.widgets.sphinx_table import SphinxTable
from sphinx_lessons.widgets.trick_viewer import TrickViewer

__all__ = [
    "AskTheCoach",
    "BidPicker",
    "BinaryDrill",
    "ClassReport",
    "CodeCheck",
    "CourseMap",
    "DeathMatchTable",
    "ExitQuiz",
    "FingerSignals",
    "Printables",
    "Projector",
    "PuzzleTable",
    "Question",
    "SaveProgress",
    "SignalCircle",
    "SphinxTable",
    "TrickViewer",
]
