"""While `starvault sim --measures` plays: each batch and its wins on stderr, which outlast a Ctrl-C."""

from collections import Counter

from rich.text import Text

from game.cli.output import plain
from game.cli.sim_progress import Watch
from game.sim.batches import Batch, Watcher
from game.sim.reporting.reports import runs_in_words
from game.sim.scoring.tally import Tally


class MeasuresProgress:
    def __init__(self, watch: Watch) -> None:
        self._watch = watch
        self.first_lengths: Counter[tuple[str, int]] = Counter()  # as Watch.lengths, of the first batch alone

    def play(self, words: str, batch: Batch, watcher: Watcher | None) -> Tally:
        watch = self._watch
        self._say(f"{words}: {runs_in_words(batch.runs)}")
        watch.bar.reset(watch.bar.task_ids[0], total=batch.runs)
        tally = watch.tally(batch, watcher)
        stuck = tally.outcomes["stuck"]
        self._say(f"  won {tally.outcomes['won']:,}" + (f", stuck in {stuck:,}" if stuck else ""))
        if not self.first_lengths:
            self.first_lengths, watch.table = watch.lengths.copy(), None  # the CSV too is of the first batch
        return tally

    def _say(self, line: str) -> None:
        self._watch.bar.console.print(Text(plain(line)), soft_wrap=True)
