"""An exercise worked out a step at a time, for the projector, a worksheet or a lesson.

>>> from sphinx_lessons.course.binary.bits.hexadecimal import HexToDenary
>>> for step in worked_steps(HexToDenary(id="", number=0x2C)):
...     print(step.words)
The left digit counts sixteens: 2 × 16 = **32**.
The right digit counts ones: C is **12**.
Add them: 32 + 12 = **44**.
"""

from sphinx_lessons.course.binary.working import codes, conversions, hands, sums  # noqa: F401
from sphinx_lessons.course.binary.working.step import Step, step_mat, worked_steps

__all__ = ["Step", "step_mat", "worked_steps"]
