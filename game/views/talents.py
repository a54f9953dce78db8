"""The talents that a hero has, or might come to have, build by build."""

from game.defs.talents import Talent
from game.engine.actions.learning import cost_in_words
from game.engine.actions.talents import limits_in_words
from game.engine.combat.talents import recommended, why_locked, why_not_learn
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.views.records import BuildView, TalentView


def builds_for(world: World, hero: Creature) -> tuple[BuildView, ...]:
    """The talents of other species are left out."""
    book, rank = world.rules.book, world.rules.making.rank(hero.sheet)
    advised = recommended(world, hero)

    def view(talent: Talent) -> TalentView:
        trait, known = talent.trait, talent.id in hero.talents.ids
        why_not = why_not_learn(world.rules, hero, talent) or ("Finish the fight first." if world.fighting else "")
        return TalentView(
            id=talent.id,
            name=trait.name,
            text=trait.text,
            icon=trait.icon or "icon/level-up",
            is_move=trait.power is not None,
            limits=limits_in_words(trait.power) if trait.power else "",
            cost=cost_in_words(world.rules, talent),
            level=talent.level,
            needs=talent.needs,
            leads_to=tuple(other.id for other in book.talents.values() if talent.id in other.needs),
            known=known,
            locked=not known and bool(why_locked(book, talent, rank, hero.talents.ids)),
            why_not=why_not,
            recommended=talent is advised,
        )

    shown = [one for one in book.talents.values() if one.species in ("", rank.species) or one.id in hero.talents.ids]
    builds = (
        BuildView(build.id, build.name, build.text, build.calling, tuple(view(t) for t in shown if t.build == build.id))
        for build in book.builds.values()
    )
    return tuple(build for build in builds if build.talents)
