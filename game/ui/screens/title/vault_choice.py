"""The way into the endless vault: a party, challenges and a seed, or else the daily run."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.content.parties import Party
from game.content.rulesets import load_ruleset
from game.maps.generator.addresses import DAILY, ENDLESS
from game.saves.profile.summary import Profile
from game.session.vault import RunOptions, daily_party, today, vault_parties
from game.ui.graphics.layout import Column, split
from game.ui.saving.run_keeper import open_profile, relic_pool
from game.ui.screens.title.party_choice import PartyChoice
from game.ui.screens.vault.challenges import ChallengeList
from game.ui.screens.vault.profile import ProfileScreen
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm
from game.ui.shell.launch import Launch
from game.ui.widgets import button, list_row, text_field
from game.ui.widgets.canvas import Canvas

SEASONED = "veterans"  # a ready-made party that would be no beginners
SEED_TIP = "Leave it empty for a new vault. A run with a seed may offer any relic, so it is the same for everyone."


def open_the_vault(app: App) -> None:
    app.push(choice := VaultChoice(app))
    choice.use_profile(open_profile(app))


class VaultChoice(PartyChoice):
    def __init__(self, app: App) -> None:
        self.profile, self.seed = Profile(()), ""
        super().__init__(app, "Endless vault", Launch(ENDLESS))

    def use_profile(self, profile: Profile) -> None:
        self.profile = profile
        self._use_rules(self.launch.rules)

    def _use_rules(self, rules: str) -> None:
        super()._use_rules(rules)
        self.locks, unlockable = self.profile.locks("party"), vault_parties(load_ruleset(rules, self.catalog))
        self.ready = [party for party in self.ready if party.id != SEASONED]
        self.ready += [party for party in unlockable if party.id not in self.locks]
        self.locked: list[Party] = [party for party in unlockable if party.id in self.locks]
        self.daily = self.profile.daily(today().isoformat(), rules)

    def _draw_above_parties(self, ui: Canvas, column: Column) -> None:
        daily, challenges, runs, seed = split(column.take(44), 200, 180, 150, 0)
        label = f"Daily: {self.daily.score:,} points" if self.daily else "Daily run"
        button(ui, daily, label, self._ask_for_the_daily, icon="icon/daily", name="Daily run")
        chosen = self.launch.options.challenges
        open_list = partial(self.app.push, ChallengeList(self.app, self.profile, chosen, self._use_challenges))
        label = f"Challenges: {len(chosen)}"
        button(ui, challenges, label, open_list, icon="icon/challenge", selected=bool(chosen), name="Challenges")
        button(ui, runs, "Your runs", self._show_profile, icon="icon/records")
        self._draw_seed(ui, seed)

    def _draw_seed(self, ui: Canvas, rect: Rect) -> None:
        text_field(ui, rect, "seed", self.seed, self._use_seed, placeholder="Seed", limit=18, tip=SEED_TIP)

    def _draw_below_parties(self, ui: Canvas, column: Column) -> None:
        for party in self.locked:
            how = f"To unlock them: {self.locks[party.id].text}"
            list_row(ui, column.take(46), party.title, self.close, icon="icon/lock", detail=how, why_not=how)

    def _use_seed(self, typed: str) -> None:
        self.seed = "".join(letter for letter in typed if letter in "0123456789")

    def _use_challenges(self, chosen: tuple[str, ...]) -> None:
        self.launch = replace(self.launch, options=RunOptions(challenges=chosen))

    def _launch_now(self) -> Launch:
        relics = None if self.seed else relic_pool(self.profile)
        seed = int(self.seed) if self.seed else None
        return replace(self.launch, seed=seed, options=self.launch.options._replace(relics=relics))

    def _show_profile(self) -> None:
        self.app.push(ProfileScreen(self.app, self.profile, self.launch.rules))

    def _ask_for_the_daily(self) -> None:
        ruleset = load_ruleset(self.launch.rules, self.catalog)
        party = daily_party(today(), ruleset)
        text = f"Today everyone has the same vault, and {party.title} to play it with. {party.text}"
        text += f"\nIt is played under the {ruleset.name} rules, on Standard, with one life and with every relic."
        if self.daily:
            text += f"\nYour first try counts, and it has {self.daily.score:,} points. Another is only practice."
        start = partial(navigation.play, self.app, Launch(DAILY, ruleset.id, one_life=True))
        self.app.push(Confirm(self.app, f"The daily run for {today()}", text, "Begin", start))
