"""Plays the page as a person does, with a real pointer, and counts the gestures."""

import re
import time
from math import dist
from pathlib import Path

SCREENS = {"phone": (390, 720), "sideways": (720, 390), "desktop": (1280, 800)}
AUDIT = (Path(__file__).parent / "audit.js").read_text(encoding="utf-8").partition("\n")[2].rstrip(";\n")
DOUBLE_CLICK_SECONDS, SAME_PLACE = 0.52, 26
SETTLED = """() => {
  const table = document.querySelector('.table');
  return table?.ariaBusy === 'false' && TURNS.includes(table.dataset.turn)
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
  const top = (at) => document.elementsFromPoint(...at).map((each) => each.closest('[data-action], button'));
  const free = (at) => !document.elementFromPoint(...at)?.closest('.peek.pinned, .signposts');
  return points.find((at) => free(at) && top(at).find(Boolean) === shape);
}"""
ON_SCREEN = """([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(document.querySelector('.surface > svg').getScreenCTM());
  return [point.x, point.y];
}"""
SHAPES = "g[data-action][role=button]"
BUTTONS = ":is(.buttons, .overflow, .tools, .replay) button:enabled:not(.refused, .more)"


class Table:
    def __init__(self, page, seat=None, touch=False):
        self.page, self.seat, self.touch = page, seat, touch
        self.gestures = 0
        self.last_tap = (0, (0, 0))
        self.confirms = True  # False leaves a warning or the odds on show
        self.waits_for_nobody = False  # True where the other seat is empty, and so never answers

    def wait(self, turns=("mine", "over")):
        """Until it is my move, the game is over, or the curtain is down."""
        self.page.wait_for_function(SETTLED.replace("TURNS", str(list(turns))), polling=20)
        return self

    def settle(self):
        """Until the page has drawn my gesture, whoever is to move."""
        return self.wait(("mine", "over", "theirs"))

    def faults(self):
        """What cannot be read or hit now."""
        return self.settle().page.evaluate(AUDIT)

    def pick_something(self):
        """Picks the first thing on the board that can be picked without making a move, if there is one."""
        scene = self.seat.get("/scene").json()["scene"]
        picks = {each["label"] for each in scene["actions"] if each.get("focus") and "moves" not in each}
        label = next((label for label in reversed(self.shapes()) if label in picks), None)
        if label:
            self.page.locator(SHAPES).nth(self.shapes().index(label)).dispatch_event("click")
        return label and self.settle()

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
        return self._tap(self._find(SHAPES, label), label)

    def press(self, label):
        if label in self.page.evaluate(LABELS, ".overflow[hidden] button"):
            self._tap(self._middle_of(".buttons .more"))
        return self._tap(self._find(BUTTONS, label))

    def press_primary(self):
        return self.press(self.page.text_content(".buttons .primary"))

    def ask_for_help(self):
        """Presses "Finish this phase for me", whatever the scene calls it."""
        return self.key("f")

    def hover(self, label):
        """Rests the pointer on a shape, and returns the odds that are then on show."""
        self.page.mouse.move(*self._find(SHAPES, label))
        return "\n".join(self.page.locator(".peek, .previews").all_inner_texts())

    def inspect(self, x, y):
        """Returns the cards of what is at a point of the board, as the right button opens them."""
        self.page.mouse.click(*self.on_screen(x, y), button="right")
        cards = self.page.inner_text(".peek")
        self.page.keyboard.press("Escape")
        return cards

    def on_screen(self, x, y):
        return self.page.evaluate(ON_SCREEN, [x, y])

    def click_point(self, x, y):
        """Clicks a point given in the board's own units."""
        return self._tap(self.on_screen(x, y))

    def drag(self, label, x, y):
        """Drags a shape until the pointer is at a point of the board."""
        return self._drag(self._find(SHAPES, label), self.on_screen(x, y), steps=3)

    def drag_between(self, start, end, steps=25):
        """A slow drag between two points of the board, during which the page draws many scenes."""
        return self._drag(self.on_screen(*start), self.on_screen(*end), steps, pause=15)

    def _drag(self, start, end, steps, pause=0):
        page = self.page
        path = [[a + (b - a) * n / steps for a, b in zip(start, end, strict=True)] for n in range(steps + 1)]
        kinds = ["touchStart", *["touchMove"] * steps]
        finger = page.context.new_cdp_session(page) if self.touch else None
        for kind, (x, y) in zip(kinds, path, strict=True):
            if finger:
                finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
            else:
                page.mouse.move(x, y)
                if kind == "touchStart":
                    page.mouse.down()
            page.wait_for_timeout(pause)
        if finger:
            finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            page.mouse.up()
        self.gestures += 1
        return self.settle() if self.waits_for_nobody else self.wait()

    def key(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.gestures += 1
            if key in "0+-":
                self.page.wait_for_function("() => !document.querySelector('.board.stale')", polling=20)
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
                self.key(*["Escape"] * self.page.locator(".peek.pinned").count(), "0")
        raise AssertionError(f"{label!r} is covered, so nobody can click it.")

    def _middle_of(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _tap(self, point, label=None):
        """Goes on to say which shape it meant, and to confirm, where the page asks."""
        when, where = self.last_tap
        if dist(point, where) < SAME_PLACE:
            time.sleep(max(0, when + DOUBLE_CLICK_SECONDS - time.monotonic()))
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)
        self.last_tap = time.monotonic(), point
        self.gestures += 1
        self.settle()
        if label and label in (offered := self.page.evaluate(LABELS, ".which button")):
            return self._tap(self._middle_of(f".which button:nth-child({offered.index(label) + 1})"))
        if self.confirms and self.page.locator(".peek .confirm").count():
            return self._tap(self._middle_of(".peek .confirm"))
        return self if self.waits_for_nobody else self.wait()
