"""Plans that never adapt. None should do well against the scripted bot.

Each lists the verbs that it wants in order, and the ones that it refuses. It leaves the rest to the bot.
"""

from fogline.games.flames.game import GAME

ATTACKS = ("target", "roll-up", "roll-down")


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


PLANS = {
    "do nothing": plan("pass"),
    "run away": plan("disengage"),
    "hide high": plan("start", "climb", never=("dive", "follow", *ATTACKS)),
    "hug the ground": plan("dive"),
    "only answer": plan(never=ATTACKS),
    "only strike": plan("rockets", "bomb", "strafe", never=("jettison", *ATTACKS)),
    "never strike": plan("jettison", never=("strafe", "bomb")),
    "play every card": plan("play", "target", "follow"),
    "never leave": plan(never=("disengage",)),
}
