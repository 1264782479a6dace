"""The page's side of the protocol for pointing."""


def filled(action, at=None, grabbed=None, drag=False):
    """The focus that the page sends for a click at a point of the drawing, or for a drag to it."""
    origin = action.origin or (0, 0)
    pointer = at if at and (drag or not action.drag) else origin
    point = [start + to - held for start, to, held in zip(origin, pointer, grabbed or origin, strict=True)]
    focus = action.focus
    for blank, number in zip(("{x}", "{y}", "{px}", "{py}"), (*point, *pointer), strict=True):
        focus = focus.replace(blank, str(number))
    return focus
