"""What the solutions share: looking at the board, and trying an action from each square in reach."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial
from itertools import product
from typing import NamedTuple

from game import Action, Attack, Cast, CreatureView, Game, Move, Preview, Square, ThingView, Use


class Play(NamedTuple):
    action: Action
    walk: Move | None  # to make first
    preview: Preview

    @property
    def next_step(self) -> Action:
        return self.walk or self.action


def hero(game: Game) -> CreatureView:
    return game.creature(game.view().actor)


def foes(game: Game) -> list[CreatureView]:
    return [one for one in game.view().creatures if not (one.friendly or one.down)]


def things(game: Game, name: str) -> list[ThingView]:
    return [thing for thing in game.view().things if thing.name == name]


def steps(start: Square, end: Square) -> int:
    return max(abs(start[0] - end[0]), abs(start[1] - end[1]))


def play(game: Game, action: Action, start: Square | None = None) -> Play | None:
    """The action from here, or after a walk to `start`. None if that isn't allowed."""
    walk = Move(start) if start and start != hero(game).square else None
    preview = game.preview(action, after=walk)
    return None if preview.why_not else Play(action, walk, preview)


def nearest(game: Game, squares: Iterable[Square]) -> Square | None:
    """Of those that the hero is on, or can walk to this turn without changing places with a friend."""
    here, free = hero(game).square, game.reach().squares.keys() - {one.square for one in game.view().heroes}
    return min((one for one in squares if one == here or one in free), key=partial(steps, here), default=None)


def ring(centre: Square, gap: int = 1) -> list[Square]:
    """The squares that are just so many steps from it."""
    square = product(*(range(middle - gap, middle + gap + 1) for middle in centre))
    return [(x, y) for x, y in square if steps(centre, (x, y)) == gap]


def _caught(game: Game, play: Play) -> int:
    """How many foes it would strike, or -1 if it would strike a hero."""
    struck = {forecast.plan.target for forecast in play.preview.forecasts}
    if any(one.id in struck for one in game.view().heroes):
        return -1
    return sum(foe.id in struck for foe in foes(game))


def widest(game: Game, options: Iterable[Play | None], at_least: int) -> Play | None:
    """The one that strikes most foes, and no hero."""
    best = max(filter(None, options), key=partial(_caught, game), default=None)
    return best if best and _caught(game, best) >= at_least else None


def dial_settings(play: Play, least: int, most: int) -> list[Action]:
    """The action at each setting of its first dial: pool dice under D20, and effort under 3d6."""
    dials = play.preview.dials[:1]
    values = [{dial.name: value} for dial in dials for value in range(max(dial.low, least), min(dial.high, most) + 1)]
    return [play.action.dialled(**value) for value in values] or [play.action]


def surest(game: Game, play: Play) -> Action:
    """The walk, or else the stunt with its dial set for the best odds of the same result."""
    if play.walk:
        return play.walk
    ends = [shove.ends_in for shove in play.preview.shoves]
    alike = [one for one in dial_settings(play, -2, 3) if [shove.ends_in for shove in game.preview(one).shoves] == ends]
    return max(alike, key=lambda action: game.preview(action).forecasts[0].odds.hit)


def item_uses(game: Game) -> list[Action]:
    """What the hero's wands and flasks offer, yet to be aimed. D20 casts from an item, and 3d6 uses it."""
    offered = (choice.action for choice in game.choices() if not choice.why_not)
    return [action for action in offered if isinstance(action, Use | Cast) and action.item]


def best_blow(game: Game, targets: Iterable[CreatureView], most: int = 3) -> Action | None:
    """Without a step, and with no more than `most` on its dial."""

    blows = [play(game, Attack(foe.id)) for foe in targets]
    best = max(filter(None, blows), key=lambda blow: _worth(blow.preview), default=None)
    return max(dial_settings(best, 0, most), key=lambda blow: _worth(game.preview(blow))) if best else None


def _worth(blow: Preview) -> tuple[Fraction, ...]:
    odds = blow.forecasts[0].odds
    return odds.knockout, odds.hit, odds.mean_damage
