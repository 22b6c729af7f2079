"""Rewrites the generated pages of the manual."""

import asyncio

from tests.manual import ROOT
from tests.manual.generated import pages, synced_commands

for name, text in pages(asyncio.run(synced_commands())).items():
    (ROOT / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {name}")
