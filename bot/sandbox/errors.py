"""The two ways to be told no: by Discord's app, as a user, and by its API, as a bot."""

from typing import Any

type Json = dict[str, Any]


class Impossible(Exception):
    """Discord's app would not let a user do this, so the bot never hears of it."""


class ApiError(Exception):
    """An error response. A `mistake` is the bot's own fault, rather than bad luck that it must survive."""

    def __init__(self, status: int, code: int, message: str, *, mistake: bool = False, **more: object) -> None:
        super().__init__(f"{status} {message} ({code})")
        self.status, self.mistake = status, mistake
        self.body: Json = {"code": code, "message": message, **more}


class InvalidForm(ApiError):
    """Discord nests the complaint under the path of the field, such as `embeds.0.title`."""

    def __init__(self, path: str, complaint: str) -> None:
        errors: Json = {"_errors": [{"code": "BASE_TYPE_INVALID", "message": complaint}]}
        for key in reversed(path.split(".")):
            errors = {key: errors}
        super().__init__(400, 50035, "Invalid Form Body", mistake=True, errors=errors)
        self.add_note(f"{path}: {complaint}")
