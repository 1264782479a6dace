"""Plays a battle through its scenes, as the page does, without a browser."""

from fogline.drawing.screen import DESKTOP
from tests.drawing.pressing import filled


class Seat:
    """Points are the table's own."""

    def __init__(self, battle, screen=DESKTOP):
        self.battle, self.screen = battle, screen
        self.show("")

    def show(self, focus):
        self.scene = self.battle.view().scene(focus, self.screen)
        return self

    def find(self, label):
        offered = [*self.scene.buttons, *self.scene.actions]
        found = [each for each in offered if each.label == label]
        assert found, f"{label} is not among {[each.label for each in offered]}"
        return found[0]

    @property
    def buttons(self):
        return [button.label for button in self.scene.buttons]

    @property
    def primary(self):
        (button,) = (button for button in self.scene.buttons if button.primary)
        return button

    def press(self, label, dice=()):
        return self._do(self.find(label), dice)

    def hold(self, label, to, grabbed=None):
        """Drags, and does not yet let go."""
        return self.show(
            filled(self.find(label), self._place(to), grabbed and self._place(grabbed), drag=True)
        )

    def drag(self, label, to, grabbed=None, dice=()):
        release = self.hold(label, to, grabbed).scene.release
        return self._do(release, dice) if release else self

    def _place(self, spot):
        return spot[0], self.battle.state.setup.ground.height - spot[1]

    def _do(self, action, dice):
        assert not action.refusal, action.refusal
        if not action.moves:
            return self.show(filled(action))
        seat = self.battle.to_act
        self.battle.dice.faces += dice
        self.battle.match.play_gesture(action.moves)
        return self.show((action.focus or "") if self.battle.to_act == seat else "")
