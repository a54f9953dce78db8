"""A `choose(game) -> Action` bot for each room. Each plays the room's idea, and may leave the rest to `suggest`."""

from collections.abc import Callable

from game import Action, Attack, EndTurn, Game, Interact, Move, Square, Stunt
from tools.puzzles.moves import best_blow, foes, hero, item_uses, nearest, play, ring, steps, surest, things, widest

PIT = "_"  # in `View.rows`


def _shove_into_a_pit(game: Game, within: int) -> Action | None:
    """From a square that has a pit straight beyond the foe."""
    view, reach = game.view(), game.reach().squares
    pits = {(x, y) for y, row in enumerate(view.rows) for x, mark in enumerate(row) if mark == PIT}
    here = hero(game).square
    options = [(start, foe) for foe in foes(game) for start in ring(foe.square) if start == here or start in reach]
    for start, foe in sorted(options, key=lambda option: steps(here, option[0])):
        (x, y), across, down = foe.square, foe.square[0] - start[0], foe.square[1] - start[1]
        if any((x + across * step, y + down * step) in pits for step in range(1, within + 1)):
            shove = play(game, Stunt("shove", foe.id), start)
            if shove and shove.preview.shoves[0].ends_in == "pit":
                return surest(game, shove)
    return None


def _walk_to(game: Game, square: Square | None) -> Action | None:
    step = play(game, Move(square)) if square and square != hero(game).square else None
    return step.action if step else None


def long_drop(game: Game) -> Action:
    return _shove_into_a_pit(game, within=2) or game.suggest()


def powder_store(game: Game) -> Action:
    shot = widest(game, [play(game, Attack(barrel.id)) for barrel in things(game, "Powder barrel")], at_least=2)
    return shot.action if shot else game.suggest()


def lamp_room(game: Game) -> Action:
    """Tip the brazier towards the oil, and stand back while the fire runs."""
    (brazier,) = things(game, "Brazier")
    if brazier.verb and (tip := play(game, Interact(brazier.id), (4, 5))):
        return tip.next_step
    return game.suggest() if game.view().round > 3 else best_blow(game, foes(game)) or EndTurn()


def narrow_way(game: Game) -> Action:
    """Back into the passage, and end every turn there."""
    view, me = game.view(), hero(game)
    post, mouth = {"Wren": (2, 5), "Brann": (3, 5)}[me.name], (4, 5)
    if view.round > 1 and (blow := best_blow(game, foes(game), most=2)):
        return blow
    if view.round > 1 and view.rules == "d20":  # a move may be split: out to strike, and back
        near = [foe for foe in foes(game) if steps(foe.square, mouth) == 1]
        if me.square == post and any(play(game, Attack(foe.id), mouth) for foe in near):
            return Move(mouth)
    return _walk_to(game, post) or best_blow(game, foes(game), most=2) or EndTurn()


def still_water(game: Game) -> Action:
    """Keep the flask until they have waded in."""
    if game.view().round == 1:
        return EndTurn()
    bolts = [play(game, use.but(square=foe.square)) for use in item_uses(game) for foe in foes(game)]
    bolt = widest(game, bolts, at_least=2)
    return bolt.action if bolt else game.suggest()


def feeding_time(game: Game) -> Action:
    """Shut the door, and shoot the keeper before the tigers."""
    (door,) = things(game, "Door")
    if door.verb == "Close" and (closing := play(game, Interact(door.id), (4, 6))):
        return closing.next_step
    keepers = [foe for foe in foes(game) if foe.name == "Keeper"]
    return best_blow(game, keepers) or game.suggest()


def sky_doors(game: Game) -> Action:
    """Open the door behind you, and step out of the ram's way."""
    if game.view().round > 1:
        return game.suggest()
    door, aside = {"Brann": ((2, 4), (3, 3)), "Isolde": ((12, 6), (11, 7))}[hero(game).name]
    shut = [one for one in things(game, "Door") if one.square == door and one.verb == "Open"]
    if shut and (opening := play(game, Interact(shut[0].id), (aside[0], door[1]))):
        return opening.next_step
    return _walk_to(game, aside) or EndTurn()


def curling_pond(game: Game) -> Action:
    """One barrel goes straight across, and the other on the slant, to miss the crystal."""
    barrel, start = {"Brann": ((4, 3), (3, 3)), "Isolde": ((4, 5), (3, 4))}[hero(game).name]
    if game.view().round <= 2 and (shove := play(game, Stunt("shove", square=barrel), start)):
        return surest(game, shove)
    return game.suggest()


def champion(game: Game) -> Action:
    """Brann trips him, Wren strikes, and both step out of his reach."""
    (foe,), me = foes(game), hero(game)
    start = nearest(game, ring(foe.square))
    if me.name == "Brann" and (trip := play(game, Stunt("trip", foe.id), start)):
        return surest(game, trip)
    if blow := play(game, Attack(foe.id), start):
        return blow.walk or best_blow(game, [foe], most=6) or EndTurn()
    is_down = any(status.id == "prone" for status in foe.statuses)
    return (_walk_to(game, nearest(game, ring(foe.square, 2))) if is_down else None) or EndTurn()


def cold_snap(game: Game) -> Action:
    """One blast of the wand freezes the way behind both trolls."""
    if game.view().round == 1 and (wands := item_uses(game)):
        return wands[0].but(square=(9, 5))
    return _shove_into_a_pit(game, within=4) or game.suggest()


_BOTS = (
    long_drop,
    powder_store,
    lamp_room,
    narrow_way,
    still_water,
    feeding_time,
    sky_doors,
    curling_pond,
    champion,
    cold_snap,
)
SOLUTIONS: dict[str, Callable[[Game], Action]] = {bot.__name__.replace("_", "-"): bot for bot in _BOTS}
