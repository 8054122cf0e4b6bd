"""The errors that bad input raises. Each message names the cause in a learner's words."""

import operator


class InputError(ValueError):
    """Something that was asked for cannot be done. Nothing has changed."""


class UnreadableCardError(InputError):
    """Text that should name cards or a suit does not."""


class IllegalMoveError(InputError):
    """The rules do not allow this move now."""


class ImpossiblePositionError(InputError):
    """No game could ever look like this."""


def whole_number(value: object, what: str, least: int, most: int | None = None) -> int:
    """Return `value` if it is a whole number in range; `what` names it in the error."""
    if hasattr(value, "__index__") and not isinstance(value, bool):
        number = operator.index(value)
        if least <= number and (most is None or number <= most):
            return number
    span = f"{least} or more" if most is None else f"from {least} to {most}"
    raise InputError(f"{what} must be a whole number {span}, not {value!r}.")
