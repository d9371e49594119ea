"""The entry point. With no subcommand it opens the window."""

import gc
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from . import PROGRAM
from .console import prepare_streams
from .models.errors import Refusal


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    prepare_streams()
    try:
        return _obey(arguments) if arguments else _play()  # a plain start needs no argparse
    except Refusal as refusal:
        print(f"{PROGRAM}: {refusal}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        gc.enable()


def _obey(arguments: list[str]) -> int:
    from .arguments import SUBCOMMANDS, subcommand_parser, window_options

    name, *rest = arguments
    if name not in SUBCOMMANDS:
        return _play(**window_options(arguments))
    from . import subcommands

    parser = subcommand_parser(name)
    run = subcommands.prepare(name, parser)
    options = parser.parse_intermixed_args(rest)
    report = run(options)
    print(json.dumps(report.data) if options.json else report.text)
    return 0


def _play(
    file: Path | None = None,
    game: str | None = None,
    seed: int | None = None,
    self_test: bool = False,
) -> int:
    gc.disable()  # until the first picture: starting up makes much, and drops nothing
    try:
        import tkinter
    except ImportError as error:
        if getattr(sys, "frozen", False):  # it has its own Python, so installing one won't help
            raise Refusal(f"a library is missing ({error}). Unpack the download again.") from None
        raise Refusal(
            "this Python has no tkinter. Install it: python3-tk on Debian and Ubuntu, "
            "python3-tkinter on Fedora, python-tk with Homebrew."
        ) from None
    from .app import App
    from .views.window import create_root

    try:
        root = create_root()
    except tkinter.TclError as error:
        cause = str(error).splitlines()[0]
        raise Refusal(f"can't open a window ({cause}). Start it from a desktop.") from None
    if self_test:
        from .self_test import run

        gc.enable()
        print(run(root))
        return 0
    app = App(root, seed)
    app.window.once_shown(gc.enable)
    app.open(game, file)
    root.mainloop()
    return 0
