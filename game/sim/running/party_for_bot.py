"""Fits the party to the bot that will play it."""

from collections.abc import Sequence

from game.ai.heroes.repertoire import ids_of_weapon
from game.ai.heroes.styles import SIMPLE, STYLES, one_trick_bots
from game.content.never import read_never
from game.core.errors import InputError
from game.defs.gear import Slot
from game.defs.heroes import HeroEntry
from game.engine.actions.attacking import AttackHandler
from game.engine.ecs.ruleset import Ruleset
from game.sim.running.own_bots import OwnBot


def party_for(
    bot: str | OwnBot, heroes: Sequence[HeroEntry], never: str | Sequence[str], rules: Ruleset
) -> tuple[HeroEntry, ...]:
    """The heroes, each with `never` added to their own. A bot that can't play them so is refused."""
    if isinstance(bot, str) and not STYLES[bot].suits(rules.id):
        others = ", ".join(one_trick_bots(rules.id))
        raise InputError(f"the {rules.id} rules lack the trick of the bot {bot}. Their one-trick bots are: {others}.")
    if ids := read_never([never] if isinstance(never, str) else never, rules):
        heroes = [hero.model_copy(update={"never": tuple(dict.fromkeys(hero.never + ids))}) for hero in heroes]
    if bot == SIMPLE.name:
        for hero in heroes:
            _refuse_to_disarm(hero, rules)
    return tuple(heroes)


def _refuse_to_disarm(hero: HeroEntry, rules: Ruleset) -> None:
    weapons = [rules.book.gear[gear] for gear in hero.gear if rules.book.gear[gear].slot is Slot.WEAPON]
    needed = {AttackHandler.move}.union(*map(ids_of_weapon, weapons))
    for one in hero.never:
        if one in needed:
            raise InputError(
                f'never: the simple bot attacks with whatever {hero.name} holds, so it can\'t do without "{one}". '
                "Use another bot, or change the hero's gear."
            )
