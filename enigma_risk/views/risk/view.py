"""Risk's view."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from ...controllers.risk.controller import RiskController
from ...controllers.risk.pages.hello import HelloSnapshot, HowManySnapshot
from ..frame import Painter
from ..view import View
from .pages import hello

if TYPE_CHECKING:
    from .play import RiskPlay


class RiskView(View):
    """This view paints Risk as an EGA card would have, at 640 by 350 pixels."""

    controller: RiskController
    not_skipped_by_keys = ("sweep",)  # it is brief, and all of it at once would delay the key
    first_painters: ClassVar[Mapping[type, Painter]] = {
        HelloSnapshot: hello.paint_hello,
        HowManySnapshot: hello.paint_how_many,
    }

    def load_play(self) -> RiskPlay:
        from .play import RiskPlay

        return RiskPlay(self, self.controller)
