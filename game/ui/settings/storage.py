"""settings.toml, in the user's folder. Whatever the player wrote in it is never lost."""

import itertools

from game.content.files import user_folder
from game.content.toml_files import read_toml
from game.core.errors import InputError
from game.saves.files import write_whole
from game.ui.settings.toml_format import VERSION, as_toml, fill
from game.ui.settings.values import Settings

_MOST_FAULTS = 8


class SettingsFile:
    def __init__(self) -> None:
        self.path = user_folder() / "settings.toml"
        self.complaint = ""  # about the file as it was found
        self._left_alone = False

    def load(self) -> Settings:
        """Needs the display, which knows the names of the keys."""
        settings = Settings()
        try:
            if not self.path.exists():
                return settings
            table = read_toml(self.path)
        except OSError as error:
            self._leave_alone(f"{self.path} can’t be read ({error.strerror}).")
        except InputError as error:
            self._set_aside(settings, [str(error)], "The usual settings are in use.")
        else:
            version = table.get("version")
            if isinstance(version, int | float) and version > VERSION:
                self._leave_alone(f"{self.path} is in version {version} of the format. A newer Starvault reads it.")
            elif faults := fill(settings, table):
                self._set_aside(settings, faults[:_MOST_FAULTS], "Your other settings are in use.")
        return settings

    def save(self, settings: Settings) -> None:
        if self._left_alone:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole({self.path.resolve(): as_toml(settings).encode()})
        except OSError as error:
            raise InputError(
                f"Settings can’t be saved in {self.path.parent} ({error.strerror}). They last until you quit."
            ) from None

    def _leave_alone(self, why: str) -> None:
        self._left_alone = True
        self.complaint = f"{why}\nThe file is left as it is, so changes to the settings last only until you quit."

    def _set_aside(self, settings: Settings, faults: list[str], outcome: str) -> None:
        names = (self.path.with_name(f"settings-set-aside-{number}.toml") for number in itertools.count(1))
        try:
            aside = self.path.rename(next(name for name in names if not name.exists()))
            self.save(settings)
        except (OSError, InputError):
            self._leave_alone("\n".join([*faults, outcome]))
        else:
            self.complaint = "\n".join([*faults, f"{outcome} The file as it was is now {aside}."])
