"""Solves tiny-duel.toml by OpenSpiel's CFR+, and prints the exact exploitability as it falls."""

from pathlib import Path

import pyspiel

import fogline.openspiel  # noqa: F401  (registers the games)

GOAL = 0.01

game = pyspiel.load_game("fogline_duel", {"scenario": str(Path(__file__).with_name("tiny-duel.toml"))})
# Each iteration walks the whole tree, so let the rules run for each node only once.
tree = pyspiel.convert_to_cached_tree(game)
solver, iterations, exploitability = pyspiel.CFRPlusSolver(tree), 0, 1.0
while exploitability >= GOAL:
    for _ in range(max(1, iterations)):
        solver.evaluate_and_update_policy()
        iterations += 1
    exploitability = pyspiel.exploitability(tree, solver.average_policy())
    print(f"after {iterations} iterations: exploitability {exploitability:.4f}", flush=True)
british, _ = pyspiel.expected_returns(tree.new_initial_state(), solver.average_policy(), -1, True)
print(f"The game is worth {british:+.2f} to the British.")
