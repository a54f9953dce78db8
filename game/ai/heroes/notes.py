"""What a player would remember. Asking the bot twice about one moment leaves its notes as asking once does."""

from dataclasses import dataclass, field

from game.core.grid import Square
from game.engine.ecs.components.creatures import HEROES, Condition
from game.engine.ecs.world import World
from game.engine.senses.perception import party_knows_of


@dataclass(slots=True)
class Notes:
    """About one level."""

    sightings: dict[int, Square] = field(default_factory=dict)  # where each standing monster was last seen
    searched: set[Square] = field(default_factory=set)  # in this sweep
    sweeps: int = 0  # times that the party has searched every wall
    searching: tuple[int, frozenset[Square]] | None = None  # when a search was advised, and what it covers
    flights: set[int] = field(default_factory=set)  # the fights that it has backed away from, by number
    last_win: tuple[int, int] = (-1, 0)  # the tallies of monsters defeated, and of fights when that last grew
    peril: tuple[object, float] = (None, 0)  # weighed once a round, or when someone falls or joins in
    reaches: set[int] = field(default_factory=set)  # the moments at which it turned to magic, for want of a way
    reaching: bool = False  # so whoever has that magic keeps the lead
    nerve: float = 1  # it grows when no way is left but past what the party fears

    @property
    def desperate(self) -> bool:
        return self.nerve > 1

    def update(self, world: World) -> None:
        if (defeated := world.party.tally.get("Monsters defeated", 0)) != self.last_win[0]:
            self.last_win = defeated, world.party.tally.get("Fights", 0)
        if self.searching and self.searching[0] != world.progress.seconds:
            self.searched |= self.searching[1]
            self.searching = None
        for entity, square in list(self.sightings.items()):
            if square in world.outlook.visible:
                del self.sightings[entity]
        for one in world.creatures.values():
            if one.mind and one.present and party_knows_of(world, one):
                if one.up and one.body.side != HEROES and not (one.mind.inert or Condition.PEACEFUL in one.statuses):
                    self.sightings[one.id] = one.square
                else:
                    self.sightings.pop(one.id, None)
