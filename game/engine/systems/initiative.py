"""The passing of time: exploring flows into a fight, round by round, and back."""

import esper

from game.core.clock import ROUND_SECONDS
from game.defs.traits import FIGHT, TURN_START, VICTORY
from game.engine.combat.bonds import begin_turn_in_bonds, end_bonds, end_turn_in_bonds
from game.engine.combat.conditions import Occasion, has_vigour
from game.engine.combat.footing import find_feet
from game.engine.combat.hiding import look_for_hiders
from game.engine.combat.intents import declare, declare_at_the_outset, declare_where_unbound
from game.engine.combat.mercy import is_merciful, show_mercy
from game.engine.combat.reactions import react
from game.engine.combat.statuses import end_status, pass_time
from game.engine.ecs.components.creatures import HEROES, MONSTERS, Condition, Cooldowns, Mind
from game.engine.ecs.components.things import Exit
from game.engine.ecs.creature import DOWN, UP, Creature
from game.engine.ecs.fortune import Fortune
from game.engine.ecs.work import Joining
from game.engine.ecs.world import World
from game.engine.ground.perils import linger
from game.engine.items.identification import unknown_items
from game.engine.items.inventory import identify_aloud
from game.engine.messages.events import FightBegan, FightEnded, RoundBegan, TurnBegan
from game.engine.senses.alarm import disengage
from game.engine.senses.perception import party_knows_of, party_sees
from game.engine.story.deeds import end_game
from game.engine.systems.effects import settle
from game.engine.systems.roaming import crawl, stroll
from game.engine.systems.story import advance_story
from game.engine.systems.weathering import weather_a_round, weather_a_while


class Initiative(esper.Processor):
    def process(self, world: World) -> None:
        """It seats whoever is `Joining`, and passes `Acting` on from one `Seat` to the next."""
        backlog = world.backlog
        if backlog.effects or backlog.shoves or world.progress.outcome or world.departure:
            return
        if not world.turns.order:
            _explore(world)
            return
        if backlog.joiners:
            _seat_latecomers(world)
        if backlog.walker:
            return
        turns, rules = world.turns, world.rules.turns
        if rules.settles_at_once and _is_decided(world):
            return
        if backlog.someone_left and _is_over_early(world):
            if _end_round(world):  # its end brought new foes
                turns.index = -1
                _next_turn(world)
            return
        actor = world.creatures[turns.order[turns.index]]
        if actor.turn.over or actor.body.state is not UP or rules.nothing_left(actor):
            rules.end_turn(world, actor)
            if actor.statuses:
                find_feet(world, actor)
                end_turn_in_bonds(world, actor)
            if world.terms.monsters_declare:
                _declare_after(world, actor)
            _next_turn(world)


def _is_over_early(world: World) -> bool:
    """The last foe has gone in mid-round. The round is still played out if it could save someone from falling."""
    world.backlog.someone_left = False
    if _engaged(world):
        return False
    return all(has_vigour(world, one, lambda vigour: vigour > 0) for one in world.standing(HEROES))


def _declare_after(world: World, actor: Creature) -> None:
    if actor.mind is None:
        declare_where_unbound(world)
    else:
        declare(world, actor, may_signal=True)


def _explore(world: World) -> None:
    if world.elapsed:
        seconds, world.elapsed = world.elapsed, 0
        new_round = world.progress.seconds % ROUND_SECONDS + seconds >= ROUND_SECONDS
        if not world.ground.bare:
            weather_a_while(world, seconds, new_round)
        if new_round:
            world.rules.turns.end_round(world)
        settle(world)
        pass_time(world, seconds)
        if _has_lost(world):
            return
        if is_merciful(world) and not world.backlog.joiners:
            show_mercy(world)
        for monster in [one for one in world.creatures.values() if one.mind and one.present]:
            if monster.up and monster.body.side == MONSTERS:
                stroll(world, monster, min(seconds, ROUND_SECONDS))
            elif new_round and not monster.up:
                crawl(world, monster)
        if not world.backlog.joiners:
            _check_for_victory(world)
    if world.backlog.joiners and not world.board.stale:
        _begin_fight(world)


def _engaged(world: World) -> list[Creature]:
    return [
        monster for monster in world.standing(MONSTERS) if monster.mind and monster.mind.engaged and monster.hostile
    ]


def _begin_fight(world: World) -> None:
    _admit_joiners(world)
    monsters, fight = _engaged(world), world.fight
    if not monsters:
        _check_for_victory(world)
        return
    world.stop_walking()
    fight.surprised = None
    if not any(monster.mind and monster.mind.alert for monster in monsters):
        fight.surprised = MONSTERS
    elif not any(party_knows_of(world, monster) for monster in monsters):
        fight.surprised = HEROES
    world.events.append(FightBegan(fight.surprised is not None, world.is_puzzle))
    world.count("Fights")
    allies = [one for one in world.standing(HEROES) if one.mind and not one.mind.inert]
    fighters = world.heroes + allies + monsters
    if world.is_puzzle:  # it must begin as it was drawn
        world.turns.seat_all(world, [one.id for one in fighters])
    else:
        world.turns.seat_all(world, world.rules.turns.roll_initiative(world, fighters))
    fight.round = 1
    _begin_round(world)
    for fighter in fighters:
        if FIGHT in fighter.stats.hooks:
            react(world, FIGHT, Occasion(fighter))
    if world.terms.monsters_declare:
        declare_at_the_outset(world)
    _next_turn(world)


