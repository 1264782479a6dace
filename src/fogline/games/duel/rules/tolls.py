"""Points that a side gains outside combat, by the other's bad luck or daring."""

from typing import Final, NamedTuple

from fogline.games.duel.names import BRITISH, GERMAN


class Toll(NamedTuple):
    side: int  # that gains
    points: int
    rule: str
    why: str  # it follows the name of the aircraft


FOGGY_TAKE_OFF: Final = Toll(GERMAN, 1, "duel.bomber.weather", "takes off in fog")
STORMY_FLIGHT: Final = Toll(GERMAN, 2, "duel.bomber.weather", "flies into a thunderstorm")
FOGGY_LANDING: Final = Toll(GERMAN, 2, "duel.bomber.weather", "lands in fog")
HE177_IN_A_STORM: Final = Toll(BRITISH, 2, "duel.blitz.he177-hazards", "flies into a thunderstorm")
HE177_UNCHALLENGED: Final = Toll(GERMAN, 1, "duel.blitz.he177-evade", "slips through")


def intruders_points(is_watched: bool, caught: bool) -> int:
    """duel.mosquito.intruder: for a take-off beneath a Mosquito, which is `caught` if it stays there."""
    return 2 if caught else int(is_watched)


def airfield_tolls(taking_off: bool, fog: bool, storm: bool, craters: int, intruder: int) -> list[Toll]:
    """What a German take-off or landing gives the British."""
    tolls: list[Toll] = []
    if fog or storm or craters or intruder:
        does = "takes off" if taking_off else "lands"
        under = "and stays under a Mosquito" if intruder > 1 else "under a Mosquito"
        tolls = [
            Toll(BRITISH, int(fog), "duel.squadron.weather", f"{does} in fog"),
            Toll(BRITISH, int(storm), "duel.squadron.weather", f"{does} in a thunderstorm"),
            Toll(BRITISH, craters, "duel.drop.airfield", f"{does} among craters"),
            Toll(BRITISH, intruder if taking_off else 0, "duel.mosquito.intruder", f"{does} {under}"),
        ]
    return [toll for toll in tolls if toll.points]
