"""One game after another, as the PettingZoo and Gymnasium environments play and show them."""

import secrets
from typing import Any

from fogline.adapters.frames import frame
from fogline.base.errors import InvalidInput, unknown
from fogline.base.seeds import seed_from
from fogline.bots import Bot, BuiltInBot
from fogline.engine.dice import Dice
from fogline.engine.game import Terms
from fogline.engine.match import Match, read_seed
from fogline.engine.state import State
from fogline.engine.view import View

RENDER_MODES = ("ansi", "human", "rgb_array", "svg")
LINES_SHOWN = 12


class Episode:
    """Played on the fast level until its match is asked for, and in that match from then on."""

    def __init__(self, terms: Terms, seed: int) -> None:
        self.terms, self._seed = terms, seed
        self._dice = Dice(seed)
        self._state = terms.start(self._dice)
        self._moves: list[int] = []
        self._match: Match | None = None

    @property
    def state(self) -> State:
        return self._state if self._match is None else self._match.state

    @property
    def match(self) -> Match:
        if self._match is None:
            match = Match.start(self.terms, Dice(self._seed))
            for move in self._moves:
                match.play(match.state.move_table().code(move))
            self._match = match
        return self._match

    def play(self, move: int) -> None:
        """An illegal move raises IllegalMove and changes nothing."""
        if self._match is None and self._state.allows(move):
            self._state.apply(move, self._dice)
            self._moves.append(move)
        else:
            self.match.play(self.state.move_table().code(move))

    def let_move(self, bot: Bot) -> None:
        """Only a user's own bot may want the log."""
        if isinstance(bot, BuiltInBot) and type(bot).choose is BuiltInBot.choose:
            self.play(bot.pick(self.terms.game, self.state.seen_by(self.state.to_act)))
        else:
            self.match.play(bot.choose(self.match.view(self.match.to_act)))

    def picture(self, seat: str | None) -> str:
        seen = self.state.seen_by(None if seat is None else self.terms.game.seat_number(seat))
        return str(View(self.terms, seat, seen).scene().picture())

    def __getstate__(self) -> dict[str, Any]:
        """A state is stored by its game's codec, which holds no setup."""
        return vars(self) | {"_state": self.terms.game.codec.encode(self._state)}

    def __setstate__(self, stored: dict[str, Any]) -> None:
        vars(self).update(stored, _state=stored["terms"].decode(stored["_state"]))


class Episodes:
    def __init__(self, terms: Terms, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise unknown("render mode", render_mode, RENDER_MODES)
        self.terms = terms
        self.render_mode = render_mode
        self._seeds = Dice(secrets.randbits(63))
        self._current: Episode | None = None

    @property
    def current(self) -> Episode:
        if self._current is None:
            raise InvalidInput("No episode has begun: call reset() first.")
        return self._current

    def begin(self, seed: int | None) -> Episode:
        """A seed gives the dice of `fogline.new` with that seed, and fixes every later episode too."""
        if isinstance(seed, int) and seed >= 2**63:  # learners' libraries make seeds of any size
            seed = seed_from("large", seed)
        if (seed := read_seed(seed)) is not None:
            self.follow(seed)
        self._current = Episode(self.terms, self.next_seed() if seed is None else seed)
        return self._current

    def follow(self, seed: int) -> None:
        """Fixes the episodes to come."""
        self._seeds = Dice(seed_from("episodes", seed))

    def next_seed(self) -> int:
        return int(self._seeds.fraction() * 2**53)

    def render(self, seat: str | None) -> Any:
        """What a seat or a spectator knows: the board, or the end of the log and the prompt."""
        if self.render_mode is None:
            return None
        if self.render_mode == "svg":
            return self.current.picture(seat)
        if self.render_mode == "rgb_array":
            return frame(self.current.picture(seat))
        view = self.current.match.view(seat)
        text = "\n".join([*(f"{line.heading}: {line.text}" for line in view.log[-LINES_SHOWN:]), view.prompt])
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def show_change(self, seat: str | None) -> None:
        """The `human` mode shows each step without being asked."""
        if self.render_mode == "human":
            self.render(seat)
