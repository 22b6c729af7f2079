"""The one exception that a user's mistake raises."""


class Refused(Exception):
    """What went wrong and what to do now, in plain text. Nothing is saved.

    The message is shown privately and escaped as a whole, so it may quote users' text and holds no Markdown.
    `block` is shown beneath it in a fixed-width font: a pointer at the place, or a list of mistakes.
    """

    def __init__(self, message: str, block: str = "") -> None:
        super().__init__(message, block)
        self.message, self.block = message, block

    def __str__(self) -> str:
        return f"{self.message}\n{self.block}".rstrip()
