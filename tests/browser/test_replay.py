"""The replay page: a file goes in, and its hand plays on the table."""

import httpx
import pytest
from playwright.sync_api import expect
from support.browser import axe_faults
from support.hands import SHOWDOWN, SHOWDOWN_STACKS, THIRD, phh, played, record_of, replayed


@pytest.fixture
def page(open_page, server):
    page = open_page()
    page.goto(f"{server.url}/replay")
    return page


def upload(page, data):
    page.set_input_files("#file", {"name": "hand", "mimeType": "application/octet-stream", "buffer": data})


def test_a_file_of_phh_plays_and_converts(page, open_page):
    raked = phh(SHOWDOWN, players=["Ann", "Bo", "Cy"], finishing_stacks=[107, 95, 97])
    upload(page, f"[1]\n{raked}[2]\n{phh(f'{THIRD}, p1 pb')}".encode("utf-16"))
    expect(page.locator("#about")).to_contain_text("Ann has 108, not 107")
    page.get_by_role("button", name="To the end").click()
    expect(page.locator("#replayer")).to_contain_text("108")
    assert open_page.errors == []
    assert axe_faults(page) == []
    open_page.errors.clear()  # axe copies imported style sheets inline, which the page's policy blocks
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    with page.expect_download() as download:
        page.get_by_role("link", name="Doorcard record").click()
    assert replayed(download.value.path().read_bytes()).stacks == SHOWDOWN_STACKS

    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.locator("#refusal")).to_contain_text("Hand 2: Action 4")
    expect(page.locator("#replayer")).to_be_hidden()
    page.get_by_role("button", name="Previous").click()
    expect(page.locator("#replayer")).to_be_visible()
    open_page.errors[:] = [error for error in open_page.errors if "status of 400" not in error]


def test_a_pasted_record_stays_text(page):
    markup = "<img src=x onerror=alert(1)>"
    hand = played("auction", [200, 200], 1, passive=True, names=[markup, "Bo"])
    page.get_by_text("Paste one instead").click()
    page.fill("#pasted", record_of(hand, title=markup).to_json())
    page.get_by_role("button", name="Replay it").click()
    expect(page.locator("#hand-title")).to_have_text(f"Auction · {markup}")
    page.get_by_role("button", name="To the end").click()
    expect(page.locator("#replayer")).to_contain_text(markup)
    assert page.locator("main img").count() == 0


def test_a_file_that_is_too_large_is_refused_by_the_page_and_by_the_server(page, server):
    large = b" " * (4 * 2**20 + 1)
    upload(page, large)
    expect(page.locator("#refusal")).to_contain_text("up to 4 MB")
    assert httpx.post(f"{server.url}/replay/open", content=large, trust_env=False).status_code == 413
