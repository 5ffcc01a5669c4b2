"""`doorcard rules`: how one game is played."""

from doorcard.cli._common import AsJson, GameName, GameOptions, load_game, print_json

EXAMPLES = ["doorcard rules baseball", "doorcard rules 'follow the queen' -o wench", "doorcard rules friday.toml"]


def command(game: GameName, option: GameOptions = None, as_json: AsJson = False) -> None:
    """Show a game's rules, with any options applied."""
    from rich.console import Console

    from doorcard import games
    from doorcard.cli._rules import print_rules

    page = games.rules_page(load_game(game, option))
    if as_json:
        print_json(page.to_dict())
    else:
        print_rules(Console(), page)
