"""A served match: the game, who sits at it, and what each of them may do."""

import time
from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct

from fogline.base.errors import IllegalMove, InvalidInput, OutOfFaces, unknown
from fogline.base.seeds import seed_from
from fogline.engine.companion.entry import FacesWanted
from fogline.engine.companion.in_match import wanted_for
from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.engine.view import View
from fogline.server.limits import MOST_CHAT_LINES, RequestRefused
from fogline.server.seating import Player, Seating


class ChatLine(Struct, frozen=True):
    place: str | None  # None when the server itself speaks
    text: str


class Summary(Struct):
    game: str
    title: str
    scenario: str
    heading: str
    titles: dict[str, str]
    place: str | None
    over: bool
    winner: str | None
    chat_lines: int = 0


class HostedMatch:
    def __init__(self, id: str, match: Match, seating: Seating, chat: list[ChatLine]) -> None:
        self.id = id
        self.match = match
        self.seating = seating
        self.chat = chat
        self.is_new = True
        self.steps_stored = self.chat_stored = self.bytes_stored = 0
        self.damage: list[str] = []  # what could not be read from the disk
        self._cards: list[int] = []  # drawn by a move that still waits for real dice
        match.lenient_seat = seating.against_bots

    def mark_stored(self, size: int) -> None:
        self.is_new = False
        self.bytes_stored += size
        self.steps_stored, self.chat_stored = len(self.match.history.steps), len(self.chat)

    def note_turn(self) -> None:
        """Starts the clock again if the move has changed hands since the match was last stored."""
        seat, fresh = self.match.to_act, self.match.history.steps[self.steps_stored :]
        if seat != self.seating.waits_for or any(played.seat != seat for played in fresh):
            self.seating.waits_for, self.seating.turn_began = seat, time.time()

    def name_of(self, player: Player) -> str:
        return player.name or self.match.view().title_of(player.seat)

    @property
    def acting(self) -> Player | None:
        return self.seating.player_at(self.match.place)

    @property
    def bot_due(self) -> bool:
        return self.acting is not None and self.acting.bot is not None

    def summary(self) -> Summary:
        view, terms = self.match.view(), self.match.terms
        titles = {seat: view.title_of(seat) for seat in self.match.seats}
        names = terms.game.id, terms.game.title, terms.scenario.title
        return Summary(
            *names, view.state.heading(), titles, self.match.place, view.over, view.winner, len(self.chat)
        )

    def view(self, player: Player | None) -> View:
        view = self.match.view(player.seat if player else None)
        if player is self.acting or self.seating.against_bots:
            return view
        return replace(view, can_undo=False)

    def is_move_of(self, player: Player | None) -> bool:
        return player is not None and player is self.acting and player.bot is None

    def check_step(self, player: Player, step: str) -> None:
        """Optimistic concurrency: a request names the view that it answers, and a stale one is refused."""
        if step != self.match.step(player.seat):
            raise RequestRefused(
                409, "The game has moved on since this view, so nothing was done. Look again."
            )

    def check_turn(self, player: Player) -> None:
        if self.match.over:
            raise IllegalMove("The game is over.")
        if player.bot is not None:
            raise IllegalMove("A bot is playing for you. Take your seat back first.")
        if player is not self.acting:
            waiting = f"{self.match.place} is to move." if player.seat == self.match.to_act else ""
            raise IllegalMove(f"It is not your move. {waiting or self.view(player).prompt}")

    def check_no_move_is_begun(self) -> None:
        if self.seating.begun:
            raise IllegalMove("A move that has asked for its dice stands. Roll for it before anything else.")

    def play(
        self, player: Player, moves: Sequence[str], faces: Sequence[int] | None = None
    ) -> OutOfFaces | InvalidInput | None:
        """Gives back a complaint about real dice that must be raised only after the match is stored.

        Which dice a move needs can depend on hidden pieces, so one that has asked for any must be finished.
        """
        self.check_turn(player)
        if [*moves] != self.seating.begun:
            self.check_no_move_is_begun()
        has_secrets = self.match.terms.game.has_secrets
        if faces is None:
            self.match.play_gesture(moves)
        elif not self.seating.real_dice:
            raise RequestRefused(403, "This game was not set up for real dice, so the table rolls them.")
        else:
            try:
                self.match.play_with_faces(moves, faces, self._cards, spares_allowed=has_secrets)
            except (OutOfFaces, InvalidInput) as complaint:
                self.seating.begun = [*moves] if has_secrets else []
                if isinstance(complaint, OutOfFaces):
                    return FacesWanted(wanted_for(self.match, moves, faces, self._cards))
                return complaint
        self._cards, self.seating.begun = [], []
        self.follow_orders()
        return None

    def undo(self, player: Player) -> None:
        self.check_no_move_is_begun()
        if not self.seating.against_bots:
            self.check_turn(player)
        self.match.undo(player.seat)
        self.steps_stored = min(self.steps_stored, len(self.match.history.steps))
        self._cards = []
        self.follow_orders()

    def give_orders(self, player: Player, names: Sequence[str]) -> None:
        self.check_no_move_is_begun()
        known = [order.name for order in self.match.terms.game.standing_orders]
        for name in names:
            if name not in known:
                raise unknown("standing order", name, known)
        player.orders = [name for name in known if name in names]
        self.follow_orders()

    def follow_orders(self) -> None:
        """Makes every move that the players have left to their standing orders."""
        while (player := self.acting) and player.orders and not player.bot:
            view = self.match.view(player.seat)
            orders = (order for order in view.terms.game.standing_orders if order.name in player.orders)
            choices = (
                (order, order.choose(view.state, Dice(self.thinking_seed(player)))) for order in orders
            )
            order, move = next((choice for choice in choices if choice[1] is not None), (None, None))
            if order is None or move is None:
                return
            self.match.play_gesture([view.move(move)], joined=True, by=order.notice(view.state))

    def thinking_seed(self, player: Player) -> int | None:
        """In a seeded match the bots repeat too. It counts only what that seat has seen."""
        if self.match.dice.seed is None:
            return None
        seat = self.match.seats.index(player.seat)
        return seed_from("thought", self.match.dice.seed, seat, self.match.revisions[seat])

    def say(self, player: Player, text: str) -> None:
        if len(self.chat) >= MOST_CHAT_LINES:
            raise RequestRefused(429, f"A game's chat holds {MOST_CHAT_LINES} lines, and this one is full.")
        if not text.strip():
            raise InvalidInput("There is nothing to say: the text is empty.")
        self.chat.append(ChatLine(player.place, text.strip()))
        player.chat_read = len(self.chat)

    def announce(self, text: str, doer: Player | None = None) -> None:
        """It is no news to the player whose doing it tells."""
        if len(self.chat) < MOST_CHAT_LINES:
            if doer and doer.chat_read == len(self.chat):
                doer.chat_read += 1
            self.chat.append(ChatLine(None, text))
