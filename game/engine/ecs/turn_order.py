"""Who is in the fight, in what order, and whose turn it is."""

from collections.abc import Sequence

from game.engine.ecs.components.creatures import Acting, Seat
from game.engine.ecs.store import Store


class TurnOrder:
    """It gives out the `Seat` and `Acting` components, and keeps an index of them."""

    def __init__(self) -> None:
        self.order: list[int] = []  # the fighters' ids; empty outside a fight
        self.index = 0  # the seat that the round has come to
        self._acting = Acting()  # the one component is handed on

    def seat_all(self, store: Store, fighters: Sequence[int]) -> None:
        """The round has yet to come to the first."""
        self.order, self.index = list(fighters), -1
        for number, fighter in enumerate(fighters):
            store.attach(fighter, Seat(number))

    def insert(self, store: Store, fighter: int, number: int) -> None:
        for later in self.order[number:]:
            store.get(later, Seat).number += 1
        store.attach(fighter, Seat(number))
        self.order.insert(number, fighter)
        if number <= self.index:
            self.index += 1

    def give_turn(self, store: Store, number: int) -> None:
        acting, fighter = self._acting, self.order[number]
        if acting.fighter:
            store.hand_on(acting, acting.fighter, fighter)
        else:
            store.attach(fighter, acting)
        self.index, acting.fighter = number, fighter

    def resume(self, store: Store, fighters: Sequence[int], number: int) -> None:
        """Sets a fight up as it stood, in the middle of that seat's turn."""
        self.clear(store)
        if fighters:
            self.seat_all(store, fighters)
            self.give_turn(store, number)

    def clear(self, store: Store) -> None:
        if self._acting.fighter:
            store.detach(self._acting.fighter, Acting)
        for fighter in self.order:
            store.detach(fighter, Seat)
        self.order, self.index, self._acting.fighter = [], 0, 0

    def turns_until(self, fighter: int) -> int:
        """Its next one begins. A whole round, for whoever is acting or has no seat."""
        seats = len(self.order)
        return (self.order.index(fighter) - self.index - 1) % seats + 1 if fighter in self.order else seats

    def has_begun_turn(self, fighter: int) -> bool:
        """In this round."""
        return fighter in self.order[: self.index + 1]
