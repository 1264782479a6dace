"""A player that takes certain verbs whenever it can, refuses others, and leaves the rest to the script."""

from fogline.games.flames.game import GAME


def plan(*wanted, never=()):
    def choose(state, dice):
        table, legal = state.move_table(), state.legal()
        for words in wanted:
            for move in reversed(legal):
                if table.code(move).startswith(words):
                    return move
        move = GAME.tactics(state, dice)
        return legal[0] if table.code(move).startswith(never) else move

    return choose
