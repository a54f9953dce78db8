"""The records of a save file, which know no engine class. A change here needs a migration: see docs/saves.md."""
