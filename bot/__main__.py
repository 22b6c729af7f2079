"""The `newearth` command. Its imports wait until they are needed, since worker processes load this module too."""

import argparse
import sys
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(prog="newearth", description="With no command, connects the bot to Discord.")
    commands = parser.add_subparsers(dest="command")
    table = commands.add_parser("try", help="play at a table in this terminal, with no token")
    table.add_argument("--no-sample", action="store_true", help="skip the sample fight")
    table.add_argument("--seed", type=int, help="roll the same dice every time")
    commands.add_parser("backup", help="copy the database, even while the bot runs").add_argument("path", type=Path)
    arguments = parser.parse_args()

    if arguments.command == "try":
        from bot.sandbox import terminal

        terminal.main(sample=not arguments.no_sample, seed=arguments.seed)
        return

    from bot import settings
    from bot.store.files import Unusable, backup

    try:
        if arguments.command == "backup":
            backup(settings.database(), arguments.path)
            print(f"Copied the database to {arguments.path}")
        else:
            token, database = settings.token(), settings.database()
            from bot.service import serve

            serve(token, database)
    except (settings.BadSetting, Unusable) as problem:
        sys.exit(str(problem))


if __name__ == "__main__":
    main()
