"""The bots that `--bot` can name. A one-trick bot is the tactical one with fewer choices in a fight."""

from typing import Final, NamedTuple

from game.core.errors import InputError, unknown


class Style(NamedTuple):
    name: str
    rulesets: tuple[str, ...] = ()  # those that it suits; with none, all
    only: tuple[str, ...] = ()  # all that it uses in a fight, by the ids that `never` takes; with none, everything
    trick: str = ""  # it uses this whenever that would do any good, though something else might do more

    def suits(self, rules: str) -> bool:
        return not self.rulesets or rules in self.rulesets


SIMPLE: Final = Style("simple")
TACTICAL: Final = Style("tactical")
ONE_TRICK: Final = (
    Style("only-attack", only=("attack",)),
    Style("only-fireball", rulesets=("d20",), only=("attack", "fireball"), trick="fireball"),
    Style("charm-first", rulesets=("d20",), only=("attack", "charm"), trick="charm"),
    Style("hide-loop", rulesets=("d20",), only=("attack", "hide"), trick="hide"),
)
STYLES: Final = {style.name: style for style in (SIMPLE, TACTICAL, *ONE_TRICK)}


def style_named(name: str) -> Style:
    style = STYLES.get("-".join(name.casefold().replace("_", " ").split()))
    if style is None:
        raise InputError(unknown("bot", name, STYLES))
    return style


def one_trick_bots(rules: str) -> list[str]:
    """The names of those that suit the ruleset."""
    return [style.name for style in ONE_TRICK if style.suits(rules)]
