"""`host SEAT...`: referees a game of Risk for guests on other machines."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from ...models.chance import Chance
from ...models.errors import Refusal, quoted
from ...models.risk.computer import LEVELS
from ...models.risk.game import Risk
from ...models.risk.players import COLOURS, PERSON, SEATS, STAND_IN, Player
from ...models.words import listed
from ...remote import invitation
from ...remote.hosted_game import HostedGame
from ...remote.sessions import PORTS, Hosting
from ...storage import files, jsonfile, saves
from . import Report, WrongUsage, naming, show
from .arguments import add_game, chosen_game, game_is_chosen
from .news import News, result

GUEST = "guest"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "seats",
        nargs="*",
        type=_seat,
        metavar="SEAT",
        help=f"{SEATS[0]} to {SEATS[-1]} of {GUEST}, {', '.join(LEVELS)}",
    )
    parser.add_argument("--resume", type=Path, metavar="SAVE", help="go on with a hosted game")
    parser.add_argument(
        "--listen",
        type=_checked(invitation.endpoint),
        default="",
        metavar="ADDRESS:PORT",
        help=f"default: every address, and the first free port from {PORTS[0]}",
    )
    parser.add_argument(
        "--address",
        type=_checked(invitation.address),
        metavar="NAME",
        help="the name or address by which guests reach this machine, if it is not its own",
    )
    parser.add_argument("--hints", action="store_true", help="let the guests' windows give hints")
    parser.add_argument(
        "--lend-after",
        type=_minutes,
        metavar="MINUTES",
        help=f"the {STAND_IN} computer stands in for a guest who is away and holds the game up",
    )
    add_game(parser)


def run(options: Namespace) -> None:
    with closing(_resume(options) if options.resume else _new(options)) as session:
        game = session.party.game
        if options.address:
            session.invite(invitation.address(options.address))
        if options.hints and not game.referee:
            game.allow_hints(True)
        if options.lend_after is not None:
            session.party.lend_after = options.lend_after * 60
        game.store()
        _serve(session, options.json)


def _new(options: Namespace) -> Hosting:
    seats = options.seats
    if len(seats) not in SEATS or GUEST not in seats:
        raise WrongUsage(f"name {SEATS[0]} to {SEATS[-1]} seats, at least one of them {GUEST}")
    board, rules = chosen_game(options, len(seats))
    players = [
        Player(colour, colour, PERSON if seat == GUEST else seat)
        for seat, colour in zip(seats, COLOURS, strict=False)
    ]
    guests = [number for number, seat in enumerate(seats) if seat == GUEST]
    return Hosting.new(Risk(board, rules, players, Chance(0)), guests, options.listen)


def _resume(options: Namespace) -> Hosting:
    if options.seats or game_is_chosen(options):
        raise WrongUsage("--resume takes the seats, rules and board from its save")
    with naming(options.resume):
        content = files.read_bytes(options.resume, saves.LARGEST)
        game = saves.rebuild(jsonfile.parse_own(content, saves.FORMAT, saves.VERSION))
        if not isinstance(game, Risk):
            raise Refusal("it is not a game of Risk")
        return Hosting.resume(game, options.resume, options.listen)


def _serve(session: Hosting, as_json: bool) -> None:
    """Until every guest has heard the result and has left, since they may want a rematch."""
    host, news = session.party, News(as_json)
    game, announced, ended = host.game, "", ""
    while True:
        if game.full and not game.referee:
            game.begin()
            host.publish()
        if announced != game.keys.game:
            announced = game.keys.game
            show(_announcement(game), as_json)
        if ended != announced:
            news.follow(game.table(None), host.trouble)
        if game.public.ending and not host.trouble:
            if ended != announced:
                ended = announced
                show(_ending(game), as_json)
            if not game.uninformed and not game.present:
                return
        session.poll()


def _announcement(game: HostedGame) -> Report:
    keys = game.keys
    lines = [
        f"invitation: {keys.invitation}",
        f"save: {keys.save}",
        f"Send the invitation to your guests. They must be able to reach TCP port "
        f"{invitation.endpoint(keys.listen)[1]} here.",
    ]
    data = {"type": "hosting", "invitation": keys.invitation, "save": keys.save}
    return Report(data, "\n".join(lines))


def _ending(game: HostedGame) -> Report:
    data, text = result(game.public)
    away = [game.start.players[n].name for n in game.uninformed if n not in game.present]
    waiting = f"Staying until {listed(away)} can be told. Ctrl+C stops.\n" if away else ""
    return Report(data, waiting + text)


def _seat(text: str) -> str:
    if text.lower() not in (GUEST, *LEVELS):
        raise ArgumentTypeError(f"{quoted(text)} is not one of {GUEST}, {', '.join(LEVELS)}")
    return text.lower()


def _minutes(text: str) -> float:
    try:
        minutes = float(text)
    except ValueError:
        minutes = math.nan
    if not 0 <= minutes < math.inf:
        raise ArgumentTypeError(f"{quoted(text)} is not a number of minutes")
    return minutes


def _checked(read: Callable[[str], object]) -> Callable[[str], str]:
    def check(text: str) -> str:
        try:
            if text:
                read(text)
        except Refusal as refusal:
            raise ArgumentTypeError(str(refusal).removesuffix(".")) from None
        return text

    return check
