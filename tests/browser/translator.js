// What Chrome does to a page that it translates, into a language that writes its words backwards
// between «marks» and has figures of its own. It joins neighbouring text nodes, swaps each for <font>
// elements, moves a sentence's first bold word to its end, and does the same to whatever comes later.
() => {
  const isKept = (element) => element.closest("[translate=no], script, style, textarea, option");
  const foreign = (text) =>
    text
      .replace(/\p{L}+/gu, (word) => `«${[...word].reverse().join("")}»`)
      .replace(/\d/g, (figure) => "٠١٢٣٤٥٦٧٨٩"[figure]);
  const isDue = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim();

  function translate() {
    for (const element of document.querySelectorAll("body :not(font)")) {
      if (isKept(element) || ![...element.childNodes].some(isDue)) continue;
      element.normalize();
      for (const text of [...element.childNodes].filter(isDue)) {
        const font = Object.assign(document.createElement("font"), { source: text.data });
        font.appendChild(document.createElement("font")).textContent = foreign(text.data);
        text.before(font);
        text.remove();
      }
      const bold = element.querySelector(":scope > :is(strong, b)");
      if (bold) element.appendChild(document.createElement("font")).append(bold);
    }
    observer.takeRecords();
  }
  const observer = new MutationObserver(() => setTimeout(translate));
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  translate();

  const shown = (node) => {
    if (node.source || node.nodeType === Node.TEXT_NODE) return node.source ?? node.data;
    return node.matches("svg") ? "" : [...node.childNodes].map(shown).join("");
  };
  // Preact's own tree of what it means to show.
  const meant = (node) => {
    if (!node || node.type === "svg") return "";
    return node.type ? (node.__k ?? []).map(meant).join("") : `${node.props}`;
  };
  const letters = (text) => [...text.replace(/\s/g, "")].sort().join("");

  /** Whether what a widget shows, put back into English, is what it has drawn. */
  window.isUpToDate = (root) => letters(shown(root)) === letters(meant(root.parentNode.__k));
}
