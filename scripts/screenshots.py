"""Make the README's two pictures, in docs/images, from a seeded hand on the real server.

Run it with the test dependencies installed: python scripts/screenshots.py
"""

import importlib
import io
import sys
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
SEED = 1
SCENES = {
    "phone": {"game": "follow-the-queen", "bots": 6, "size": {"width": 360, "height": 700}, "scale": 2},
    "desktop": {"game": "baseball", "bots": 5, "size": {"width": 1366, "height": 800}, "scale": 1},
}


def play_to_sixth_street(page: Page, support: Any) -> None:
    while True:
        page.wait_for_selector('.table[data-state="asking"] .dock:not([data-decision=""]) .answers:not(.arming)')
        if page.locator(".mine .card").count() >= 6:
            break
        support.answer(page)
    page.wait_for_selector(".toast", state="hidden")


def main() -> None:
    sys.path.insert(0, str(ROOT / "tests"))
    support, servers = importlib.import_module("support.browser"), importlib.import_module("support.server")
    with sync_playwright() as playwright, servers.Server(seed=SEED, pause=1000) as server:
        browser = support.launch(playwright)
        for name, scene in SCENES.items():
            page = support.new_page(browser, scene["size"], scale=scene["scale"])
            form = {"name": "Ann", "game": scene["game"], "bots": scene["bots"]}
            page.goto(page.request.post(f"{server.url}/play", form=form).url)
            play_to_sixth_street(page, support)
            path = ROOT / "docs" / "images" / f"table-{name}.webp"
            Image.open(io.BytesIO(page.screenshot())).save(path, quality=88)
            print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
