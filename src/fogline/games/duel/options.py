"""The options, what each needs, and what follows from them."""

from dataclasses import asdict, dataclass
from typing import Annotated, Final

from fogline.base.errors import InvalidInput
from fogline.engine.options import Option, settings_of
from fogline.games.duel.names import UhuFuel

GAME: Final = "The game"
ADVANCED: Final = "Advanced rules"
WINDOW: Final = "Window and Wilde Sau"
BLITZ: Final = "Baby Blitz"

# Besides these, every option of the Baby Blitz group needs baby-blitz.
NEEDS: Final = {"replot-after-weather": "weather-change", "window-campaign": "window"}
# duel.window.campaign: by the number of nights, each night's Window cards and Wilde Sau markers.
CAMPAIGNS: Final = {2: [(2, 0), (0, 2)], 3: [(2, 0), (1, 1), (0, 2)]}


@dataclass(frozen=True)
class Options:
    # fmt: off
    nights: Annotated[int, Option(
        "Nights", "Points add up from night to night.", GAME, low=1, high=10
    )] = 1
    swap_sides: Annotated[bool, Option(
        "Swap sides", "Two nights in one weather, changing sides.", GAME
    )] = False
    plotting_sheet: Annotated[bool, Option(
        "Plotting sheet", "Shows routes as a written list instead of cards.", GAME
    )] = False
    squadron_value: Annotated[int, Option(
        "Value of a squadron",
        "Our own handicap: what each intercepting squadron scores.", GAME, low=1, high=3
    )] = 2

    advanced_resources: Annotated[bool, Option(
        "Advanced ground markers",
        "Adds balloons, bunkers, fire departments, fuel trucks and smoke.", ADVANCED
    )] = False
    mosquito_power: Annotated[bool, Option(
        "Stronger Mosquito", "It has 8 markers, but the strike is 2 less.", ADVANCED
    )] = False
    weather_change: Annotated[bool, Option(
        "Changing weather", "In mid-raid the wind turns and clouds drift.", ADVANCED
    )] = False
    replot_after_weather: Annotated[bool, Option(
        "New plan after the weather",
        "When the weather changes, the British may plot a new route and target.", ADVANCED
    )] = False
    replot_after_target: Annotated[bool, Option(
        "New way home", "After its strike the bomber may be replotted.", ADVANCED
    )] = False
    medals: Annotated[bool, Option(
        "Medals", "Won by evading or massing, and spent on bombs, repairs and more.", ADVANCED
    )] = False
    corpse_cloth: Annotated[bool, Option(
        "Corpse cloth", "Two or more searchlights count double under cloud.", ADVANCED
    )] = False
    flak_disturbs_fighters: Annotated[bool, Option(
        "Flak disturbs fighters", "Each flak after the first takes 1 off an interception.", ADVANCED
    )] = False
    special_fuel: Annotated[bool, Option(
        "Special fuel", "Once a night a squadron may fly two hexes any way.", ADVANCED
    )] = False

    window: Annotated[bool, Option(
        "Window", "The British may blind the radar in one hex, and the German then gets a Wilde Sau.", WINDOW
    )] = False
    window_campaign: Annotated[bool, Option(
        "Window campaign", "Over two or three nights, Window dwindles and the Wilde Sau grows.", WINDOW
    )] = False

    baby_blitz: Annotated[bool, Option(
        "Baby Blitz", "Adds England, a Spoof Raid, a second Mosquito, the Uhu, a He177 and three V1s.", BLITZ
    )] = False
    players: Annotated[int, Option(
        "Players", "Above 2, partners share out a side's aircraft.", BLITZ, low=2, high=8
    )] = 2
    hidden_british_setup: Annotated[bool, Option(
        "Hidden British set-up", "The British airfields stay secret until the first turn.", BLITZ
    )] = False
    spoof_ignores_grms: Annotated[bool, Option(
        "Spoof Raid ignores the ground", "Ground markers count for nothing against the Spoof Raid.", BLITZ
    )] = False
    abort_mission: Annotated[bool, Option(
        "Abort mission", "The Spoof Raid may be called off, or flown as a feint.", BLITZ
    )] = False
    uhu_fuel: Annotated[UhuFuel, Option(
        "The Uhu's fuel",
        "A tank of 10, and a second hex that costs 1 less (discount) or always 1 (flat).", BLITZ
    )] = "standard"
    wide_engagement: Annotated[bool, Option(
        "Wide engagement", "A Mosquito attacks any 3 aircraft, and AA fires at every target.", BLITZ
    )] = False
    unrestricted_bombing: Annotated[bool, Option(
        "Unrestricted bombing", "The He177 and all V1s may strike one city at once.", BLITZ
    )] = False
    richer_spoof: Annotated[bool, Option(
        "Richer Spoof Raid", "Its strike is worth 9 instead of 7.", BLITZ
    )] = False
    richer_he177: Annotated[bool, Option(
        "Richer He177", "Its strike is worth 2 more.", BLITZ
    )] = False
    # fmt: on

    @property
    def mosquito_markers(self) -> int:
        return 8 if self.mosquito_power else 6

    @property
    def campaign(self) -> list[tuple[int, int]]:
        return CAMPAIGNS[self.nights] if self.window_campaign else []

    @property
    def hidden_setup(self) -> bool:
        """Whether the British airfields are secret until the first turn, as they are in the base game."""
        return self.hidden_british_setup or not self.baby_blitz


def refuse_what_lacks_its_needs(options: Options) -> None:
    values = {name.replace("_", "-"): value for name, value in asdict(options).items()}
    for option in settings_of(Options):
        needed, value = "baby-blitz" if option.group == BLITZ else NEEDS.get(option.name), values[option.name]
        if needed and value != option.default and not values[needed]:
            raise InvalidInput(f"{option.name}{'' if value is True else f'={value}'} needs {needed}.")
    if options.swap_sides and options.nights != 2:
        raise InvalidInput(f"swap-sides needs nights=2, and nights is {options.nights}.")
    if options.window_campaign and options.nights not in CAMPAIGNS:
        raise InvalidInput(f"window-campaign needs nights=2 or nights=3, and nights is {options.nights}.")
    if options.swap_sides and options.players not in (2, 4):
        raise InvalidInput("swap-sides needs two equal teams, so players=2 or players=4.")
    if options.swap_sides and options.window_campaign:
        raise InvalidInput("swap-sides needs two equal nights, so it cannot go with window-campaign.")
