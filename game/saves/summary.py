"""What a list of saves shows of a game."""

from dataclasses import dataclass

from game.defs.difficulty import STANDARD
from game.engine.messages.descriptions import Look
from game.engine.story.journey import Journey


@dataclass(frozen=True, slots=True)
class Member:
    name: str
    look: Look
    up: bool


@dataclass(frozen=True, slots=True)
class Summary:
    place: str
    rules: str
    seconds: int
    round: int
    heroes: tuple[Member, ...]
    saved: float = 0  # by the clock
    run: str = ""  # the same in all saves of one game
    one_life: bool = False
    unplayed: bool = False  # a new game in which nothing has been done
    autosave: str = ""  # the slot of the game's autosave when this save was made
    adventure: str = ""  # the id of the game's, if it has one
    adventure_title: str = ""
    difficulty: str = STANDARD


def summary_of(journey: Journey) -> Summary:
    with journey.world as world:
        heroes = [world.creatures[hero] for hero in world.party.heroes]
        adventure = world.rules.catalog.adventure
        return Summary(
            place=world.level.title[:200],
            rules=world.rules.name,
            seconds=world.progress.seconds,
            round=world.fight.round if world.fighting else 0,
            heroes=tuple(Member(hero.name, world.rules.wording.look(hero), hero.up) for hero in heroes),
            adventure=adventure.id if adventure else "",
            adventure_title=adventure.title[:200] if adventure else "",
            difficulty=world.party.difficulty,
        )
