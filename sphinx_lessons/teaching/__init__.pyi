from sphinx_lessons.teaching.own_lesson import Lesson, ask

__all__ = ["Lesson", "ask"]
