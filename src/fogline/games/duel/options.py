"""The options, what each needs, and what follows from them."""

from dataclasses import asdict, dataclass
from typing import Annotated, Final, TypedDict

from fogline.base.errors import InvalidInput
from fogline.engine.options import Option, house_rule, settings_of
from fogline.games.duel.names import UhuFuel

GAME: Final = "The game"
ADVANCED: Final = "Advanced rules"
WINDOW: Final = "Window and Wilde Sau"
BLITZ: Final = "Baby Blitz"
READINGS: Final = "Other readings of the sheet"

# Besides these, every option of the Baby Blitz group needs baby-blitz.
NEEDS: Final = {"replot-after-weather": "weather-change", "window-campaign": "window"}
# duel.window.campaign: by the number of nights, each night's Window cards and Wilde Sau markers.
CAMPAIGNS: Final = {2: [(2, 0), (0, 2)], 3: [(2, 0), (1, 1), (0, 2)]}

# fmt: off
SquadronValue = Annotated[int, house_rule(
    "Value of a squadron", "duel.intercept.value", 1, 3, "What each intercepting squadron scores."
)]
FlakValue = Annotated[int, house_rule(
    "Value of flak", "duel.grm.flak", 0, 4, "What each flak scores when the bomber enters its hex."
)]
RadarValue = Annotated[int, house_rule(
    "Value of radar", "duel.grm.radar", 0, 3, "What radar adds for each attacking squadron."
)]
SearchlightValue = Annotated[int, house_rule(
    "Value of a searchlight", "duel.grm.searchlight", 0, 3, "What each adds to flak, and to an interception."
)]
LowFlakBonus = Annotated[int, house_rule(
    "Flak against a low bomber", "duel.bomber.altitude", 0, 4, "How much more each flak scores against it."
)]
LowStrikeBonus = Annotated[int, house_rule(
    "Bonus for a low strike", "duel.bomber.altitude", 0, 10, "What flying low adds to the British strike."
)]
CloudPenalty = Annotated[int, house_rule(
    "Cloud over the target", "duel.weather.cloud", 0, 10, "What cloud takes off a strike."
)]
StormPenalty = Annotated[int, house_rule(
    "Thunderstorm over the target", "duel.weather.storm", 0, 14, "What a thunderstorm takes off a strike."
)]
MosquitoValue = Annotated[int, house_rule(
    "Value of a Mosquito's attack", "duel.mosquito.duel", 1, 3, "What it scores for each squadron in a duel."
)]
MosquitoMarkers = Annotated[int, house_rule(
    "The Mosquito's markers", "duel.drop.stock", 1, 10, "How many bombs and target markers it carries."
)]
TargetMarkerValue = Annotated[int, house_rule(
    "Value of a target marker", "duel.drop.target", 0, 3, "What each one on the target adds to the strike."
)]
DitchPenalty = Annotated[int, house_rule(
    "Penalty for ditching", "duel.squadron.ditch", 0, 6,
    "What a squadron gives away over the continent. Elsewhere it is twice as much.",
)]
EvasionMedals = Annotated[int, house_rule(
    "Medals for evading", "duel.medal.british", 0, 3, "What the British earn when no squadron finds the raid."
)]
SpoofValue = Annotated[int, house_rule(
    "Value of the Spoof Raid", "duel.blitz.spoof", 1, 15, "What its strike scores at any city."
)]
# fmt: on


class StrikeNumbers(TypedDict):
    """The house rules that every call of the procedure `strike` passes on."""

    low_strike_bonus: int
    cloud_penalty: int
    storm_penalty: int
    target_marker_value: int
    spoof_value: int


