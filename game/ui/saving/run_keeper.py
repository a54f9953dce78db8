"""Keeps a run of the endless vault in the profile as it is played, and tells of each feat."""

import time
from collections.abc import Sequence
from dataclasses import replace

from game.content.catalog import shipped_catalog
from game.content.rulesets import load_ruleset, ruleset_ids
from game.core.errors import InputError
from game.engine.actions.relics import TakeRelic
from game.engine.messages.action import Action
from game.engine.messages.events import Ended, Event, FightEnded, Travelled
from game.maps.generator.tables import tables
from game.saves.profile.feats import Feat, feats
from game.saves.profile.storage import FORMAT, VERSION, new_file, read_records, write_record
from game.saves.profile.summary import Profile
from game.saves.schema.profile import RunRecord
from game.session.game import Game
from game.session.vault import vault_parties
from game.ui.shell.app import App
from game.ui.shell.dialogs import Message
from game.ui.shell.launch import Launch
from game.views.bestiary import monsters_defeated
from game.views.last_blow import LastBlow
from game.views.records import RunView

MOST_TROUBLES = 5  # that one message lists


def open_profile(app: App) -> Profile:
    """Afresh, since another window may have added to it. Call it once the scene that needs it is showing."""
    records, troubles = read_records()
    if troubles:
        more = [f"There are {len(troubles) - MOST_TROUBLES:,} more."] if troubles[MOST_TROUBLES:] else []
        app.push(Message(app, "Part of the profile can’t be read", "\n".join(troubles[:MOST_TROUBLES] + more)))
    return Profile(records)


def relic_pool(profile: Profile) -> tuple[str, ...]:
    locked = profile.locks("relic")
    return tuple(name for name in shipped_catalog().relics if name not in locked)


def unlocked_by(feat: Feat) -> str:
    if feat.relic:
        return f"the relic {shipped_catalog().relics[feat.relic].name}"
    if feat.challenge:
        return f"the challenge {tables().challenges[feat.challenge].name}"
    parties = vault_parties(load_ruleset(ruleset_ids()[0], shipped_catalog()))  # they have the same names in each
    return next(f"a party, {party.title}" for party in parties if party.id == feat.party)


class RunKeeper:
    def __init__(self, app: App, launch: Launch, run: str) -> None:
        self.app, self.run = app, run
        self.is_counted = not (launch.begin or launch.head_start or launch.why_unsaved or launch.taken_over)
        self.earned: list[str] = []  # in this window
        self.record: RunRecord | None = None  # as the profile has it
        self.fault = ""  # why it was not written, the last time
        self._profile: Profile | None = None
        self._file = new_file(run)

    @property
    def profile(self) -> Profile:
        if self._profile is None:
            self._profile = open_profile(self.app)
        return self._profile

    def on_action(self, game: Game, last_blow: LastBlow, action: Action, events: Sequence[Event]) -> None:
        is_news = isinstance(action, TakeRelic) or any(
            isinstance(one, FightEnded | Travelled | Ended) for one in events
        )
        run = game.run() if is_news and self.is_counted else None
        if run is None or len(run.ways) < run.depth:  # it began part of the way down
            return
        known = self.profile.earned()
        record = self._record_of(game, run, last_blow)
        self.profile.add(record)
        own = {name for name, feat in feats().items() if not feat.ever and feat.is_met_by(run.facts)}
        fresh = [name for name in feats() if name in (own | self.profile.earned()) - known]
        self.record = self.profile.add(replace(record, feats=fresh))
        self.earned += fresh
        try:
            write_record(self._file, self.record)
            self.fault = ""
        except InputError as fault:
            self.fault = str(fault)
            self.app.notify(self.fault)
        if fresh and not (game.outcome or self.fault):
            self.app.notify(
                " ".join(f"Feat: {feats()[one].name}. It unlocks {unlocked_by(feats()[one])}." for one in fresh)
            )

    def _record_of(self, game: Game, run: RunView, last_blow: LastBlow) -> RunRecord:
        view = game.view()
        return RunRecord(
            format=FORMAT,
            version=VERSION,
            run=self.run,
            begun=time.time(),
            saved=time.time(),
            outcome=game.outcome or "",
            won=run.won,
            score=run.score,
            depth=run.depth,
            cause=last_blow.cause().what if game.outcome == "lost" else "",
            rules=view.rules,
            heroes=[hero.name for hero in view.heroes],
            seed=str(game.seed),
            difficulty=view.difficulty,
            day=run.day,
            challenges=list(run.challenges),
            relics=[relic.id for relic in view.relics],
            facts=dict(run.facts),
            feats=[],
            monsters=monsters_defeated(game.journey),
        )
