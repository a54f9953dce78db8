"""The terms that a game is played on. They are all that tells an encounter from a map."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Terms:
    fog: bool = True  # each side knows only what it has seen or heard
    patience: int | None = 10  # quiet rounds before a monster gives up; with None, it never does
    spoils: bool = True  # the beaten leave loot, and earn XP and deeds
    one_fight: bool = False  # the game ends with its first fight, and nothing leads off the level
    most_rounds: int | None = None  # a longer fight is a draw
    brain_plays_heroes: bool = False
    monsters_declare: bool = True  # False for a brain that plans nothing ahead, which saves the asking
    brain_is_checked: bool = True  # its actions are checked as a player's are


ON_A_MAP = Terms()
IN_AN_ENCOUNTER = Terms(fog=False, patience=None, spoils=False, one_fight=True, most_rounds=200)
