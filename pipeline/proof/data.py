"""The base of every stored value, and the hash that ties evidence to its subject."""

import hashlib
import json

from pydantic import BaseModel, ConfigDict
from pydantic_core import to_jsonable_python


class Data(BaseModel):
    model_config = ConfigDict(frozen=True)


def digest(*parts: object) -> str:
    """A hash of `parts`. Fields at their default are left out, so adding one changes no hash."""
    plain = [
        part.model_dump(mode="json", exclude_defaults=True) if isinstance(part, BaseModel) else part
        for part in parts
    ]
    text = json.dumps(plain, sort_keys=True, default=to_jsonable_python)
    return hashlib.sha256(text.encode()).hexdigest()[:32]
