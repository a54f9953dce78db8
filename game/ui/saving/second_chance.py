"""The choice to which a beaten party may go back."""

from collections.abc import Sequence

from game.core.dice import Dice
from game.engine.messages.events import Event, FightBegan
from game.session.game import Game
from game.ui.saving.turn_recorder import TurnRecorder


class SecondChance:
    """Keeps the last choice outside any fight or conversation or, until there is one, the first choice of all."""

    def __init__(self, game: Game, recorder: TurnRecorder) -> None:
        self._game, self._recorder = game, recorder
        self._rebuild = recorder.bookmark()
        self.is_mid_fight = game.world.fighting  # the choice that is kept, as in a game that was loaded there
        self.has_fought = game.world.fighting  # since that choice

    def note(self, events: Sequence[Event] = ()) -> None:
        """Call at each choice, after the recorder."""
        world = self._game.world
        # Leaving a conversation may start its fight too, so the way out lies before it.
        if world.fighting or world.party.conversation or world.progress.outcome:
            self.has_fought |= any(isinstance(event, FightBegan) for event in events)
        else:
            self._rebuild, self.is_mid_fight, self.has_fought = self._recorder.bookmark(), False, False

    def take(self) -> Game:
        """A game at that choice, with other dice. Its replay begins there, as a loaded game's does."""
        journey = self._rebuild().journey
        # They follow from the lost game's, so that a seed still decides everything.
        journey.world.dice = Dice(f"again {self._game.world.dice.seeded_copy().generator.random()}")
        return Game.resumed(journey)
