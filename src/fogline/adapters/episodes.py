"""One match after another, as the PettingZoo and Gymnasium environments play and show them."""

import secrets

from fogline.base.errors import InvalidInput, unknown
from fogline.base.seeds import seed_from
from fogline.engine.dice import Dice
from fogline.engine.game import Terms
from fogline.engine.match import Match, read_seed

RENDER_MODES = ("ansi", "human", "svg")
LINES_SHOWN = 12


class Episodes:
    def __init__(self, terms: Terms, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise unknown("render mode", render_mode, RENDER_MODES)
        self.terms = terms
        self.render_mode = render_mode
        self._seeds = Dice(secrets.randbits(63))
        self._match: Match | None = None

    @property
    def match(self) -> Match:
        if self._match is None:
            raise InvalidInput("No episode has begun: call reset() first.")
        return self._match

    def begin(self, seed: int | None) -> Match:
        """A seed gives the dice of `fogline.new` with that seed, and fixes every later episode too."""
        if isinstance(seed, int) and seed >= 2**63:  # learners' libraries make seeds of any size
            seed = seed_from("large", seed)
        if (seed := read_seed(seed)) is not None:
            self.follow(seed)
        self._match = Match.start(self.terms, Dice(self.next_seed() if seed is None else seed))
        return self._match

    def follow(self, seed: int) -> None:
        """Fixes the episodes to come."""
        self._seeds = Dice(seed_from("episodes", seed))

    def next_seed(self) -> int:
        return int(self._seeds.fraction() * 2**53)

    def render(self, seat: str | None) -> str | None:
        """What a seat or a spectator knows: the board as SVG, or the end of the log and the prompt."""
        if self.render_mode is None:
            return None
        view = self.match.view(seat)
        if self.render_mode == "svg":
            return str(view.scene().picture())
        text = "\n".join([*(f"{line.heading}: {line.text}" for line in view.log[-LINES_SHOWN:]), view.prompt])
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def show_change(self, seat: str | None) -> None:
        """The `human` mode shows each step without being asked."""
        if self.render_mode == "human":
            self.render(seat)
