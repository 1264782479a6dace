import pytest
from hypothesis import given
from hypothesis import strategies as st

from fogline.drawing.scene import Action
from fogline.drawing.table.tabletop import Tabletop
from fogline.geometry.lines import within
from fogline.scenes.focus import read_focus, write_focus
from fogline.scenes.pointer import Movable, Pointer, PointerFocus, Pose
from tests.drawing.pressing import filled

TABLE = Tabletop(1200, 900)
RANKS = Movable("d1", "Soldiers", Pose(300, 200, 0), width=120, depth=30, reach=100, turns=True)
STAND = Movable("u2", "Rifles", Pose(40, 500), reach=200)
RESERVE = Movable("d3", "Camels", None, turns=True, entry_facing=180)


class Focus(PointerFocus, frozen=True):
    own: str = ""


class Page:
    """Follows the page's side of the protocol, with a judge that refuses anything east of x = 380."""

    def __init__(self, focus="", movables=(RANKS, STAND, RESERVE), default="", **proposing):
        self.movables, self.default, self.proposing = movables, default, proposing
        self.show(focus if isinstance(focus, str) else write_focus(focus))

    def show(self, text):
        self.scene, self.focus = TABLE.scene("", ""), read_focus(Focus, text)
        self.pointer = Pointer(
            self.scene, TABLE, self.focus, self.movables, default=self.default, switches=["wide"]
        )
        self.pointer.surface()
        for movable in self.movables:
            self.pointer.piece(movable.name, "art")
        self.drawn = self.pointer.propose("art", self.judge, **self.proposing)
        self.pointer.switch("wide", "Wide")

    def judge(self, pose):
        if pose.x > 380:
            return Action("Move", refusal="Too far east.")
        return Action("Move", moves=("go {} {} {}".format(*pose),))

    def action(self, label):
        (action,) = (it for it in self.scene.actions + self.scene.buttons if it.label.startswith(label))
        return action

    def press(self, label, spot=None):
        """A click at a point of the table, or with none, the Enter key."""
        self.show(filled(self.action(label), spot and TABLE.place(spot)))
        return self.pointer.pose

    def drag(self, label, to, grabbed=None):
        self.show(filled(self.action(label), TABLE.place(to), grabbed and TABLE.place(grabbed), drag=True))
        return self.pointer.pose

    def primary(self):
        (button,) = (button for button in self.scene.buttons if button.primary)
        return button


def test_pick_point_turn_and_confirm():
    page = Page()
    assert page.press("Soldiers", (350, 205)) is None  # a click on the piece only picks it
    assert page.pointer.picked is RANKS
    assert page.press("Choose a place", (360, 260)) == (360, 260, 45)  # it faces the way it goes
    assert page.drag("Turn", (100, 260)) == (360, 260, 270)
    assert page.drag("Adjust", (300, 280)) == (300, 280, 270)  # a chosen facing is kept
    assert page.primary().moves == ("go 300 280 270",)


def test_a_piece_goes_as_far_as_the_pointer_wherever_it_was_grabbed():
    page = Page()
    assert page.drag("Soldiers", (355, 290), grabbed=(355, 210)) == (300, 280, 0)
    assert page.pointer.finger == (355, 290)
    assert Page().drag("Soldiers", (355, 213), grabbed=(355, 210)) == (300, 203, 0)


def test_a_drag_stops_at_the_reach_and_at_the_edge_and_the_finger_does_not():
    page = Page()
    assert page.drag("Soldiers", (300, 800)) == (300, 300, 0)
    page.press("Wide")
    assert page.pointer.finger == (300, 800)
    assert Page().drag("Rifles", (-70, 500)) == (15, 500, 0)


def test_a_piece_under_its_own_ghost_is_no_choice_of_its_own():
    def labels(place):
        return [action.label for action in Page(Focus("d1", place)).scene.actions]

    assert "Soldiers" not in labels((300, 690))
    assert "Soldiers" in labels((300, 600))


