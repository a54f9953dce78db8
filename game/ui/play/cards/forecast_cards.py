"""Puts the threat forecast on the cards of a fight: for a hero, a monster, a square or the whole party."""

from game.ui.graphics import theme
from game.ui.play.cards import threat_card
from game.ui.play.cards.card import Card
from game.ui.play.input.forecaster import Forecaster
from game.ui.play.render.prospect import Prospect, is_threat
from game.views.records import CreatureView


class ForecastRows:
    """Each method adds rows to a card, or none while there is no forecast."""

    def __init__(self, forecaster: Forecaster, prospect: Prospect) -> None:
        self.state, self.prospect = forecaster.state, prospect
        self.coming = forecaster.coming if prospect.at_rest else None
        self._order = list(self.coming.intents) if self.coming else []  # as they will act

    def is_threatened(self, hero: int) -> bool:
        return bool(self.coming and (self.coming.blows.get(hero) or is_threat(self.coming.threat.get(hero))))

    def against(self, card: Card, hero: CreatureView, title: str = "") -> None:
        if self.prospect.is_pending:
            card.words(title, theme.PALE_GOLD, theme.STRONG, most=2)
            card.words("Working out the odds…", theme.MUTED)
        elif self.coming and not (hero.down or hero.dead):
            odds, blows = self.coming.threat.get(hero.id), self.coming.blows.get(hero.id, ())
            title = title or f"Coming at {hero.name}"
            threat_card.describe_threat(card, title, odds, blows, self._order, self.state.game.name)
            if not self.coming.exact:
                card.words("An estimate: the round could go too many ways.", theme.GOLD, theme.TINY)

    def of_creature(self, card: Card, creature: CreatureView) -> None:
        if intent := self.prospect.intents.get(creature.id):
            card.rule()
            is_one_of_several = creature.id in self._order and len(self._order) > 1
            place = self._order.index(creature.id) + 1 if is_one_of_several else None
            threat_card.describe_intent(card, intent, place)
        elif self.coming and creature.hero and not (creature.down or creature.dead):
            card.rule()
            self.against(card, creature, "What is coming")

    def from_there(self, card: Card) -> None:
        """In full, for a walk that is pointed at."""
        actor = self.state.actor
        self.against(card, actor, f"If {actor.name} stands there")
        if self.prospect.changes(actor.id):
            threat_card.describe_staying(card, self.prospect.now.get(actor.id))
        others = [hero for hero in self.state.view.heroes if hero is not actor and self.prospect.changes(hero.id)]
        threat_card.describe_changes(card, "It changes", others, self.prospect)
        self._what_the_place_does(card)

    def after_the_walk(self, card: Card) -> None:
        """In brief, for an action that needs a walk first."""
        if self.prospect.walk_to and self.prospect.changes(self.state.actor.id):
            threat_card.describe_changes(card, "From there", [self.state.actor], self.prospect)

    def of_party(self, card: Card) -> None:
        actor = self.state.actor
        self.against(card, actor, f"If {actor.name} stands there" if self.prospect.walk_to else "")
        others = [hero for hero in self.state.view.heroes if hero is not actor and not (hero.down or hero.dead)]
        threat_card.describe_changes(card, "The others", others, self.prospect)
        card.words(f"Until {actor.name}'s next turn, if no hero does more.", theme.FAINT, theme.TINY)

    def _what_the_place_does(self, card: Card) -> None:
        foresight, name = self.state.foresight, self.state.game.name
        if foresight.now:
            threat_card.describe_spoiling(card, foresight.now.intents, self.prospect.intents, name)
        if self.prospect.walk_to in foresight.stances:
            threat_card.describe_stance(card, foresight.stances[self.prospect.walk_to], name)
