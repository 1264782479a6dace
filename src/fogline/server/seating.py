"""Who sits where in a served match. Tokens and invitations are kept only as hashes."""

import hashlib
import hmac
import secrets
from collections.abc import Mapping

from msgspec import Struct

from fogline.base.errors import InvalidInput, unknown
from fogline.engine.match import Match
from fogline.server import limits
from fogline.server.limits import RequestRefused

HUMAN, INVITE = "human", "invite"
MOST_OWNERS = 10


class Player(Struct, omit_defaults=True):
    place: str  # a seat, or one place of a shared seat: `german/2`
    name: str = ""
    bot: str | None = None
    token: str | None = None
    invitation: str | None = None
    orders: list[str] = []
    owners: list[str] = []  # the ids of the players whose keys hold this place
    spent: str | None = None  # the invitation by which it was claimed
    chat_read: int = 0  # lines
    wants_rematch: bool = False
    is_asked_for: bool = False  # the server's host has been asked to issue it again

    @property
    def is_claimed(self) -> bool:
        return self.token is not None or bool(self.owners)

    def join(self, owner: str) -> None:
        """The first owner always stays."""
        owners = [*dict.fromkeys([*self.owners, owner])]
        self.owners = owners[:1] + owners[1:][1 - MOST_OWNERS :]

    def was_claimed_by(self, invitation: str) -> bool:
        return _matches(invitation, self.spent)

    def claim(self, invitation: str | None, name: str, owner: str | None) -> str:
        """Shuts out whoever held it before, and gives the new token."""
        self.name, self.owners = name.strip() or self.name, [owner] if owner else []
        self.spent, self.is_asked_for = invitation and hashed(invitation), False
        return self.issue_token()

    @property
    def seat(self) -> str:
        return self.place.partition("/")[0]

    def issue_token(self) -> str:
        token = secrets.token_urlsafe(24)
        self.token, self.invitation = hashed(token), None
        return token

    def issue_invitation(self) -> str:
        invitation = secrets.token_urlsafe(24)
        self.invitation = hashed(invitation)
        return invitation


class Seating(Struct, omit_defaults=True):
    players: list[Player]
    against_bots: str | None = None  # the seat of the only person, who may take back anything
    real_dice: bool = False
    begun: list[str] = []  # a gesture that has asked for real dice, and awaits them
    from_record: bool = False  # so whoever made the match has seen both sides' secrets
    organiser: str | None = None  # the id of the player who made it
    host_name: str = ""  # and his name
    is_challenge: bool = False
    is_watchable: bool = False
    days_a_move: int = 0
    # Only a change of seat starts a turn, since the time of any other move could tell of a secret one.
    waits_for: str | None = None
    turn_began: float = 0.0  # in seconds since 1970
    ran_out_of_time: bool = False
    rematch: str | None = None  # the id of the match that follows it

    def holder_of(self, token: str, owner: str | None = None) -> Player:
        """`key:PLACE` stands for the token of a place that the key of `owner` holds."""
        for player in self.players:
            if _matches(token, player.token) or (token == f"key:{player.place}" and owner in player.owners):
                return player
        raise RequestRefused(403, "This token belongs to no seat of this game.")

    def invited_by(self, invitation: str) -> Player | None:
        return next((player for player in self.players if _matches(invitation, player.invitation)), None)

    def held_by(self, owner: str | None) -> list[Player]:
        return [player for player in self.players if owner in player.owners]

    @property
    def open_places(self) -> list[Player]:
        return [player for player in self.players if player.invitation is not None]

    def deadline(self, acting: Player | None) -> float | None:
        """When the time for the move runs out. It does not run for a bot, or until everyone has come."""
        if not self.days_a_move or acting is None or self.open_places:
            return None
        if all(player.bot for player in self.players if player.seat == acting.seat):
            return None
        return self.turn_began + self.days_a_move * limits.SECONDS_A_DAY

    def player_at(self, place: str | None) -> Player | None:
        """Whoever was given that place, or else the whole seat."""
        if place is None:
            return None
        seat = place.partition("/")[0]
        sharing = [player for player in self.players if player.seat == seat]
        return min(sharing, key=lambda player: (player.place != place, player.place != seat))


def places_of(match: Match) -> dict[str, list[str]]:
    counts = {seat: match.state.places(number) for number, seat in enumerate(match.seats)}
    return {
        seat: [seat] if count == 1 else [f"{seat}/{n}" for n in range(1, count + 1)]
        for seat, count in counts.items()
    }


def check_places(match: Match, wanted: Mapping[str, str]) -> None:
    places = places_of(match)
    known = list(dict.fromkeys([*places, *(place for shared in places.values() for place in shared)]))
    for place in wanted:
        if place not in known:
            raise unknown("seat", place, known)
    for seat, shared in places.items():
        if seat not in wanted and (empty := [place for place in shared if place not in wanted]):
            raise InvalidInput(f"Say who takes {empty[0]}: {HUMAN!r}, {INVITE!r} or a bot's name.")


def hashed(secret: str) -> str:
    # No salt or stretching is needed: the secret is 192 random bits.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _matches(secret: str, stored: str | None) -> bool:
    return stored is not None and hmac.compare_digest(hashed(secret), stored)
