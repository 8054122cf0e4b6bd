"""Working a Death Match circle by mouse, or by keyboard alone."""

from sphinx_lessons import fingers


class Controls:
    def __init__(self, lab, widget, *, keyboard):
        self.lab, self.widget, self.keyboard = lab, widget, keyboard

    def button(self, name, role="button"):
        (self.lab.press if self.keyboard else self.lab.click)(self.widget, name, role)

    def card(self, seat, position):
        wanted = f"{seat}-{position}"
        if not self.keyboard:
            self.widget.locator(f"[data-place='{wanted}']").click()
            return self.lab.settle()
        page = self.lab.page
        self.lab.key_to(self.widget.locator(".sl-ring-card[tabindex='0']"))
        for _ in range(30):
            here = page.evaluate("document.activeElement.dataset.place")
            if here == wanted:
                page.keyboard.press("Enter")
                return self.lab.settle()
            page.keyboard.press("ArrowRight" if here.startswith(f"{seat}-") else "ArrowDown")
        raise AssertionError(f"The keyboard never reaches card {wanted}")

    def toggle(self, bits):
        """Change the fingers that make this number."""
        if self.keyboard:
            self.lab.key_to(self.widget.locator(".sl-finger[tabindex='0']"))
        for place in fingers.raised_places(bits):
            if self.keyboard:
                initial = fingers.NAMES[place % 5][0]
                self.lab.page.keyboard.press(f"Shift+{initial}" if place >= 5 else initial)
                self.lab.settle()
            else:
                self.lab.click(self.widget, fingers.name(place), "checkbox")
