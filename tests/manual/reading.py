"""What a page of Markdown holds: examples, links and mentions of commands."""

import re
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

_parse = MarkdownIt("commonmark").enable("table").parse
_COMMAND = re.compile(r"/([a-z][\w-]*)(?: +([a-z][\w-]*)(?!\S))?(?!\S)")  # Not a path, such as /var/lib.
_OTHER_BOTS = {"/r"}  # The dice page quotes it, as something that people paste.
_OPTION = re.compile(r"(?<!\S)([a-z_]+):(?!//)\S")


def table_lines(markdown):
    """The lines of its `table` blocks, with their numbers."""
    return [
        (number, line.strip())
        for token in _parse(markdown)
        if token.type == "fence" and token.info.strip() == "table"
        for number, line in enumerate(token.content.splitlines(), token.map[0] + 2)
        if line.strip()
    ]


def _inline(markdown):
    return [child for token in _parse(markdown) for child in token.children or ()]


def broken_links(page):
    targets = [each.attrs.get("href") or each.attrs.get("src") for each in _inline(page.read_text("utf-8"))]
    return [target for target in targets if target and not _resolves(page, urlsplit(target))]


def _resolves(page, link):
    if link.scheme:
        return True
    file = page.parent / unquote(link.path) if link.path else page
    return file.exists() and (not link.fragment or file.suffix != ".md" or unquote(link.fragment) in _anchors(file))


def _anchors(page):
    """As GitHub makes them from headings."""
    tokens = _parse(page.read_text("utf-8"))
    headings = [tokens[place + 1] for place, token in enumerate(tokens) if token.type == "heading_open"]
    texts = ("".join(child.content for child in heading.children) for heading in headings)
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in texts}


def unknown_commands(markdown, commands):
    """The `/commands` in backticks that do not exist, or that name an option they lack."""
    spans = [each.content for each in _inline(markdown) if each.type == "code_inline"]
    spans = [span for span in spans if span not in _OTHER_BOTS]
    return [span for span in spans if (found := _COMMAND.match(span)) and not _exists(span, *found.groups(), commands)]


def _exists(span, first, second, commands):
    if command := commands.get(first) or commands.get(f"{first} {second}"):
        return set(_OPTION.findall(span)) <= set(command.options)
    return second is None and any(name.startswith(f"{first} ") for name in commands)
