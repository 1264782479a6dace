from fogline.geometry.hexes import DIRECTIONS, OFF_MAP, HexGrid, opposite

GRID = HexGrid({5 * row + column: (2 * column + row % 2, row) for row in range(5) for column in range(5)})


def test_distance_is_the_fewest_steps_between_neighbours():
    for origin in GRID.hexes:
        reached = {origin}
        for steps in range(7):
            assert reached == {other for other in GRID.hexes if GRID.distance(origin, other) <= steps}
            reached |= {neighbour for other in reached for neighbour in GRID.neighbours[other]}


def test_the_way_back_is_the_opposite_direction():
    for origin in GRID.hexes:
        for neighbour in GRID.neighbours[origin]:
            assert GRID.direction(neighbour, origin) == opposite(GRID.direction(origin, neighbour))


def test_a_corner_hex_has_the_edge_of_the_map_on_four_sides():
    beyond = dict(zip(DIRECTIONS, GRID.beyond[0], strict=True))
    assert beyond == {"E": 1, "SE": 5, "SW": OFF_MAP, "W": OFF_MAP, "NW": OFF_MAP, "NE": OFF_MAP}
    assert GRID.has(24) and not GRID.has(25)
