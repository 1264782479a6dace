"""duel.optional.seats: who flies what when several people share a side. Places count from 1."""

from fogline.base.errors import InvalidInput


class Crews:
    def __init__(self, players: int, squadrons: int, has_raiders: bool) -> None:
        british = 2 if players >= 4 else 1
        german, most_german = players - british, squadrons + int(has_raiders)
        if german > most_german:
            most = most_german + 2 if most_german > 1 else 2
            raise InvalidInput(f"players={players} is too many: this game has aircraft for {most} at most.")
        self.places: list[int] = [british, german]
        self.mosquitos: int = british
        self.raiders: int = german  # the He177 and the V1s
        self.squadrons: list[int] = (beside_raiders if has_raiders else evenly)(german, squadrons)


def evenly(players: int, squadrons: int) -> list[int]:
    return [1 + number * players // squadrons for number in range(squadrons)]


def beside_raiders(players: int, squadrons: int) -> list[int]:
    """The last squadrons get places of their own first. Of two players, the second has two squadrons."""
    return [
        2 if players == 2 and behind < 2 else max(1, players - 1 - behind)
        for behind in range(squadrons - 1, -1, -1)
    ]
