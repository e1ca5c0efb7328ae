"""A reviewer at the live page."""

from playwright.sync_api import expect

from tests.support.resources import order

ORDER = "{create: [{type: MedicationRequest, match: {subject: Patient/p1}}]}"


def watch(page, box):
    page.goto(f"{box.server.url}/#token={box.server.token}&sandbox={box.id}")
    expect(page.get_by_role("button", name="Reset")).to_be_visible()
    assert page.url == f"{box.server.url}/#sandbox={box.id}"


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def dose(value, **more):
    return order(
        more=f"dosageInstruction: [{{doseAndRate: [{{doseQuantity: {{value: {value}, unit: mEq}}}}]}}]", **more
    )


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def read_through(card):
    """Has the page show each part of the card that has not been on the screen."""
    card.evaluate(
        """async (card) => {
            const showRest = [...card.querySelectorAll("button")].find((button) => button.textContent.includes("not seen"));
            while (getComputedStyle(showRest).visibility === "visible") {
                showRest.click();
                await new Promise((resolve) => setTimeout(resolve, 110));
            }
        }"""
    )
    expect(button(card, "Approve")).to_be_enabled()


def approve(card):
    read_through(card)
    press(card, "Approve")