def test_a_piece_turns_where_it_stands():
    assert Page(Focus("d1")).drag("Turn", (300, 0)) == (300, 200, 180)


@pytest.mark.parametrize("facing", range(0, 360, 15))
def test_enter_on_the_handle_or_the_ghost_changes_nothing(facing):
    page = Page(Focus("d1", (320, 650), facing=facing))
    assert page.press("Turn") == page.press("Adjust") == (320, 250, facing)


def test_a_click_on_the_ghost_of_a_piece_that_only_turned_keeps_the_turn():
    page = Page(Focus("d1", facing=90))
    assert page.press("Adjust") == (300, 200, 90)


def test_a_piece_off_the_table_is_placed_anywhere():
    page = Page()
    page.press("Camels")
    assert page.press("Choose a place", (200, 850)) == (200, 850, 180)


def test_letting_go_plays_only_an_allowed_move_and_only_if_asked():
    assert Page(Focus("d1", (300, 650)), on_release=True).scene.release.moves == ("go 300 250 0",)
    assert Page(Focus("d1", (300, 650))).scene.release is None
    refused = Page(Focus("d1", (400, 700)), on_release=True)
    assert refused.scene.release is None
    assert refused.scene.prompt == refused.primary().refusal == "Too far east."


def test_a_switch_and_the_pose_outlast_each_other():
    page = Page(Focus("d1", (300, 650), switches=("unheard-of",)))
    assert page.press("Wide") == (300, 250, 0)
    page.drag("Turn", (0, 250))
    assert page.pointer.switches == {"wide"}
    page.press("Wide")
    assert not page.pointer.switches


def test_another_piece_starts_afresh_but_the_games_own_fields_stay():
    page = Page(Focus("d1", (300, 650), switches=("wide",), own="kept"))
    assert page.press("Rifles") is None
    assert (page.pointer.picked, page.pointer.switches, page.focus.own) == (STAND, set(), "kept")


def test_cancel_goes_back_to_the_default_piece_unless_it_is_left_out():
    page = Page(Focus("d1", (300, 650)), default="u2")
    assert page.press("Cancel") is None
    assert page.pointer.picked is STAND
    bound = Page(Focus("d1", (300, 650)), cancel=False)
    assert [button.label for button in bound.scene.buttons] == ["Move", "Wide"]


def test_the_game_settles_the_pose():
    held = Movable("u", "Gun", None, settle=lambda pose: pose._replace(y=min(pose.y, 100)))
    assert Page(Focus("u", (50, 50)), [held]).pointer.pose == (50, 100, 0)


@pytest.mark.parametrize("place", ["[1]", "[{x},{y}]", "[1.5,2]", '"1 2"', f"[1,{'9' * 5000}]"], ids=range(5))
def test_an_unusable_focus_is_ignored(place):
    for focus in (f'{{"piece":"d1","place":{place}}}', "d1", Focus("d9", (1, 1))):
        page = Page(focus)
        assert (page.pointer.picked, page.scene.buttons, page.drawn) == (None, [], "")


NUMBERS = st.integers(-(10**9), -(10**7)) | st.integers(-900, 10**9) | st.integers(0, 900)
POINTS = st.tuples(NUMBERS, NUMBERS)


@given(POINTS, st.none() | POINTS, st.none() | NUMBERS)
def test_any_proposed_pose_is_in_reach_with_a_true_facing(place, aim, facing):
    pose = Page(Focus("d1", place, facing=facing, aim=aim)).pointer.pose
    assert within(300, 200, pose.x, pose.y, 100)
    assert pose.facing in range(0, 360, 15)


def test_a_game_may_say_how_a_piece_faces_and_keep_the_proposal():
    wary = Movable("d1", "Soldiers", Pose(300, 200, 0), reach=150, turns=True, faces=lambda spot: 45)
    page = Page(movables=[wary])
    assert page.drag("Soldiers", (300, 100)) == (300, 100, 45)
    assert Page(page.pointer.focus, [wary]).pointer.pose == (300, 100, 45)
    assert page.drag("Turn", (900, 100)) == (300, 100, 90)
