"""The base of the tables that a save is made of."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Its field names are the keys in the file. An unknown key is refused, so that no value is dropped in silence."""

    model_config = ConfigDict(extra="forbid", defer_build=True)
