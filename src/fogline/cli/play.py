"""`fogline play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from fogline.api import load, new
from fogline.base.errors import IllegalMove, InvalidInput
from fogline.base.files import check_writable, write_atomically
from fogline.base.seeds import seed_from
from fogline.bots import ADVISER, Bot, make_bot
from fogline.cli.common import (
    GameArgument,
    OptionsOption,
    RealDiceOption,
    ScenarioOption,
    SeedOption,
    console,
    harmless,
    pairs,
    print_lines,
    with_real_dice,
)
from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.engine.view import Move, View

MOST_MOVES_LISTED = 20
ERASE_SCROLLBACK = "\x1b[3J"
HELP = (
    "Type a move's number or code, or: list [WORD], auto (one move for me), phase (this phase for me), "
    "hint, undo, rule ID, picture FILE.svg, resign, quit."
)


def play(
    game: GameArgument,
    seat: Annotated[str | None, typer.Option("--as", help="Your seat, or `both` at one screen.")] = None,
    bot: Annotated[str, typer.Option(help="Your opponent.")] = "scripted",
    save: Annotated[Path | None, typer.Option(help="Keep the record here after every move.")] = None,
    resume: Annotated[Path | None, typer.Option(help="Play on from this record, and keep it up.")] = None,
    scenario: ScenarioOption = None,
    options: OptionsOption = None,
    seed: SeedOption = None,
    real_dice: RealDiceOption = False,
) -> None:
    """Play a game in the terminal."""
    if resume and (scenario or options):
        raise InvalidInput("A record has its own scenario and options, so --resume takes neither.")
    if save and save != resume and save.exists():
        raise InvalidInput(f"{save} already exists. Play on from it with --resume, or save to another file.")
    match = load(resume) if resume else new(game, scenario, pairs(options), seed)
    if match.terms.game.id != game:
        raise InvalidInput(f"{resume} is a game of {match.terms.game.id}, not of {game}.")
    if seat != "both":
        match.lenient_seat = match.seats[match.terms.game.seat_number(seat or match.seats[0])]
    files = [Path(each) for each in (save, resume, scenario) if each]
    Terminal(match, make_bot(bot, _seed_for("opponent", seed)), save or resume, real_dice, files).run()


def _seed_for(use: str, seed: int | None) -> int | None:
    """A user's own bot would otherwise draw the match's very dice."""
    return None if seed is None else seed_from(use, seed)


class Terminal:
    def __init__(
        self, match: Match, opponent: Bot, record: Path | None, real_dice: bool, files: list[Path]
    ) -> None:
        self.files = files  # that a picture must not be written over
        self.match = match
        self.opponent = opponent
        self.record = record
        self.real_dice = real_dice
        self.helper = make_bot("scripted", _seed_for("helper", match.dice.seed))
        self.out = console()
        self.told = dict.fromkeys(match.seats, 0)
        self.heading = ""
        self.viewer = match.lenient_seat or match.to_act or match.seats[0]

    def run(self) -> None:
        match = self.match
        self.out.print(match.terms.game.title, style="bold")
        self.out.print(*match.terms.game.introduction, HELP, sep="\n\n")
        try:
            self._save()
            while not match.over and self._take_turn():
                self._save()
        except typer.Abort:
            self.out.print()
        if match.over:
            self._tell(view := match.view(self.viewer))
            self.out.print(f"\n{harmless(view.prompt)}", style="bold")
        if self.record:
            self.out.print(f"The game is saved in {self.record}.")

    def _save(self) -> None:
        if self.record:
            self.match.save(self.record)

    def _take_turn(self) -> bool:
        view = self.match.view(seat := str(self.match.to_act))
        if self.match.lenient_seat not in (None, seat):
            self._play(self.opponent.choose(view))
            return True
        if seat != self.viewer:
            self._tell(self.match.view(self.viewer))
            typer.prompt(f"Pass the screen to {view.title_of(seat)} and press Enter", "", show_default=False)
            self.out.clear()
            if self.out.is_terminal:
                self.out.file.write(ERASE_SCROLLBACK)
            self.viewer = seat
        elif (ordered := self._by_standing_order(view)) is not None:
            self._play(view.move(ordered), joined=True)
            return True
        self._tell(view)
        self._ask(view)
        while True:
            word, _, rest = (typed := typer.prompt("", prompt_suffix="> ").strip()).partition(" ")
            if word == "quit":
                return False
            try:
                if not self._answer_aside(view, word, rest.strip()):
                    self._act(view, typed)
                    return True
            except (IllegalMove, InvalidInput) as error:
                rule = getattr(error, "rule", None)
                self.out.print(harmless(f"{error} (rule {rule})" if rule else str(error)), style="red")

    def _by_standing_order(self, view: View) -> int | None:
        orders = view.terms.game.standing_orders if self.match.lenient_seat else ()
        choices = (order.choose(view.state, Dice()) for order in orders if order.against_bots)
        return next((choice for choice in choices if choice is not None), None)

    def _tell(self, view: View) -> None:
        self.heading = print_lines(view.log[self.told[self.viewer] :], self.heading)
        self.told[self.viewer] = len(view.log)

    def _ask(self, view: View) -> None:
        scores = zip(self.match.seats, view.state.scores(), strict=True)
        facts = [f"{view.title_of(seat)} {score}" for seat, score in scores]
        facts += [f"{fact.label}: {fact.value}" for fact in view.scene().facts]
        self.out.print("\n" + harmless(" | ".join(facts)), style="dim")
        self.out.print(harmless(view.prompt), style="bold")
        self._list(view.moves[:MOST_MOVES_LISTED], view)
        if len(view.moves) > MOST_MOVES_LISTED:
            self.out.print(f"  There are {len(view.moves)} moves. Type `list` or `list WORD` for the rest.")

    def _list(self, moves: list[Move], view: View) -> None:
        for move in moves:
            self.out.print(harmless(f"{view.moves.index(move) + 1:4}  {move.code:22} {move.text}"))

    def _answer_aside(self, view: View, word: str, rest: str) -> bool:
        """Deals with a request that leaves the game as it is."""
        if word == "list":
            self._list([move for move in view.moves if rest.lower() in f"{move} {move.text}".lower()], view)
        elif word == "hint":
            hint = make_bot(ADVISER).choose(view)
            self.out.print(harmless(f"Try `{hint.code}`: {hint.text}"))
        elif word == "rule":
            rule = view.terms.game.manual.rules.get(rest)
            self.out.print(f"({rule.source}) {rule.text}" if rule else f"No rule has the id {rest!r}.")
        elif word == "picture":
            if not rest.lower().endswith(".svg"):
                raise InvalidInput("Name a file that ends in .svg, such as `picture board.svg`.")
            check_writable(rest, self.files)
            write_atomically(rest, view.scene().picture().encode())
        elif word in ("help", "?"):
            self.out.print(HELP)
        else:
            return False
        return True

    def _act(self, view: View, typed: str) -> None:
        if typed == "undo":
            self.match.undo(view.seat)
            self.told = {seat: min(told, len(self.match.view(seat).log)) for seat, told in self.told.items()}
        elif typed == "resign":
            self.match.resign(self.viewer)
        elif typed in ("auto", "phase"):
            phase = view.phase
            self._play(self.helper.choose(view))
            while (
                typed == "phase" and (view := self.match.view(self.viewer)).is_my_move and view.phase == phase
            ):
                self._play(self.helper.choose(view), joined=True)
        elif typed.isdecimal():
            if not 1 <= int(typed[:9]) <= len(view.moves):
                raise IllegalMove(f"The moves are numbered from 1 to {len(view.moves)}.")
            self._play(view.moves[int(typed) - 1])
        else:
            self._play(typed)

    def _play(self, move: Move | str, joined: bool = False) -> None:
        if not self.real_dice:
            return self.match.play_gesture([move], joined)
        cards: list[int] = []
        return with_real_dice(lambda faces: self.match.play_with_faces([move], faces, cards, joined))
