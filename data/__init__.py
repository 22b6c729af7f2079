"""The games' tables and samples as YAML, read once at start-up."""

from importlib.resources import files

import msgspec
import yaml


def read(name: str) -> bytes:
    return files(__name__).joinpath(name).read_bytes()


def load[T](name: str, shape: type[T]) -> T:
    """Reads a file into `shape`. Bad data stops the bot, naming the file and the entry."""
    try:
        return msgspec.convert(yaml.load(read(name), yaml.CSafeLoader), shape)
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise SystemExit(f"data/{name}: {error}") from error
