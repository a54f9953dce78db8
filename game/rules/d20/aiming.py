"""Settles what a Cast means: which spell, at what level, aimed where. Anything amiss raises GameError."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from game.core.errors import GameError, OutOfReach, unknown
from game.core.grid import ROCK, Square, distance
from game.core.shapes import BLOCK, BURST, CHAIN, FROM_THE_CASTER, LINE, squares_of
from game.defs.spells import Spell
from game.defs.traits import Effect
from game.engine.actions.checks import can_touch, creature_at_hand, known_thing, own_item
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.things import Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.ground.vessels import is_known_vessel
from game.engine.items.inventory import gear_of, require_charge
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Blank, Option
from game.engine.senses.perception import clear_shot, party_knows_of, sees_square
from game.rules.d20.sheet import FOCUS, POOLS, D20Sheet
from game.rules.d20.spellcheck import WITH_WEAPON, Casting

SHRINK, TURN = "shrink", "turn"


@dataclass(frozen=True, slots=True)
class Cast(Action):
    """Cast a spell or, with `item`, use the potion, scroll, wand or staff that holds it.

    An area takes a `square` to centre on, or `squares` that fill a rectangle. A line or a cone is aimed towards its
    `square`, and a burst needs none. `option` is the spell's own choice: a
    command, a question, an animal. `second` and `third` are Commune's further questions.
    """

    spell: str
    target: int | None = None
    square: Square | None = None
    squares: tuple[Square, ...] = ()
    option: str = ""
    second: str = ""
    third: str = ""
    item: int | None = None


def spells_of(world: World, caster: Creature) -> list[Spell]:
    """A hero knows the whole book and their own inventions. Some need a higher level."""
    sheet: D20Sheet = caster.sheet
    book = world.rules.book.spells
    if not sheet.caster_level:
        return []
    if caster.mind:
        return [book[spell] for spell in caster.mind.kind.spells or world.rules.book.defaults.monster_spells]
    return [*book.values(), *sheet.spells]


def spell_in(world: World, item: Item) -> Spell:
    invented = (spell for hero in world.party.heroes for spell in world.creatures[hero].sheet.spells)
    spell = world.rules.book.spells.get(item.spell) or next(spell for spell in invented if spell.id == item.spell)
    return replace(spell, at=at) if (at := gear_of(world, item).at) else spell


def known_spell(world: World, caster: Creature, spell_id: str) -> Spell:
    known = {spell.id: spell for spell in spells_of(world, caster)}
    if not known:
        raise GameError(f"{caster.name} is no Spellcaster.")
    if spell_id not in known:
        raise GameError(unknown("spell", spell_id, known))
    if known[spell_id].level > caster.sheet.caster_level:
        raise GameError(f"{known[spell_id].name} needs caster level {known[spell_id].level}.")
    return known[spell_id]


def blanks_of(world: World, caster: Creature, spell: Spell, level: int) -> Sequence[Blank]:
    if spell.with_weapon and not (weapon := world.rules.contests.weapons(caster)[0]).missile:
        return [
            Blank(
                "option",
                "Deliver it",
                (Option(WITH_WEAPON, f"With a blow: {weapon.name}"), Option("touch", "By touch")),
            )
        ]
    return world.rules.effects[spell.effects[0].do].blanks(world, caster, spell.effects[0], level)


def pending_of(casting: Casting, effect: Effect) -> PendingEffect:
    seconds = casting.seconds(effect)
    option, *more = casting.options or ("",)
    return PendingEffect(
        effect, casting.caster.id, casting.target, 0, casting.square, casting.level, 0, seconds, option, tuple(more)
    )


def aim(world: World, caster: Creature, action: Cast) -> Casting:
    item = None if action.item is None else own_item(caster, action.item)
    if item:
        if not item.identified:
            raise GameError("Nobody knows what it does. Try it, or have it identified.")
        if not item.spell or item.spell != action.spell:
            raise GameError("That item doesn't hold that spell.")
        require_charge(world, item)
        spell, level = spell_in(world, item), item.level
        action = action.but(option=gear_of(world, item).option or action.option)
    else:
        spell, level = known_spell(world, caster, action.spell), caster.sheet.caster_level
        _require_focus(world, caster, spell, action)
    target, square, area = None, None, tuple[Square, ...]()
    if can_strike_things(spell) and is_known_vessel(world, caster, action.target):
        _require_line(world, caster, spell, action.target or 0)
        return Casting(caster, spell, level, item, action.target, dials=action.dials, strikes_a_thing=True)
    if spell.at == "area":
        area = _area(world, caster, spell, level, action)
    elif spell.at == "square":
        square = _square(world, caster, spell, action.square)
    else:
        target = _target(world, caster, spell, action.target)
    blanks = blanks_of(world, caster, spell, level)
    options = tuple(_chosen(blank, getattr(action, blank.field), spell) for blank in blanks)
    casting = Casting(caster, spell, level, item, target, square, area, options, action.dials)
    # An area may be cast whomever it catches, and harm whether or not its riders would tell.
    for effect in () if spell.at == "area" or spell.effects[0].do == "harm" else spell.effects:
        world.rules.effects[effect.do].check(world, pending_of(casting, effect))
    return casting


def can_strike_things(spell: Spell) -> bool:
    return spell.at == "foe" and spell.effects[0].do == "harm"


def _require_line(world: World, caster: Creature, spell: Spell, vessel: int) -> None:
    square = world.square_of(vessel)
    if distance(caster.square, square) > spell.reach or not clear_shot(world, square, caster.square):
        raise OutOfReach(f"{world.name_of(vessel)} is out of reach.")


def _square_of_target(world: World, caster: Creature, target: int | None) -> Square:
    if is_known_vessel(world, caster, target):
        return world.square_of(target or 0)
    return creature_at_hand(world, caster, target).square


def _require_focus(world: World, caster: Creature, spell: Spell, action: Cast) -> None:
    sheet: D20Sheet = caster.sheet
    if not sheet.pools[FOCUS]:
        raise GameError(f"{caster.name} has no Focus dice left. Even a cantrip needs one in hand.")
    if sheet.has_cast and world.fighting:
        raise GameError(f"{caster.name} has used this round's casting.")
    if sum(count for name, count in action.dials if name in POOLS) > 1:
        raise GameError("A Spellcheck takes at most one pool die.")


def _chosen(blank: Blank, given: str, spell: Spell) -> str:
    values = [option.value for option in blank.options]
    if not given:
        return "touch" if spell.with_weapon else values[0]
    if given not in values:
        raise GameError(unknown(blank.label.lower(), given, values))
    return given


def _target(world: World, caster: Creature, spell: Spell, target: int | None) -> int:
    if spell.at == "self" or (spell.at == "ally" and target is None):
        return caster.id
    if target is None:
        raise GameError("There is no target in sight.")
    if spell.at == "thing" or (spell.at == "anything" and target not in world.creatures):
        known_thing(world, target)
        _square(world, caster, spell, world.square_of(target), on_walls=True)
        return target
    creature = creature_at_hand(world, caster, target)
    friendly = creature.body.side == caster.body.side
    if spell.at == "ally" and not friendly:
        raise GameError(f"{spell.name} is for friends.")
    if spell.at == "foe" and friendly:
        raise GameError(f"{creature.name} is on your side.")
    if spell.reach == 1:
        if not can_touch(world, caster, creature):
            raise OutOfReach(f"{caster.name} must be able to touch {creature.name}.")
    elif distance(caster.square, creature.square) > spell.reach:
        raise OutOfReach(f"{creature.name} is out of reach.")
    elif not clear_shot(world, creature.square, caster.square):
        raise OutOfReach(f"There is no clear line to {creature.name}.")
    return target


def _square(world: World, caster: Creature, spell: Spell, square: Square | None, on_walls: bool = False) -> Square:
    if square is None or not world.grid.holds(square) or not world.knows(caster, square):
        raise GameError("The party hasn't seen that square.")
    secret_door = square in world.board.shut and world.get(world.board.barriers[square], Thing).concealed
    if (secret_door or world.grid.terrain(square) in ROCK) and not on_walls:
        raise GameError("That is solid rock.")
    if spell.at == "area" and square in world.board.shut:
        raise GameError("The door is shut.")
    if distance(caster.square, square) > spell.reach:
        raise GameError(f"{spell.name} reaches {spell.reach} squares.")
    effect = spell.effects[0].do
    if effect == "blink" and not sees_square(world, caster, square):
        raise GameError(f"{caster.name} can't see that square.")
    if effect != "teleport" and not clear_shot(world, caster.square, square):
        raise GameError("There is no clear line to that square.")
    return square


def _area(world: World, caster: Creature, spell: Spell, level: int, action: Cast) -> tuple[Square, ...]:
    """Walls and shut doors shelter what is behind them."""
    size, dials = spell.size_at(level), dict(action.dials)
    if action.squares:
        if spell.shape != BLOCK:
            raise GameError(f"{spell.name} is a {spell.shape}. Aim it with one square.")
        squares: Sequence[Square] = _rectangle_round(action.squares, level, size)
        first = next((one for one in action.squares if _is_open(world, one)), squares[0])
        centre = _square(world, caster, spell, first)
    else:
        aimed = _aimed_square(world, caster, spell, action)
        centre = caster.square if spell.shape in FROM_THE_CASTER else _square(world, caster, spell, aimed)
        size = min(size, max(1, size - dials.get(SHRINK, 0)))
        links = _links(world, caster, spell, aimed) if spell.shape == CHAIN else ()
        squares = squares_of(spell.shape, caster.square, aimed, size, dials.get(TURN, 0), links)
        if spell.shape == LINE:
            squares = list(takewhile(partial(_is_open, world), squares))
        if spell.shape == CHAIN:
            return tuple(squares)
    area = tuple(one for one in squares if _is_open(world, one) and clear_shot(world, centre, one))
    if not area:
        raise GameError("There is no room for it that way.")
    for square in area if action.squares else ():
        if square not in action.squares and world.knows(caster, square):
            raise GameError(f"A blast has no holes, so the squares must fill a rectangle. Add {square}.")
    return area


def _aimed_square(world: World, caster: Creature, spell: Spell, action: Cast) -> Square:
    if spell.shape == BURST:
        return caster.square
    aimed = action.square or _square_of_target(world, caster, action.target)
    if spell.shape in FROM_THE_CASTER and (aimed == caster.square or not world.grid.holds(aimed)):
        raise GameError(f"Point {spell.name} at another square of the map.")
    return aimed


def _links(world: World, caster: Creature, spell: Spell, first: Square) -> list[Square]:
    """Where a chain may go: to the foes that its caster knows of, within a clear line of the first."""
    foes = [foe for foe in world.foes_of(caster) if foe.up and (caster.mind or party_knows_of(world, foe))]
    squares = [foe.square for foe in foes if foe.square == first or foe.hostile or caster.hostile]
    if first not in squares:
        raise GameError(f"{spell.name} must start at a foe.")
    return [square for square in squares if clear_shot(world, first, square)]


def _rectangle_round(squares: tuple[Square, ...], level: int, size: int) -> tuple[Square, ...]:
    """Those that were given come first."""
    across, down = [x for x, _ in squares], [y for _, y in squares]
    if max(max(across) - min(across), max(down) - min(down)) >= size:
        raise GameError(f"At level {level} the squares must fit within {size} × {size}.")
    whole = [(x, y) for y in range(min(down), max(down) + 1) for x in range(min(across), max(across) + 1)]
    return tuple(dict.fromkeys((*squares, *whole)))


def _is_open(world: World, square: Square) -> bool:
    return world.grid.terrain(square) not in ROCK and square not in world.board.shut
