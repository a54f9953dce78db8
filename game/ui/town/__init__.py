"""The screens of a town: its people, their services and the shortcut."""

from game.defs.level import Service
from game.session.game import Game
from game.ui.app import App
from game.ui.overlays.base import Act
from game.ui.town.inn import Inn
from game.ui.town.services import Recruiter, Temple, Trainer
from game.ui.town.shop import Shop
from game.ui.town.talk import Talk
from game.views.records import ThingView

_BY_SERVICE: dict[str, type[Talk]] = {
    Service.SHOP: Shop,
    Service.INN: Inn,
    Service.TEMPLE: Temple,
    Service.TRAINER: Trainer,
    Service.RECRUITS: Recruiter,
}


def talk_to(app: App, game: Game, act: Act, person: ThingView) -> Talk:
    """Has the word with them, and gives the window that shows it. Lets GameError through."""
    return _BY_SERVICE.get(person.service, Talk)(app, game, act, person)
