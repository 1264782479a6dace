"""Who should be called back to a game after a change, and in what words."""

from collections.abc import Iterator

from msgspec import Struct

from fogline.server.hosted import HostedMatch
from fogline.server.matches import Before
from fogline.server.seating import Player


class Notice(Struct):
    """It is read on a locked screen, so it says nothing of the position and quotes no chat."""

    match: str
    title: str
    text: str


def notices_for(hosted: HostedMatch, before: Before) -> Iterator[tuple[Player, Notice]]:
    players = hosted.seating.players
    for player in players:
        is_at_one_screen = all({*player.owners} & {*other.owners} for other in players)
        if player.owners and not is_at_one_screen and (text := _news_for(player, hosted, before)):
            yield player, Notice(hosted.id, hosted.match.terms.game.title, text)


def _news_for(player: Player, hosted: HostedMatch, before: Before) -> str:
    now = Before.of(hosted)
    if hosted.match.over and before.place is not None:
        return "The game is over."
    if hosted.is_move_of(player) and (now.place, now.turn_began) != (before.place, before.turn_began):
        return "It is your move."
    if now.offers > before.offers:
        if hosted.seating.rematch:
            return "The rematch has begun."
        return "" if player.wants_rematch else "You are offered a rematch."
    if now.open_places < before.open_places:
        return "A seat has been taken." if player.place not in before.open_places else ""
    return (
        "There is a new line in the chat."
        if now.chat_lines > max(before.chat_lines, player.chat_read)
        else ""
    )
