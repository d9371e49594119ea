"""Enigma's view."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from ...controllers.enigma.controller import EnigmaController
from ...controllers.enigma.pages.title import TitleSnapshot
from ..frame import Painter
from ..view import View
from .pages import title

if TYPE_CHECKING:
    from .play import EnigmaPlay


class EnigmaView(View):
    """This view paints Enigma as a Macintosh would have, at 640 by 480 pixels."""

    controller: EnigmaController
    first_painters: ClassVar[Mapping[type, Painter]] = {TitleSnapshot: title.paint}

    def load_play(self) -> EnigmaPlay:
        from .play import EnigmaPlay

        return EnigmaPlay(self, self.controller)
