"""Sets up a night in one line, and plays turns in which nothing happens but what a test names."""

from collections import Counter

import msgspec

import fogline
from fogline.games.duel.game import GAME
from fogline.games.duel.names import ALTITUDES, BRITISH_MARKERS
from fogline.games.duel.phases.mosquito import FlyMosquito
from fogline.testing import Position

CLEAR = {"wind": "E", "moon": "quarter", "changes-on": 3}
# The rules' tests are worked with these, so that balancing the scenario does not disturb them.
WORKED_TANKS = {"me110": 12, "do217": 16}
WORKED_VALUES = {"Emden": 15, "Cologne": 18, "Essen": 17, "Kassel": 20, "Hanover": 21, "Hamburg": 22}
WORKED_VALUES |= {"Lübeck": 24, "Leipzig": 25, "Nuremberg": 26, "Dresden": 28, "Berlin": 30}
FAR_BASES = (15, 30, 44, 36, 42, 40, 38)


def plot(*hexes):
    return "; ".join(f"plot {at}" for at in hexes)


ESSEN = f"target 26; start 16; {plot(17, 18, 26, 25, 17, 16)}; home 16"  # worth 17, struck on turn 3
STATIONS = "start 16; start 8; escort 47; escort 49"
MAIN = f"main a; target 26; {plot(17, 18, 26, 25, 17, 16)}; home 16"
SPOOF = f"target 11; {plot(9, 10, 11)}"
SITES = "site 57; site 45; site 45; site 45"
LONDON = f"target 23; {plot(55, 23, 24)}"  # the He177 scores 7 there


def file_with(**keys):
    """The keys of the default scenario, with the worked examples' numbers, and then with these keys."""
    changes = {key.replace("_", "-"): value for key, value in keys.items()}
    data = msgspec.json.decode(msgspec.json.encode(GAME.built_in()))
    data["cities"] = [city | {"value": WORKED_VALUES[city["name"]]} for city in data["cities"]]
    data["squadrons"] = [each | {"tank": WORKED_TANKS[each["aircraft"]]} for each in data["squadrons"]]
    return data | changes


def scenario_with(weather, markers, keys):
    """The standard map with these weather cards, and no markers but these."""
    data = file_with(**keys)
    cards = weather if isinstance(weather, list) else [weather]
    stock = {kind: len(hexes) for kind, hexes in markers.items()}
    german = {kind: count for kind, count in stock.items() if kind not in BRITISH_MARKERS}
    british = {kind.removeprefix("british-"): stock[kind] for kind in stock if kind in BRITISH_MARKERS}
    data |= {"weather": [CLEAR | card for card in cards], "basic-markers": german, "advanced-markers": german}
    data["baby-blitz"] |= {"markers": german, "british-markers": british}
    return GAME.scenario_from(data, "the test")


class Night(Position):
    def __init__(self, weather=None, markers=None, keys=None, **options):
        self.markers = markers or {}
        super().__init__(GAME.terms(scenario_with(weather or {}, self.markers, keys or {}), options))

    def idle_move(self):
        state = self.state
        wishes = ["pass", "hold", "done", "cancel 0", "bomber high", "take-window 0", "escort 8"]
        if isinstance(state.asking(), FlyMosquito):
            wishes.append(f"mosquito {state.mosquitos[state.asking().number].hex} high")
        for kind, each, base in zip(state.setup.squadrons, state.squadrons, FAR_BASES, strict=False):
            wishes += [f"base {kind.name} {base}", f"wait {kind.name}"]
            wishes += [f"fly {kind.name} {each.hex} {ALTITUDES[each.altitude]}", f"land {kind.name}"]
        for kind, hexes in self.markers.items():
            wishes += [f"place {kind} {at}" for at in Counter(hexes) - Counter(state.markers[kind])]
        return next(filter(self.allows, wishes), None) or self.codes()[0]

    def _go_on(self, script, stop):
        """Plays each move of the script as soon as it is legal, and idle moves otherwise."""
        waiting = [code.strip() for code in script.split(";") if code.strip()]
        while not self.match.over and not stop(waiting):
            wanted = waiting and self.allows(waiting[0])
            self.match.play(waiting.pop(0) if wanted else self.idle_move())
        assert not waiting, f"{waiting[0]} never became legal"
        return self

    def turn(self, script=""):
        """Plays to the end of the turn, or of the set-up. Gives what each seat has scored meanwhile."""
        now, (first, second) = (self.state.night, self.state.turn), self.state.vp
        self._go_on(script, lambda _: (self.state.night, self.state.turn) != now)
        return self.state.vp[0] - first, self.state.vp[1] - second

    def turns(self, count):
        return [self.turn() for _ in range(count)]

    def until(self, verb, script=""):
        """Plays the script, and then on until a move with this verb is legal."""
        return self._go_on(script, lambda waiting: not waiting and self.codes(verb))

    def finish_night(self):
        night = self.state.night
        return self._go_on("", lambda _: self.state.night != night)

    def put(self, at, altitude, *names, fuel=None):
        """Moves squadrons, or the Mosquitos m1 and m2, by hand."""
        aircraft = dict(zip(("m1", "m2"), self.state.mosquitos, strict=False))
        aircraft |= zip([kind.name for kind in self.state.setup.squadrons], self.state.squadrons, strict=True)
        for name in names:
            aircraft[name].hex, aircraft[name].altitude = at, ALTITUDES.index(altitude)
            if fuel is not None:
                aircraft[name].fuel = fuel
        self.state.advance(self.dice)
        return self

    def give_medals(self, british=0, german=0):
        self.state.medals = [british, german]
        return self

    def rules_logged(self, seat=None):
        """The rule ids of the latest turn's log."""
        log = self.match.view(seat).log
        return [line.rule for line in log if line.heading == log[-1].heading]

    def seen_by(self, seat):
        return self.match.view(seat).state


def night(plan=ESSEN, weather=None, markers=None, turn=1, **options):
    """A base night, at the start of that turn."""
    made = Night(weather, markers, **options)
    made.turn(plan)
    made.turns(turn - 1)
    return made


def blitz(
    raids=f"{MAIN}; {SPOOF}",
    he177=f"{LONDON}; delay he177 4",
    sites=SITES,
    stations=STATIONS,
    weather=None,
    markers=None,
    turn=1,
    before="",
    **options,
):
    """A night of Baby Blitz, in which the German raiders do nothing before turn 5 unless told to."""
    made = Night(weather, markers, baby_blitz=True, **options)
    made.turn("; ".join([before, stations, sites, raids, he177]))
    made.turns(turn - 1)
    return made


def outcome(procedure, **inputs):
    ((result, chance),) = fogline.odds("duel", procedure, **inputs).items()
    assert chance == 1
    return result
