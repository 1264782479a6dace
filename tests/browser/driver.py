"""Plays the page as a person does, with a real pointer, and counts the gestures."""

import re

SETTLED = """() => {
  const table = document.querySelector('.table');
  return table?.ariaBusy === 'false' && ['mine', 'over'].includes(table.dataset.turn)
    || Boolean(document.querySelector('dialog.curtain'));
}"""
LABELS = """(selector) => [...document.querySelectorAll(selector)]
  .map((each) => each.getAttribute('aria-label') ?? each.textContent)"""
# A shape may be partly covered, so look for a point of it that the pointer really hits.
UNCOVERED_POINT = """([selector, index]) => {
  const shape = document.querySelectorAll(selector)[index];
  if (!shape.closest('.surface')) shape.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = shape.getBoundingClientRect();
  const shares = [0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92];
  const points = shares.flatMap((across) => shares.map((down) => [x + width * across, y + height * down]));
  return points.find((at) => document.elementFromPoint(...at)?.closest('[data-action], button') === shape);
}"""
ON_SCREEN = """([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(document.querySelector('.surface > svg').getScreenCTM());
  return [point.x, point.y];
}"""
SHAPES = "g[data-action][role=button]"
BUTTONS = ".actions button:enabled:not(.refused)"


class Table:
    def __init__(self, page, seat=None, touch=False):
        self.page, self.seat, self.touch = page, seat, touch
        self.gestures = 0

    def wait(self):
        """Until it is my move, the game is over, or the curtain is down."""
        self.page.wait_for_function(SETTLED, polling=20)
        return self

    @property
    def over(self):
        return self.page.get_attribute(".table", "data-turn") == "over"

    @property
    def prompt(self):
        return self.page.text_content(".prompt")

    def shapes(self, pattern=""):
        """The labels of what can be clicked on the board, in the tray and in the panels."""
        return [label for label in self.page.evaluate(LABELS, SHAPES) if re.search(pattern, label)]

    def buttons(self, pattern=""):
        return [label for label in self.page.evaluate(LABELS, BUTTONS) if re.search(pattern, label)]

    def click(self, label):
        """Clicks the shape with this label, and confirms if the page first shows the odds."""
        return self._tap(self._find(SHAPES, label))

    def press(self, label):
        return self._tap(self._find(BUTTONS, label))

    def press_primary(self):
        return self.press(self.page.text_content(".buttons .primary"))

    def ask_for_help(self):
        """Presses "Finish this phase for me", whatever the scene calls it."""
        return self.press(self.page.text_content(".tools [data-key=f]"))

    def hover(self, label):
        """Rests the pointer on a shape, and returns the odds that are then on show."""
        self.page.mouse.move(*self._find(SHAPES, label))
        return "\n".join(self.page.locator(".peek, .previews").all_inner_texts())

    def click_point(self, x, y):
        """Clicks a point given in the board's own units."""
        return self._tap(self.page.evaluate(ON_SCREEN, [x, y]))

    def drag(self, label, x, y):
        mouse = self.page.mouse
        mouse.move(*self._find(SHAPES, label))
        mouse.down()
        mouse.move(*self.page.evaluate(ON_SCREEN, [x, y]), steps=3)
        mouse.up()
        self.gestures += 1
        return self.wait()

    def key(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.gestures += 1
            self.wait()
        return self

    def _find(self, selector, label):
        labels = self.page.evaluate(LABELS, selector)
        places = [index for index, each in enumerate(labels) if each == label]
        assert places, f"{label!r} is not among {labels}. The prompt is: {self.prompt}"
        for look_again in (True, False):
            for index in places:
                if point := self.page.evaluate(UNCOVERED_POINT, [selector, index]):
                    return point
            if look_again:
                self.page.get_by_label("Show the whole board").click()
                self.gestures += 1
        raise AssertionError(f"{label!r} is covered, so nobody can click it.")

    def _tap(self, point):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)
        self.gestures += 1
        self.wait()
        if self.page.locator(".peek .confirm").count():
            self.page.click(".peek .confirm")
            self.gestures += 1
        return self.wait()
