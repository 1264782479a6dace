"""The colours of the table. Night is the same ground under a blue light."""

from dataclasses import asdict, dataclass, replace


def mix(colour: str, other: str, share: float) -> str:
    """The first `#rrggbb` colour with a share of the second."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in pairs).hex()


@dataclass(frozen=True)
class Palette:
    cloth: str
    grass: str
    leaf: str
    scrub: str
    earth: str
    sand: str
    stone: str
    thatch: str
    tile: str
    timber: str
    water: str
    light: str = "#fff8e0"
    shadow: str = "#1c2014"
    backdrop: str = "#2b2620"
    # Marks are not part of the landscape, so night does not dim them.
    ink: str = "#201c16"
    paper: str = "#fffaf0"
    allowed: str = "#0b5cad"
    refused: str = "#b3261e"
    fire: str = "#b45309"

    def lit(self, colour: str, share: float = 0.25) -> str:
        return mix(colour, self.light, share)

    def shaded(self, colour: str, share: float = 0.3) -> str:
        return mix(colour, self.shadow, share)


def by_night(day: Palette) -> Palette:
    dimmed = Palette(**{name: mix(colour, "#2c4f8c", 0.42) for name, colour in asdict(day).items()})
    marks = {
        "ink": "#eef3ff",
        "paper": "#101828",
        "allowed": "#7cc4ff",
        "refused": "#ff8a80",
        "fire": "#ffc857",
    }
    return replace(dimmed, light="#b4c8e6", shadow="#060b18", backdrop="#070b14", **marks)


DAY = Palette(
    cloth="#a3b173",
    grass="#74894a",
    leaf="#3f7039",
    scrub="#748c43",
    earth="#977850",
    sand="#d9c697",
    stone="#aaa597",
    thatch="#cda75a",
    tile="#b05f43",
    timber="#634529",
    water="#5a9bb8",
)
SAVANNA = replace(DAY, cloth="#d6c08a", grass="#a39a56", scrub="#85904a", earth="#ad8052", sand="#e9d9ae")
NIGHT = by_night(DAY)
