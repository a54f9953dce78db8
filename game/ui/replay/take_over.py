"""From a replay to a game of the watcher's own, which shares no save with any other."""

from dataclasses import replace

from game.content.parties import find_party
from game.session.game import Game
from game.session.replays.player import ReplayPlayer
from game.ui.play.scene import PlayScene
from game.ui.replay.projector import Projector
from game.ui.shell.app import App
from game.ui.shell.launch import Launch, options_of


def why_no_take_over(projector: Projector) -> str:
    if projector.winding_to is not None:
        return "The replay is still winding."
    return "The game is over here. Go back to take it over." if projector.state.view.outcome else ""


def take_over(app: App, projector: Projector) -> None:
    projector.stop()
    game, watched = projector.player.play_on(), projector.state
    game.opening = []  # it has been seen
    launch = replace(_launch_of(projector.player), options=options_of(game.run()), taken_over=True)
    scene = PlayScene(app, launch, game)
    scene.saver.wait_for_play()
    scene.state.restore(watched.screen_memory())
    app.show(scene)
    app.notify(f"You have taken over. {launch.why_unsaved or 'This is a new game, with saves of its own.'}")


def _launch_of(player: ReplayPlayer[Game]) -> Launch:
    """What "Start again" begins, and what a save tells of how the game began."""
    start, game = player.recording.start, player.game
    origin, rules = start.origin, game.world.rules
    source = origin.source if origin else start.held[0].source
    if game.world.terms.one_fight or not source:
        what = "An encounter" if game.world.terms.one_fight else "A drawn room"
        return Launch(player.path, rules.id, game.seed, why_unsaved=f"{what} is never saved.", begin=player.afresh)
    party = list(find_party(origin.party, rules)) if origin else None
    kept = (*start.held, *start.read.values())
    launch = Launch(source, rules.id, game.seed, party, game.journey.stock, kept=kept, project=start.project)
    return replace(launch, head_start=origin.head_start if origin else None, difficulty=game.world.party.difficulty)
