from game.core.dice import fixed
from game.core.plans import Plan
from game.engine.messages.events import Fell, Hurt, Resolved, Spent
from game.sim.scoring.tally import Scorer, Tally, Who

HERO, ORC, TRAP = 1, 2, 9


def score(*events):
    tally = Tally()
    cast = {HERO: tally.of(Who(0, "Brann", 1)), ORC: tally.of(Who(1, "Orc"))}
    scorer = Scorer(tally, cast, [HERO])
    scorer.count(events)
    return scorer.finish(0, "won"), cast[HERO]


def rolled(kind, actor=HERO, first=True, damage=True, helps=""):
    plan = Plan(kind, "", actor, ORC, None, None, damage=fixed("", 3) if damage else None, helps=helps)
    return Resolved(plan, None, None, True, first=first)


def test_blows_and_damaging_spells_count_once_however_many_they_catch():
    counted = rolled("attack"), rolled("attack", ORC), rolled("spell")
    others = rolled("spell", first=False), rolled("spell", damage=False), rolled("spell", helps="healing")
    run, hero = score(*counted, *others, rolled("trap", TRAP), rolled("check"))
    assert (run.attacks, hero.attacks) == (3, 2)


def test_a_stunt_counts_as_an_attack_only_if_it_is_rolled_against_a_creature():
    trip = Plan("stunt", "Trip", HERO, ORC, fixed("", 12), fixed("DC", 11))
    guard, at_a_barrel = trip._replace(target=HERO, roll=None, against=None), trip._replace(target=TRAP)
    run, hero = score(*[Resolved(plan, None, None, False) for plan in (trip, guard, at_a_barrel)])
    assert (run.attacks, hero.attacks) == (1, 1)


def test_a_traps_damage_is_taken_but_dealt_by_nobody():
    run, hero = score(Hurt(HERO, 4, "HP", TRAP), Hurt(HERO, 1, "HP"), Hurt(ORC, 7, "HP", HERO))
    assert (run.damage_taken, run.damage_dealt, hero.taken, hero.dealt) == (5, 7, 5, 7)


def test_a_hero_who_falls_and_is_then_killed_fell_once():
    run, hero = score(Spent(HERO, "Fury", 2), Spent(HERO, "Fury"), Fell(HERO, False), Fell(HERO, True), Fell(ORC, True))
    assert (run.fallen, run.hero_deaths, hero.falls, hero.spent) == (("Brann",), 1, 1, {"Fury": 3})
