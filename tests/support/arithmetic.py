"""Dice and duels worked out from the rules on paper. Nothing here imports the game."""

from collections import Counter
from functools import cache
from math import sqrt


@cache
def dice(number, sides):
    chances = {0: 1.0}
    for _ in range(number):
        rolled = Counter()
        for total, chance in chances.items():
            for face in range(1, sides + 1):
                rolled[total + face] += chance / sides
        chances = rolled
    return chances


def d20_meets(bonus, number):
    return sum(face + bonus >= number for face in range(1, 21)) / 20


def blow(hit, damage, half_on_failure=False):
    """The chance of each amount of damage."""
    amounts = Counter()
    for amount, chance in damage.items():
        amounts[amount] += hit * chance
        amounts[amount // 2 if half_on_failure else 0] += (1 - hit) * chance
    return amounts


def figures(hit, amounts, to_fell):
    knockout = sum(chance for amount, chance in amounts.items() if amount >= to_fell)
    return {"hit": hit, "mean_damage": sum(a * chance for a, chance in amounts.items()), "knockout": knockout}


def still_up(hp, amounts):
    """The chance of standing after 0, 1, 2... such blows: a Markov chain on hit points."""
    states, standing = {hp: 1.0}, [1.0]
    for _ in range(200):
        after = Counter()
        for left, chance in states.items():
            for amount, share in amounts.items():
                if amount < left:
                    after[left - amount] += chance * share
        states = after
        standing.append(sum(states.values()))
    return standing


def d20_duel(hero_hp, hero_blow, monster_hp, monster_blow):
    """Both strike in every round. Returns the chances of a win and of both falling, and the mean rounds."""
    hero, monster = still_up(hero_hp, monster_blow), still_up(monster_hp, hero_blow)
    wins = sum((monster[n - 1] - monster[n]) * hero[n] for n in range(1, 201))
    both = sum((monster[n - 1] - monster[n]) * (hero[n - 1] - hero[n]) for n in range(1, 201))
    return wins, both, sum(hero[n] * monster[n] for n in range(200))


@cache
def beats(edge):
    """3d + edge against 3d, with ties to the defender."""
    return sum(p * q for ours, p in dice(3, 6).items() for theirs, q in dice(3, 6).items() if ours + edge > theirs)


def three_d6_duel(hero, hero_damage, hero_armour, monster, monster_damage):
    """The hero's chance. Scores are (Defend, Attack, Move), the order in which ties take damage."""

    def hurt(scores, damage):
        struck = scores.index(max(scores))
        return tuple(max(0, score - damage * (index == struck)) for index, score in enumerate(scores))

    @cache
    def chance(ours, theirs, our_turn):
        if max(ours[:2]) <= 5 or max(theirs[:2]) <= 5:
            return float(max(ours[:2]) > 5)
        hit, hit_back = beats(ours[1] - theirs[0]), beats(theirs[1] - ours[0] - hero_armour)
        landed = hit * chance(ours, hurt(theirs, hero_damage), False)
        suffered = hit_back * chance(hurt(ours, monster_damage), theirs, True)
        first = landed + (1 - hit) * suffered if our_turn else suffered + (1 - hit_back) * landed
        return first / (1 - (1 - hit) * (1 - hit_back))

    faces = [(a + hero[2], hero[2], b + monster[2], monster[2]) for a in range(1, 7) for b in range(1, 7)]
    starts = sum((one[:2] > one[2:]) + (one[:2] == one[2:]) / 2 for one in faces) / 36
    return starts * chance(hero, monster, True) + (1 - starts) * chance(hero, monster, False)


def margin(chance, runs):
    """Four standard errors."""
    return 4 * sqrt(chance * (1 - chance) / runs)
