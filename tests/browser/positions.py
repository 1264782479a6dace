"""Opens a position of a game on the page."""

import base64

import msgspec

import fogline


def sampled_positions(game, scenario, count, seed=1):
    """Matches from all through a game between scripted bots, with as many kinds of decision as can be."""
    match, bot, kinds = fogline.new(game, scenario, seed=seed), fogline.bot("scripted", seed=seed), {}
    while not match.over:
        kinds.setdefault((type(match.state.asking()), match.to_act), []).append(len(match.history.steps))
        match.play(bot.choose(match.view(match.to_act)))
    # The commonest decisions come first, each from a little before its middle, when the table is still full.
    ranked = sorted(kinds.values(), key=len, reverse=True)
    shares = (0.4, 0.05, 0.8, 0.2, 0.6)
    moments = dict.fromkeys(moves[int(share * len(moves))] for share in shares for moves in ranked)
    for moves in sorted(list(moments)[:count]):
        yield fogline.Match.from_state(match.terms, match.earlier_state(moves), fogline.Dice(seed))


def upload(server, match, opponent="invite"):
    """Puts the match on the server, and returns the Seat that is to act."""
    seats = dict.fromkeys(match.seats, opponent) | {match.to_act: "human"}
    file = base64.b64encode(msgspec.json.encode(match.record())).decode()
    started = server.http.post("/api/records", json={"file": file, "seats": seats}).raise_for_status().json()
    return server.seats_of(started)[match.to_act]
