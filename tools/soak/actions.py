"""Random legal actions, with the invariants checked after each."""

from collections.abc import Iterator

from game.content.catalog import shipped_catalog
from game.content.rulesets import load_ruleset, ruleset_ids
from game.defs.level import Service
from game.engine.ecs.components.things import Person
from game.engine.messages import events
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Move
from game.engine.town.services import Hire
from game.session.game import Game
from game.session.undo import Undo
from game.views.narration import narrate
from tools.soak.dabbler import Dabbler
from tools.soak.invariants import check_closely, check_quickly
from tools.soak.openings import Opening
from tools.soak.verdict import Tally, demand, noting

LENGTH, HONEST_LENGTH = 300, 600  # the most actions in one game
LONGEST_QUIET = 70  # actions without a fight, after which a fresh game will find more
BOT_SHARE, HONEST_BOT_SHARE = 0.01, 0.2  # it leads on to the next fight
CLOSE_LOOKS, UNDONE = 0.004, 0.03


def play(seed: int, tally: Tally) -> None:
    opening, dabbler = Opening.of(seed), Dabbler(seed)
    tally["games"] += 1
    with noting(opening):
        game = opening.start()
        _witness(game, game.opening, tally)
        for action in choices(game, opening, dabbler, tally):
            with noting(f"At {action!r}"):
                _note_use(game, action, tally)
                if dabbler.chance.random() < CLOSE_LOOKS:
                    _look_closely(game, action)
                if isinstance(action, Move) and dabbler.chance.random() < UNDONE:
                    _walk_and_think_again(game, action)
                else:
                    _witness(game, game.perform(action), tally)
                check_quickly(game)
        check_closely(game)
        game.view()


def choices(game: Game, opening: Opening, dabbler: Dabbler, tally: Tally) -> Iterator[Action]:
    """The caller performs each. Only the random ones count as actions."""
    length, share = (HONEST_LENGTH, HONEST_BOT_SHARE) if opening.honest else (LENGTH, BOT_SHARE)
    quiet = 0
    for _ in range(length):
        quiet = 0 if game.world.fighting or opening.honest else quiet + 1
        if game.outcome or quiet > LONGEST_QUIET:
            return
        if dabbler.chance.random() < share:
            tally["more by the bot"] += 1
            yield game.suggest()
        else:
            tally["actions"] += 1
            tally["in fights"] += game.world.fighting
            yield dabbler.choose(game)


def _look_closely(game: Game, action: Action) -> None:
    """Asks all that the window would."""
    before, view = game.digest(), game.view()
    demand(any(not choice.why_not for choice in game.choices()), "There is nothing to do.")
    demand(not game.preview(action).why_not, "The preview refuses a legal action.")
    for creature in view.creatures:
        game.creature(creature.id)
    for square in [one.square for one in view.creatures][-3:]:
        game.obvious(square)
    game.reach(), game.explore(), game.danger()
    check_closely(game)
    demand(game.digest() == before, "Looking changed the game.")


def _walk_and_think_again(game: Game, move: Move) -> None:
    undo, before = Undo(game), game.view()
    undo.perform(move, before)
    if not undo.why_not:
        undo.take_back()
        demand(game.view().heroes == before.heroes, "A move was not wholly taken back.")


def _witness(game: Game, happened: list[events.Event], tally: Tally) -> None:
    world = game.world
    for event in happened:
        if not isinstance(event, events.Moved | events.Looked):
            narrate(event, game.name)
        if isinstance(event, events.TurnBegan) and (one := world.creatures.get(event.creature)) and one.mind:
            tally.update([f"monsters: {one.mind.kind.kind}", *(f"traits: {trait}" for trait in one.mind.kind.traits)])


def _note_use(game: Game, action: Action, tally: Tally) -> None:
    with game.world as world:
        hero, rules = world.creatures[action.by or world.actor.id], world.rules.id
        tally[f"kinds of action: {type(action).__name__}"] += 1
        if item := hero.item(getattr(action, "item", None)):
            if type(action).__name__ in ("Use", "Try", "Cast"):
                tally[f"items used: {rules} {item.gear}"] += 1
        elif spell := getattr(action, "spell", ""):
            tally[f"spells: {rules} {spell}"] += 1
        if isinstance(action, Hire) and (person := world.find(action.target, Person)):
            tally[f"services: {rules} {person.service}"] += 1


def coverage(tally: Tally) -> Iterator[str]:
    """How much of the content was reached, and what was not."""
    wanted: dict[str, set[str]] = {}
    catalog = shipped_catalog()
    for rules in (load_ruleset(name, catalog) for name in ruleset_ids()):
        book = rules.book
        shared = {
            "monsters": [*catalog.bestiary],
            "traits": [t for one in catalog.bestiary.values() for t in one.traits],
        }
        own = {
            "items used": [gear.id for gear in book.gear.values() if gear.power or gear.spell],
            "spells": [*book.spells],
            "services": [str(service) for service in Service if service is not Service.SHOP],
        }
        shared["kinds of action"] = [kind.__name__ for kind in rules.handlers if "monster" not in kind.__module__]
        for group, names in (shared | {key: [f"{rules.id} {one}" for one in own[key]] for key in own}).items():
            wanted.setdefault(group, set()).update(names)
    for group, everything in wanted.items():
        missed = sorted(name for name in everything if not tally[f"{group}: {name}"])
        but = f", but not {', '.join(missed[:12])}" if missed else ""
        yield f"Reached {len(everything) - len(missed)} of {len(everything)} {group}{but}"
