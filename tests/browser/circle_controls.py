"""Working a Death Match circle by mouse, by touch, or by keyboard alone."""

from sphinx_lessons import fingers

TABLET = {"width": 768, "height": 1024}


class Controls:
    def __init__(self, lab, widget, *, by):
        self.lab, self.widget, self.by = lab, widget, by
        self.keyboard = by == "keyboard"

    def button(self, name, role="button"):
        if self.keyboard:
            self.lab.press(self.widget, name, role)
        else:
            self._point_at(self.widget.get_by_role(role, name=name, exact=True))

    def _point_at(self, target):
        {"mouse": target.click, "touch": target.tap}[self.by]()
        self.lab.settle()

    def card(self, seat, position):
        wanted = f"{seat}-{position}"
        if not self.keyboard:
            return self._point_at(self.widget.locator(f"[data-place='{wanted}']"))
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
                self.button(fingers.name(place), "checkbox")
