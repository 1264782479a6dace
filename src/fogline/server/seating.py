"""Who sits where in a served match. Tokens and invitations are kept only as hashes."""

import hashlib
import hmac
import secrets
from collections.abc import Mapping

from msgspec import Struct

from fogline.base.errors import InvalidInput, unknown
from fogline.engine.match import Match
from fogline.server.limits import RequestRefused

HUMAN, INVITE = "human", "invite"


class Player(Struct, omit_defaults=True):
    place: str  # a seat, or one place of a shared seat: `german/2`
    name: str = ""
    bot: str | None = None
    token: str | None = None
    invitation: str | None = None
    orders: list[str] = []

    @property
    def seat(self) -> str:
        return self.place.partition("/")[0]

    def issue_token(self) -> str:
        token = secrets.token_urlsafe(24)
        self.token, self.invitation = _hashed(token), None
        return token

    def issue_invitation(self) -> str:
        invitation = secrets.token_urlsafe(24)
        self.invitation = _hashed(invitation)
        return invitation


class Seating(Struct, omit_defaults=True):
    players: list[Player]
    against_bots: str | None = None  # the seat of the only person, who may take back anything
    real_dice: bool = False
    begun: list[str] = []  # a gesture that has asked for real dice, and awaits them
    from_record: bool = False  # so whoever made the match has seen both sides' secrets

    def holder_of(self, token: str) -> Player:
        for player in self.players:
            if _matches(token, player.token):
                return player
        raise RequestRefused(403, "This token belongs to no seat of this game.")

    def invited_by(self, invitation: str) -> Player:
        for player in self.players:
            if _matches(invitation, player.invitation):
                return player
        raise RequestRefused(403, "This invitation has already been claimed, or belongs to another game.")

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


def _hashed(secret: str) -> str:
    # No salt or stretching is needed: the secret is 192 random bits.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _matches(secret: str, stored: str | None) -> bool:
    return stored is not None and hmac.compare_digest(_hashed(secret), stored)
