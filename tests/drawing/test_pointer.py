import pytest
from hypothesis import given
from hypothesis import strategies as st

from fogline.drawing.scene import Action
from fogline.drawing.table.pointer import Movable, Pointer, Pose
from fogline.drawing.table.tabletop import Tabletop
from fogline.geometry.lines import within

TABLE = Tabletop(1200, 900)
RANKS = Movable("d1", "Soldiers", Pose(300, 200, 0), width=120, depth=30, reach=100, turns=True)
STAND = Movable("u2", "Rifles", Pose(40, 500), reach=200)
RESERVE = Movable("d3", "Camels", None, turns=True, entry_facing=180)


class Page:
    """Follows the page's side of the protocol, with a judge that refuses anything east of x = 380."""

    def __init__(self, focus="", movables=(RANKS, STAND, RESERVE), on_release=False, **options):
        self.movables, self.on_release, self.options = movables, on_release, options
        self.show(focus)

    def show(self, focus):
        self.scene = TABLE.scene("", "")
        self.pointer = Pointer(self.scene, TABLE, focus, self.movables, switches=["wide"], **self.options)
        self.pointer.surface()
        for movable in self.movables:
            self.pointer.piece(movable.name, "art")
        self.drawn = self.pointer.propose("art", self.judge, on_release=self.on_release)
        self.pointer.switch("wide", "Wide")

    def judge(self, pose):
        if pose.x > 380:
            return Action("Move", refusal="Too far east.")
        return Action("Move", moves=("go {} {} {}".format(*pose),))

    def press(self, label, spot=None):
        """At a point of the table, or with none, by the Enter key."""
        (action,) = (it for it in self.scene.actions + self.scene.buttons if it.label.startswith(label))
        x, y = TABLE.place(spot) if spot else action.origin or (0, 0)
        self.show(action.focus.format(x=x, y=y))
        return self.pointer.pose

    def primary(self):
        (button,) = (button for button in self.scene.buttons if button.primary)
        return button


def test_pick_point_turn_and_confirm():
    page = Page()
    assert page.press("Soldiers", (350, 205)) is None  # a click on the piece only picks it
    assert page.pointer.picked is RANKS
    assert page.press("Choose a place", (360, 260)) == (360, 260, 45)  # it faces the way it goes
    assert page.press("Turn", (100, 260)) == (360, 260, 270)
    assert page.press("Adjust", (300, 280)) == (300, 280, 270)  # a chosen facing is kept
    assert page.primary().moves == ("go 300 280 270",)


def test_a_drag_stops_at_the_reach_and_at_the_edge():
    assert Page().press("Soldiers", (300, 800)) == (300, 300, 0)
    assert Page().press("Rifles", (-70, 500)) == (15, 500, 0)


def test_a_piece_turns_where_it_stands():
    assert Page("d1").press("Turn", (300, 0)) == (300, 200, 180)


@pytest.mark.parametrize("facing", range(0, 360, 15))
def test_enter_on_the_handle_or_the_ghost_changes_nothing(facing):
    page = Page(f"d1 to 320 650 facing {facing}")
    assert page.press("Turn") == page.press("Adjust") == (320, 250, facing)


def test_a_piece_off_the_table_is_placed_anywhere():
    page = Page()
    page.press("Camels")
    assert page.press("Choose a place", (200, 850)) == (200, 850, 180)


def test_letting_go_plays_only_an_allowed_move_and_only_if_asked():
    assert Page("d1 grab 300 650", on_release=True).scene.release.moves == ("go 300 250 0",)
    assert Page("d1 grab 300 650").scene.release is None
    refused = Page("d1 grab 400 700", on_release=True)
    assert refused.scene.release is None
    assert refused.scene.prompt == refused.primary().refusal == "Too far east."


def test_a_switch_and_the_pose_outlast_each_other():
    page = Page("d1 to 300 650 with unheard-of")
    assert page.press("Wide") == (300, 250, 0)
    page.press("Turn", (0, 250))
    assert page.pointer.switches == {"wide"}
    page.press("Wide")
    assert not page.pointer.switches


def test_cancel_goes_back_to_the_default_piece():
    page = Page("d1 to 300 650", default="u2")
    assert page.press("Cancel") is None
    assert page.pointer.picked is STAND


def test_the_game_settles_the_pose():
    held = Movable("u", "Gun", None, settle=lambda pose: pose._replace(y=min(pose.y, 100)))
    assert Page("u to 50 50", [held]).pointer.pose == (50, 100, 0)


@pytest.mark.parametrize(
    "focus",
    [None, "", "d9 to 1 1", "d1 to 1", "d1 to {x} {y}", "d1 to 1.5 2", "d1 to ١ ٢", "d1 to 1 " + "9" * 5000],
    ids=range(8),
)
def test_an_unusable_focus_is_ignored(focus):
    page = Page(focus)
    assert (page.pointer.picked, page.scene.buttons, page.drawn) == (None, [], "")


NUMBERS = st.integers(-(10**9) + 1, 10**9 - 1) | st.integers(0, 900)


@given(NUMBERS, NUMBERS, st.builds("aim {} {}".format, NUMBERS, NUMBERS) | NUMBERS.map("facing {}".format))
def test_any_proposed_pose_is_in_reach_with_a_true_facing(x, y, turn):
    pose = Page(f"d1 to {x} {y} {turn}").pointer.pose
    assert pose is None or (within(300, 200, pose.x, pose.y, 100) and pose.facing in range(0, 360, 15))


def test_a_game_may_say_how_a_piece_faces_and_keep_the_proposal():
    table = Tabletop(1200, 900)
    wary = Movable("d1", "Soldiers", Pose(300, 200, 0), reach=150, turns=True, faces=lambda spot: 45)
    pointer = Pointer(table.scene("", ""), table, "d1 grab 300 800", [wary])
    assert pointer.pose == Pose(300, 100, 45)
    assert Pointer(table.scene("", ""), table, pointer.focus, [wary]).pose == pointer.pose
    assert Pointer(table.scene("", ""), table, f"{pointer.focus} facing 90", [wary]).pose.facing == 90
