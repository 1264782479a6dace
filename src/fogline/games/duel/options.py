"""The options, what each needs, and the rules that a set of them puts in force."""

from typing import Final, cast

from fogline.base.errors import InvalidInput
from fogline.engine.values import Setting, Values
from fogline.games.duel.names import UhuFuel

GAME: Final = "The game"
ADVANCED: Final = "Advanced rules"
WINDOW: Final = "Window and Wilde Sau"
BLITZ: Final = "Baby Blitz"


def switch(group: str, name: str, label: str, explanation: str) -> Setting:
    return Setting(name, False, label, explanation, group=group)


# fmt: off
OPTIONS: Final[tuple[Setting, ...]] = (
    Setting("nights", 1, "Nights", "Points add up from night to night.", low=1, high=10, group=GAME),
    switch(GAME, "swap-sides", "Swap sides", "Two nights in one weather, changing sides."),
    switch(GAME, "plotting-sheet", "Plotting sheet", "Shows routes as a written list instead of cards."),
    Setting("squadron-value", 2, "Value of a squadron",
            "Our own handicap: what each intercepting squadron scores.", low=1, high=3, group=GAME),

    switch(ADVANCED, "advanced-resources", "Advanced ground markers",
           "Adds balloons, bunkers, fire departments, fuel trucks and smoke."),
    switch(ADVANCED, "mosquito-power", "Stronger Mosquito", "It has 8 markers, but the strike is 2 less."),
    switch(ADVANCED, "weather-change", "Changing weather", "In mid-raid the wind turns and clouds drift."),
    switch(ADVANCED, "replot-after-weather", "New plan after the weather",
           "When the weather changes, the British may plot a new route and target."),
    switch(ADVANCED, "replot-after-target", "New way home", "After its strike the bomber may be replotted."),
    switch(ADVANCED, "medals", "Medals", "Won by evading or massing, and spent on bombs, repairs and more."),
    switch(ADVANCED, "corpse-cloth", "Corpse cloth", "Two or more searchlights count double under cloud."),
    switch(ADVANCED, "flak-disturbs-fighters", "Flak disturbs fighters",
           "Each flak after the first takes 1 off an interception."),
    switch(ADVANCED, "special-fuel", "Special fuel", "Once a night a squadron may fly two hexes any way."),

    switch(WINDOW, "window", "Window",
           "The British may blind the radar in one hex, and the German then gets a Wilde Sau."),
    switch(WINDOW, "window-campaign", "Window campaign",
           "Over two or three nights, Window dwindles and the Wilde Sau grows."),

    switch(BLITZ, "baby-blitz", "Baby Blitz",
           "Adds England, a Spoof Raid, a second Mosquito, the Uhu, a He177 and three V1s."),
    Setting("players", 2, "Players", "Above 2, partners share out a side's aircraft.",
            low=2, high=8, group=BLITZ),
    switch(BLITZ, "hidden-british-setup", "Hidden British set-up",
           "The British airfields stay secret until the first turn."),
    switch(BLITZ, "spoof-ignores-grms", "Spoof Raid ignores the ground",
           "Ground markers count for nothing against the Spoof Raid."),
    switch(BLITZ, "abort-mission", "Abort mission", "The Spoof Raid may be called off, or flown as a feint."),
    Setting("uhu-fuel", "standard", "The Uhu's fuel",
            "A tank of 10, and a second hex that costs 1 less (discount) or always 1 (flat).",
            ("standard", "discount", "flat"), group=BLITZ),
    switch(BLITZ, "wide-engagement", "Wide engagement",
           "A Mosquito attacks any 3 aircraft, and AA fires at every target."),
    switch(BLITZ, "unrestricted-bombing", "Unrestricted bombing",
           "The He177 and all V1s may strike one city at once."),
    switch(BLITZ, "richer-spoof", "Richer Spoof Raid", "Its strike is worth 9 instead of 7."),
    switch(BLITZ, "richer-he177", "Richer He177", "Its strike is worth 2 more."),
)
# fmt: on

OPTION_SETS: Final[dict[str, Values]] = {
    "Every advanced rule": {option.name: True for option in OPTIONS if option.group == ADVANCED},
}
NEEDS: Final = {"replot-after-weather": "weather-change", "window-campaign": "window"} | {
    option.name: "baby-blitz" for option in OPTIONS if option.group == BLITZ
}
# duel.window.campaign: by the number of nights, each night's Window cards and Wilde Sau markers.
CAMPAIGNS: Final = {2: [(2, 0), (0, 2)], 3: [(2, 0), (1, 1), (0, 2)]}


def refuse_what_lacks_its_needs(values: Values) -> None:
    for option in OPTIONS:
        needed, value = NEEDS.get(option.name), values[option.name]
        if needed and value != option.default and not values[needed]:
            raise InvalidInput(f"{option.name}{'' if value is True else f'={value}'} needs {needed}.")
    nights = values["nights"]
    if values["swap-sides"] and nights != 2:
        raise InvalidInput(f"swap-sides needs nights=2, and nights is {nights}.")
    if values["window-campaign"] and nights not in CAMPAIGNS:
        raise InvalidInput(f"window-campaign needs nights=2 or nights=3, and nights is {nights}.")
    if values["swap-sides"] and values["players"] not in (2, 4):
        raise InvalidInput("swap-sides needs two equal teams, so players=2 or players=4.")
    if values["swap-sides"] and values["window-campaign"]:
        raise InvalidInput("swap-sides needs two equal nights, so it cannot go with window-campaign.")


class Rules:
    def __init__(self, values: Values) -> None:
        refuse_what_lacks_its_needs(values)
        self.nights = int(values["nights"])
        self.swap_sides = bool(values["swap-sides"])
        self.plotting_sheet = bool(values["plotting-sheet"])
        self.squadron_value = int(values["squadron-value"])
        self.advanced_resources = bool(values["advanced-resources"])
        self.mosquito_power = bool(values["mosquito-power"])
        self.mosquito_markers = 8 if self.mosquito_power else 6
        self.weather_change = bool(values["weather-change"])
        self.replot_after_weather = bool(values["replot-after-weather"])
        self.replot_after_target = bool(values["replot-after-target"])
        self.medals = bool(values["medals"])
        self.corpse_cloth = bool(values["corpse-cloth"])
        self.flak_disturbs = bool(values["flak-disturbs-fighters"])
        self.special_fuel = bool(values["special-fuel"])
        self.window = bool(values["window"])
        self.campaign: list[tuple[int, int]] = CAMPAIGNS[self.nights] if values["window-campaign"] else []
        self.baby_blitz = bool(values["baby-blitz"])
        self.players = int(values["players"])
        self.hidden_setup = bool(values["hidden-british-setup"]) or not self.baby_blitz
        self.spoof_ignores_grms = bool(values["spoof-ignores-grms"])
        self.abort_mission = bool(values["abort-mission"])
        self.uhu_fuel: UhuFuel = cast(UhuFuel, values["uhu-fuel"])
        self.wide_engagement = bool(values["wide-engagement"])
        self.unrestricted_bombing = bool(values["unrestricted-bombing"])
        self.richer_spoof = bool(values["richer-spoof"])
        self.richer_he177 = bool(values["richer-he177"])
