"""duel.optional.seats: who flies what when several people share a side. Places count from 1."""

from fogline.base.errors import InvalidInput


class Crews:
    def __init__(self, players: int, squadrons: int) -> None:
        british = 2 if players >= 4 else 1
        german = players - british
        if german > squadrons + 1:
            raise InvalidInput(f"This scenario has aircraft for {squadrons + 3} players at most.")
        self.places: list[int] = [british, german]
        self.mosquitos: int = british
        self.raiders: int = german  # the He177 and the V1s
        # The last squadrons get places of their own first. Of two players, the second has two squadrons.
        self.squadrons: list[int] = [
            2 if german == 2 and behind < 2 else max(1, german - 1 - behind)
            for behind in range(squadrons - 1, -1, -1)
        ]
