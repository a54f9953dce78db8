"""Who may learn which talent, and which is recommended. Asking changes nothing."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache

from game.defs.catalog import Book
from game.defs.families import TALENTS
from game.defs.talents import Talent, TalentBuild
from game.engine.combat.conditions import Occasion, holds
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import Rank, Ruleset
from game.engine.ecs.world import World


def why_locked(book: Book, talent: Talent, rank: Rank, known: Container[str]) -> str:
    """All that the hero still lacks for it, but for a pick or its price."""
    calling = book.builds[talent.build].calling
    lacks = [talent.species.title()] if talent.species and talent.species != rank.species else []
    if calling and rank.level_in(calling) < max(1, talent.level):
        lacks.append(f"{calling.title()} {max(1, talent.level)}")
    elif rank.level < talent.level:
        lacks.append(f"level {talent.level}")
    lacks += [f"{other.title()} 1" for other in talent.classes if not rank.level_in(other)]
    lacks += [book.talents[needed].name for needed in talent.needs if needed not in known]
    return f"Needs {' and '.join(lacks)}." if lacks else ""


def on_offer(book: Book, rank: Rank, known: Container[str]) -> list[Talent]:
    return [one for one in book.talents.values() if one.id not in known and not why_locked(book, one, rank, known)]


def known_talents(book: Book, hero: Creature) -> list[Talent]:
    """One that the game's content no longer has gives its pick back."""
    return [book.talents[name] for name in hero.talents.ids if name in book.talents]


def picks_waiting(rules: Ruleset, hero: Creature) -> int:
    if hero.mind or not rules.making.classes:
        return 0
    spent = sum([not talent.gold for talent in known_talents(rules.book, hero)])
    return max(0, rules.making.talents_due(rules.making.rank(hero.sheet)) - spent)


def price_of(rules: Ruleset, talent: Talent) -> int:
    """In coins."""
    return talent.gold * rules.living.coins_per_piece


def why_not_learn(rules: Ruleset, hero: Creature, talent: Talent) -> str:
    if talent.id in hero.talents.ids:
        return f"{hero.name} has {talent.name} already."
    if locked := why_locked(rules.book, talent, rules.making.rank(hero.sheet), hero.talents.ids):
        return locked
    if not talent.gold:
        return "" if picks_waiting(rules, hero) else f"{hero.name} has no pick to spend. Each new level brings one."
    price, money = price_of(rules, talent), rules.wording.money
    return f"It costs {money(price)}, and {hero.name} has {money(hero.pack.coins)}." if hero.pack.coins < price else ""


def allowed_of(talents: Iterable[str], never: Container[str]) -> tuple[str, ...]:
    return () if TALENTS in never else tuple([name for name in talents if name not in never])


def next_in(book: Book, build: TalentBuild, rank: Rank, known: Sequence[str], never: Container[str]) -> Talent | None:
    """The first on offer in the build's own order or, when that is used up, any of the hero's."""
    offered = allowed_of([one.id for one in on_offer(book, rank, known)], never)
    return next((book.talents[name] for name in (*build.order, *offered) if name in offered), None)


@lru_cache(maxsize=256)
def starting_talents(
    rules: Ruleset, rank: Rank, listed: tuple[str, ...], build: str, never: tuple[str, ...]
) -> tuple[str, ...]:
    """Those that a hero's table lists, and then its build's, less any that `never` rules out."""
    known = list(allowed_of(dict.fromkeys(listed), never))
    while build and len(known) < rules.making.talents_due(rank):
        if (talent := next_in(rules.book, rules.book.builds[build], rank, known, never)) is None:
            break
        known.append(talent.id)
    return tuple(known)


def build_followed(world: World, hero: Creature) -> TalentBuild | None:
    """The one that the hero has most talents of. Failing that, the one that it set out on, or that suits its gear."""
    book, rank = world.rules.book, world.rules.making.rank(hero.sheet)
    taken = [talent.build for talent in known_talents(book, hero)]
    armed = Occasion(hero, None, world.rules.contests.weapons(hero)[0])

    def fit(build: TalentBuild) -> tuple[int, bool, int, int]:
        suited = len(build.suits) if all(holds(world, condition, armed) for condition in build.suits) else -1
        return taken.count(build.id), build.id == hero.talents.build, rank.level_in(build.calling), suited

    builds = [one for one in book.builds.values() if one.order and (not one.calling or rank.level_in(one.calling))]
    return max(builds, key=fit) if builds else None


def recommended(world: World, hero: Creature, never: Container[str] = ()) -> Talent | None:
    """Whether or not the hero can pay for it yet."""
    build, rank = build_followed(world, hero), world.rules.making.rank(hero.sheet)
    return next_in(world.rules.book, build, rank, hero.talents.ids, never) if build else None
