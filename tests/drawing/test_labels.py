from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from fogline.drawing.labels import Label, Labels, box_at, overlaps

BOARD = (0, 0, 800, 800)
PIXEL = 2
PLACES = st.tuples(st.integers(0, 800), st.integers(0, 800))


def written(labels):
    """Each text with its box."""
    found = []
    for text in ElementTree.fromstring(labels.drawn()).iter("text"):
        x, y, size, width = (float(text.get(name)) for name in ("x", "y", "font-size", "textLength"))
        found.append((text.text, size, box_at((x, y - 0.35 * size), width, size)))
    return found


@given(st.lists(PLACES, max_size=15), st.lists(PLACES, max_size=15))
def test_needed_labels_are_all_shown_at_12_px_and_cover_nothing(pieces, places):
    labels, taken = Labels(BOARD, PIXEL), [box_at(place, 60, 60) for place in pieces]
    for box in taken:
        labels.keep_clear(box)
    for place in places:
        labels.add(Label(place, "38% to pin", "#fff", needed=True))
    found = written(labels)
    assert len(found) == len(places)
    for _, size, box in found:
        assert size >= 12 * PIXEL
        assert not any(overlaps(box, other) for other in taken)
        taken.append(box)


def test_a_label_is_shortened_and_then_left_out_but_never_shrunk():
    def fits(room):
        labels = Labels((0, 0, room * PIXEL, 20 * PIXEL), PIXEL)
        labels.add(Label((room, 20), "Saint-Hubert", "#fff", shorter=["St H."]))
        return [(words, size >= 10 * PIXEL) for words, size, _ in written(labels)]

    assert [fits(100), fits(40), fits(15)] == [[("Saint-Hubert", True)], [("St H.", True)], []]


def test_a_label_stays_in_sight_with_what_it_names():
    labels = Labels(BOARD, PIXEL)
    labels.add(Label((410, 400), "Volunteers", "#000", clear_of=(8, 8)))
    (text,) = ElementTree.fromstring(labels.drawn(in_sight=(400, 0, 400, 800))).iter("text")
    assert float(text.get("x")) - float(text.get("textLength")) / 2 >= 400