@dataclass(frozen=True)
class Options:
    # fmt: off
    nights: Annotated[int, Option(
        "Nights", "Points add up from night to night.", GAME, low=1, high=10, rule="duel.game.next-night"
    )] = 1
    swap_sides: Annotated[bool, Option(
        "Swap sides", "Two nights in one weather, changing sides.", GAME, rule="duel.game.swap"
    )] = False
    plotting_sheet: Annotated[bool, Option(
        "Plotting sheet", "Shows routes as a written list instead of cards.", GAME,
        rule="duel.optional.plotting-sheet"
    )] = False
    squadron_value: SquadronValue = 2

    advanced_resources: Annotated[bool, Option(
        "Advanced ground markers",
        "Adds balloons, bunkers, fire departments, fuel trucks and smoke.", ADVANCED, rule="duel.force.grms"
    )] = False
    mosquito_power: Annotated[bool, Option(
        "Stronger Mosquito", "It has 2 more markers, but the strike is 2 less.", ADVANCED,
        rule="duel.advanced.mosquito-power"
    )] = False
    weather_change: Annotated[bool, Option(
        "Changing weather", "In mid-raid the wind turns and clouds drift.", ADVANCED,
        rule="duel.advanced.weather-change"
    )] = False
    replot_after_weather: Annotated[bool, Option(
        "New plan after the weather",
        "When the weather changes, the British may plot a new route and target.", ADVANCED,
        rule="duel.advanced.replot-weather"
    )] = False
    replot_after_target: Annotated[bool, Option(
        "New way home", "After its strike the bomber may be replotted.", ADVANCED,
        rule="duel.advanced.replot-target"
    )] = False
    medals: Annotated[bool, Option(
        "Medals", "Won by evading or massing, and spent on bombs, repairs and more.", ADVANCED,
        rule="duel.medal.keep"
    )] = False
    corpse_cloth: Annotated[bool, Option(
        "Corpse cloth", "Two or more searchlights count double under cloud.", ADVANCED,
        rule="duel.advanced.corpse-cloth"
    )] = False
    flak_disturbs_fighters: Annotated[bool, Option(
        "Flak disturbs fighters", "Each flak after the first takes 1 off an interception.", ADVANCED,
        rule="duel.advanced.flak-disturbs"
    )] = False
    special_fuel: Annotated[bool, Option(
        "Special fuel", "Once a night a squadron may fly two hexes any way.", ADVANCED,
        rule="duel.advanced.special-fuel"
    )] = False

    window: Annotated[bool, Option(
        "Window", "The British may blind the radar in one hex, and the German then gets a Wilde Sau.", WINDOW,
        rule="duel.window.choose"
    )] = False
    window_campaign: Annotated[bool, Option(
        "Window campaign", "Over two or three nights, Window dwindles and the Wilde Sau grows.", WINDOW,
        rule="duel.window.campaign"
    )] = False

    baby_blitz: Annotated[bool, Option(
        "Baby Blitz", "Adds England, a Spoof Raid, a second Mosquito, the Uhu, a He177 and three V1s.", BLITZ,
        rule="duel.blitz.forces"
    )] = False
    players: Annotated[int, Option(
        "Players", "Above 2, partners share out a side's aircraft.", GAME, low=2, high=8,
        rule="duel.optional.seats"
    )] = 2
    hidden_british_setup: Annotated[bool, Option(
        "Hidden British set-up", "The British airfields stay secret until the first turn.", BLITZ,
        rule="duel.optional.hidden-setup"
    )] = False
    spoof_ignores_grms: Annotated[bool, Option(
        "Spoof Raid ignores the ground", "Ground markers count for nothing against the Spoof Raid.", BLITZ,
        rule="duel.optional.spoof-grms"
    )] = False
    abort_mission: Annotated[bool, Option(
        "Abort mission", "The Spoof Raid may be called off, or flown as a feint.", BLITZ,
        rule="duel.optional.abort"
    )] = False
    uhu_fuel: Annotated[UhuFuel, Option(
        "The Uhu's fuel",
        "A tank of 10, and a second hex that costs 1 less (discount) or always 1 (flat).", BLITZ,
        rule="duel.optional.uhu-fuel"
    )] = "standard"
    wide_engagement: Annotated[bool, Option(
        "Wide engagement", "A Mosquito attacks any 3 aircraft, and AA fires at every target.", BLITZ,
        rule="duel.optional.wide"
    )] = False
    unrestricted_bombing: Annotated[bool, Option(
        "Unrestricted bombing", "The He177 and all V1s may strike one city at once.", BLITZ,
        rule="duel.optional.unrestricted"
    )] = False
    richer_spoof: Annotated[bool, Option(
        "Richer Spoof Raid", "Its strike is worth 2 more.", BLITZ, rule="duel.optional.richer"
    )] = False
    richer_he177: Annotated[bool, Option(
        "Richer He177", "Its strike is worth 2 more.", BLITZ, rule="duel.optional.richer"
    )] = False

    take_off_duel: Annotated[bool, Option(
        "Duel after a take-off",
        "A squadron that takes off and stays under a Mosquito gives 1 and a duel, instead of 2.", READINGS,
        rule="duel.mosquito.caught", in_older_games=True
    )] = False
    heavy_rail_flak: Annotated[bool, Option(
        "Heavy railroad flak",
        "Railroad flak counts as flak, so searchlights and a low bomber add to its 1.", READINGS,
        rule="duel.blitz.rail-limits", in_older_games=True
    )] = False
    # fmt: on

    flak_value: FlakValue = 1
    radar_value: RadarValue = 1
    searchlight_value: SearchlightValue = 1
    low_flak_bonus: LowFlakBonus = 2
    low_strike_bonus: LowStrikeBonus = 4
    cloud_penalty: CloudPenalty = 5
    storm_penalty: StormPenalty = 7
    mosquito_value: MosquitoValue = 1
    mosquito_markers: MosquitoMarkers = 6
    target_marker_value: TargetMarkerValue = 1
    ditch_penalty: DitchPenalty = 2
    evasion_medals: EvasionMedals = 2
    spoof_value: SpoofValue = 7

    @property
    def mosquito_load(self) -> int:
        return self.mosquito_markers + (2 if self.mosquito_power else 0)

    @property
    def strike_numbers(self) -> StrikeNumbers:
        return {
            "low_strike_bonus": self.low_strike_bonus,
            "cloud_penalty": self.cloud_penalty,
            "storm_penalty": self.storm_penalty,
            "target_marker_value": self.target_marker_value,
            "spoof_value": self.spoof_value,
        }

    def flak_score(self, low: bool) -> int:
        """For one flak, as words and bots need it."""
        return self.flak_value + (self.low_flak_bonus if low else 0)

    def ditching_cost(self, lost: bool) -> int:
        return self.ditch_penalty * (2 if lost else 1)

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
        raise InvalidInput("swap-sides cannot go with window-campaign, which would favour one player.")
