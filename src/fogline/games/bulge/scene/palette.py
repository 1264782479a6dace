"""The Ardennes in snow. Pairs are by side."""

RADIUS = 52  # of a hex

BACKDROP = "#c3ced6"
SNOW = ("#f4f6f7", "#eff3f5", "#eaeff2")
GRID = "#b9c5cd"
FIR = "#8aa59c"
FIR_SHADE = "#6f8d85"
RIVER = "#6aa3cf"
RIVER_BANK = "#d3e5f2"
RIVER_NAME = "#3f76a3"
ROAD = "#b08f66"
ROAD_EDGE = "#f9f7f2"
WALL = "#d9c7a8"
ROOF = "#9a5b48"
INK = "#27313a"
FAINT_INK = "#5f6e79"
WHITE = "#ffffff"

COUNTER = ("#3c4149", "#5d7030")
COUNTER_EDGE = ("#14171b", "#2b3812")
SPENT_COUNTER = ("#7d838c", "#96a472")
BANNER = ("#b3271e", "#22599e")
EDGE = ("#b85c00", "#00807a")
SUPPLY = "#f0c55a"
ICE = "#bfe3f5"

CHOICE = "#e6a100"
PARTLY = "#2f9e8f"
BLITZ = "#9b4dca"
DANGER = "#d6362b"

# The tray and the panels lie on the dark page.
CHALK = "#e8edf2"
FAINT_CHALK = "#a3b0bc"
BOX = "#d9dfe4"
TILE = "#2b3644"
