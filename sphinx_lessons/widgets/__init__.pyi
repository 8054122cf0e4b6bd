from sphinx_lessons.widgets.bidding.bid_picker import BidPicker
from sphinx_lessons.widgets.bits.bit_toy import BitToy
from sphinx_lessons.widgets.bits.bits import Bits
from sphinx_lessons.widgets.bits.parity_trick import ParityTrick
from sphinx_lessons.widgets.circle.signal_circle import SignalCircle
from sphinx_lessons.widgets.coach.ask_the_coach import AskTheCoach
from sphinx_lessons.widgets.daily.deal_of_the_day import DealOfTheDay
from sphinx_lessons.widgets.daily.puzzle_of_the_day import PuzzleOfTheDay
from sphinx_lessons.widgets.death_match.death_match_table import DeathMatchTable
from sphinx_lessons.widgets.fingers.binary_drill import BinaryDrill
from sphinx_lessons.widgets.fingers.finger_signals import FingerSignals
from sphinx_lessons.widgets.improvement.improvement import Improvement
from sphinx_lessons.widgets.match.sphinx_table import SphinxTable
from sphinx_lessons.widgets.progress.course_map import CourseMap
from sphinx_lessons.widgets.progress.save_progress import SaveProgress
from sphinx_lessons.widgets.puzzle.puzzle_table import PuzzleTable
from sphinx_lessons.widgets.questions.code_check import CodeCheck
from sphinx_lessons.widgets.questions.question import Question
from sphinx_lessons.widgets.recall.deal_recall import DealRecall
from sphinx_lessons.widgets.replay.trick_viewer import TrickViewer
from sphinx_lessons.widgets.scorer.scorer import Scorer
from sphinx_lessons.widgets.tasks.sprint import Sprint
from sphinx_lessons.widgets.teaching.class_report import ClassReport
from sphinx_lessons.widgets.teaching.exit_quiz import ExitQuiz
from sphinx_lessons.widgets.teaching.homework import Homework
from sphinx_lessons.widgets.teaching.lesson_slides import LessonSlides
from sphinx_lessons.widgets.teaching.printables import Printables
from sphinx_lessons.widgets.teaching.projector import Projector, TeamRace
from sphinx_lessons.widgets.teaching.set_work import SetWork
from sphinx_lessons.widgets.teaching.unit_test import UnitTest

__all__ = [
    "AskTheCoach",
    "BidPicker",
    "BinaryDrill",
    "BitToy",
    "Bits",
    "ClassReport",
    "CodeCheck",
    "CourseMap",
    "DealOfTheDay",
    "DealRecall",
    "DeathMatchTable",
    "ExitQuiz",
    "FingerSignals",
    "Homework",
    "Improvement",
    "LessonSlides",
    "ParityTrick",
    "Printables",
    "Projector",
    "PuzzleOfTheDay",
    "PuzzleTable",
    "Question",
    "SaveProgress",
    "Scorer",
    "SetWork",
    "SignalCircle",
    "SphinxTable",
    "Sprint",
    "TeamRace",
    "TrickViewer",
    "UnitTest",
]
