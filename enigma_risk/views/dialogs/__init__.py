"""The painters of the dialogs. Each lays its dialog out once, in whichever skin it is given."""

from functools import partial

from ...controllers.dialogs.files import FilesSnapshot
from ...controllers.dialogs.listing import ListSnapshot
from ...controllers.dialogs.messages import AboutSnapshot, AlertSnapshot, TextSnapshot
from ...controllers.dialogs.preferences import PreferencesSnapshot
from ...controllers.dialogs.prompt import PromptSnapshot
from ..frame import Painter
from ..skin import Skin
from . import files, listing, messages, preferences, text


def painters(skin: Skin) -> dict[type, Painter]:
    return {
        AlertSnapshot: partial(messages.paint_alert, skin),
        AboutSnapshot: partial(messages.paint_about, skin),
        TextSnapshot: partial(text.paint, skin),
        ListSnapshot: partial(listing.paint, skin),
        PreferencesSnapshot: partial(preferences.paint, skin),
        FilesSnapshot: partial(files.paint, skin),
        PromptSnapshot: partial(files.paint_prompt, skin),
    }