def _begin_round(world: World) -> None:
    world.events.append(RoundBegan(world.fight.round))
    if world.party.vault and world.fortune is None:  # for its score
        world.count("Rounds fought")


def _admit_joiners(world: World) -> None:
    for _, joining in esper.get_component(Joining):
        world.detach(joining.creature.id, Joining)
    world.backlog.joiners = 0


def _seat_latecomers(world: World) -> None:
    _admit_joiners(world)
    for one in world.creatures.values():
        if one.mind and one.mind.engaged and one.up and one.id not in world.turns.order:
            world.turns.insert(world, one.id, world.rules.turns.seat(world, one))


def _next_turn(world: World) -> None:
    turns = world.turns
    number = turns.index
    while True:
        number += 1
        if number == len(turns.order):
            turns.index = number - 1  # the round has come past everyone
            if not _end_round(world):
                return
            number = 0
        actor = world.creatures[turns.order[number]]
        if actor.body.state is UP and (actor.mind is None or actor.mind.engaged or actor.body.side == HEROES):
            break

    turns.give_turn(world, number)
    turn = actor.turn
    turn.acted = turn.over = turn.tried_hiding = False
    turn.heading = None
    if actor.statuses:
        begin_turn_in_bonds(world, actor)
    if world.fortune is not None:
        _narrow_to_one_pace(world, world.fortune, actor)
    world.rules.turns.begin_turn(world, actor)
    if not world.terms.brain_plays_heroes and party_knows_of(world, actor):
        world.events.append(TurnBegan(actor.id))
    if not world.ground.bare:
        linger(world, actor)
        turn.over = not actor.up
    if world.terms.monsters_declare and actor.mind and actor.hostile:
        look_for_hiders(world, actor, actor.mind)
    if TURN_START in actor.stats.hooks:
        react(world, TURN_START, Occasion(actor))


def _narrow_to_one_pace(world: World, fortune: Fortune, actor: Creature) -> None:
    """Wounds may slow it."""

    def points() -> int:
        world.rules.turns.begin_turn(world, actor)
        return actor.turn.points

    fortune.narrow(actor, points)


def _end_round(world: World) -> bool:
    """Returns whether another follows."""
    fight = world.fight
    for entity in world.turns.order:
        one = world.creatures[entity]
        if one.body.state is DOWN and one.mind:
            crawl(world, one)
    if not world.ground.bare:
        weather_a_round(world)
    world.rules.turns.end_round(world)
    settle(world)
    pass_time(world, ROUND_SECONDS)
    fight.surprised = None
    if patience := world.terms.patience:
        for monster in _engaged(world):
            if monster.mind:
                _lose_interest(world, monster, monster.mind, patience)
    if _is_decided(world):
        return False
    if fight.round == world.terms.most_rounds:
        end_game(world, "draw")
        return False
    fight.round += 1
    _begin_round(world)
    return True


def _lose_interest(world: World, monster: Creature, mind: Mind, patience: int) -> None:
    mind.quiet_rounds += 1
    if mind.quiet_rounds >= patience or not (mind.alert or party_sees(world, monster)):
        disengage(world, monster, mind, bored=mind.alert)


def _has_lost(world: World) -> bool:
    creatures = world.creatures
    for hero in world.party.heroes:
        if creatures[hero].body.state is UP:
            return False
    end_game(world, "lost")
    return True


def _is_decided(world: World) -> bool:
    """Ends the fight if it is over. If both sides have fallen, the party has lost."""
    if _has_lost(world):
        return True
    if world.facts.has_story:
        advance_story(world)  # the last foe's fall may bring on the next
    for one in world.creatures.values():
        if one.mind and one.body.state is UP and one.mind.engaged and one.hostile:
            return False
    for entity in world.turns.order:
        world.creatures[entity].intent.set()
    world.turns.clear(world)
    world.rules.turns.end_fight(world)
    world.events.append(FightEnded())
    if world.terms.one_fight:
        end_game(world, "won")
    else:
        for hero in world.heroes:
            _take_breath(world, hero)
        if is_merciful(world):
            show_mercy(world)
        _check_for_victory(world)
    return True


def _take_breath(world: World, hero: Creature) -> None:
    """Unknown gear that was worn through the fight shows what it is."""
    for item in unknown_items(world, hero):
        if item.equipped and not item.identified:
            identify_aloud(world, item, hero.name)
    world.detach(hero.id, Cooldowns)
    end_status(world, hero, Condition.PRONE)
    end_bonds(world, hero)
    react(world, VICTORY, Occasion(hero))


def _check_for_victory(world: World) -> None:
    """With no exit, defeating every monster wins. One that is charmed counts, as it does in an encounter."""
    if world.facts.has_story:
        advance_story(world)
    overcome = [
        one.mind.beaten or not (one.hostile or one.stands_firm)
        for one in world.creatures.values()
        if one.mind and not (one.mind.inert or one.mind.conjured or (not one.present and world.is_away(one.id)))
    ]
    if overcome and all(overcome) and not world.every_even_if_away(Exit):
        end_game(world, "won")
