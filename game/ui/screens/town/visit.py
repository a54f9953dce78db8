"""Picks the screen for a word with someone, by the service that they offer."""

from collections.abc import Sequence

from game.defs.level import Service
from game.engine.messages.events import Event
from game.session.game import Game
from game.ui.screens.party.game_overlay import Act
from game.ui.screens.town.inn import Inn
from game.ui.screens.town.services import Recruiter, Temple, Trainer
from game.ui.screens.town.shop import Shop
from game.ui.screens.town.talk import Talk
from game.ui.shell.app import App
from game.views.records import ThingView

_BY_SERVICE: dict[str, type[Talk]] = {
    Service.SHOP: Shop,
    Service.INN: Inn,
    Service.TEMPLE: Temple,
    Service.TRAINER: Trainer,
    Service.RECRUITS: Recruiter,
}


def window_for(app: App, game: Game, act: Act, person: ThingView, events: Sequence[Event]) -> Talk:
    """`events` are those of the word that the party has just had with them."""
    return _BY_SERVICE.get(person.service, Talk)(app, game, act, person, events)
