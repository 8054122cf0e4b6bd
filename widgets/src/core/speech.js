// Speech by the device's own voices. Any other voice would send the text to a server.

const RANKS = { J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS = { "♦": "diamonds", "♠": "spades", "♥": "hearts", "♣": "clubs" };
const SIGNS = {
  "×": "times",
  "÷": "divided by",
  "−": "minus",
  "+": "plus",
  "=": "equals",
  "<<": "shift left",
  ">>": "shift right",
};
// 10, 11 and 101 may be denary, so they count as bits only when they are written as code.
const BITS = /(?<![\w,.])(?:[01]{2,}(?:[ \u00a0][01]{4})+|0[01]+|[01]{4,})(?![,.]?\d|\w)/g;
const TOTAL_OF_BITS = /(?<=\b[01] \+ (?:carry )?[01] (?:=|is) )1[01]\b/g;
const HEX = /\b(?:\d[A-F]|[A-F][\dA-F])\b/g;
const UNSPOKEN = ".sl-read-aloud, [aria-hidden=true], img, svg";
const BLOCKS = "p, li, h1, h2, h3, tr, dt, dd, br, .sl-button, .sl-tag, .sl-title";

/** A browser that translates a lesson changes its language. Jupyter's is that of its menus. */
const language = () =>
  (document.body.matches(".lesson-page") ? document.documentElement.lang : "en-GB").toLowerCase();

/** @returns {SpeechSynthesisVoice | undefined} */
export function deviceVoice() {
  const wanted = language();
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) =>
    voice.lang.toLowerCase().replace("_", "-");
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && tagOf(voice).split("-")[0] === wanted.split("-")[0],
  );
  return (
    voices.find((voice) => voice.default) ??
    voices.find((voice) => tagOf(voice) === wanted) ??
    voices[0]
  );
}

/** What to say for some elements, a line at a time.
 * @param {Element[]} elements
 */
export function linesOf(elements) {
  return elements
    .flatMap((element) => textOf(element).split("\n"))
    .map((line) => pronounced(line).replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

/** @type {(node: Node) => string} */
function textOf(node) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  if (node.matches(UNSPOKEN)) return "";
  const text = [...node.childNodes].map(textOf).join("");
  if (node.matches("code") && /^[01]+$/.test(text)) return oneByOne(text);
  if (node.matches("td, th")) return `${text}, `;
  return node.matches(BLOCKS) ? `${text}\n` : text;
}

/** @param {string} digits */
const oneByOne = (digits) => [...digits.replace(/\s/g, ",")].join(" ").replaceAll(" ,", ",");

/** @type {(names: Record<string, string>, key: string) => string} */
const nameOf = (names, key) => names[key] ?? key;

/** @param {string} line */
function pronounced(line) {
  const spelled = line
    .replace(TOTAL_OF_BITS, oneByOne)
    .replace(BITS, oneByOne)
    .replace(HEX, oneByOne)
    .replace(/[✓←→]/g, "")
    .replaceAll(" · ", ". ");
  if (!language().startsWith("en")) return spelled;
  return spelled
    .replace(/(10|[2-9JQKA])?([♦♠♥♣])/g, (_, rank, suit) =>
      rank ? `${nameOf(RANKS, rank)} of ${nameOf(SUITS, suit)}` : nameOf(SUITS, suit),
    )
    .replace(/[×÷−+=]|<<|>>/g, (sign) => ` ${nameOf(SIGNS, sign)} `);
}

/** It interrupts whatever is being said.
 * @param {string[]} lines
 * @param {() => void} onEnd Also when it is interrupted.
 */
export function say(lines, onEnd) {
  speechSynthesis.cancel();
  const voice = deviceVoice();
  if (!voice || !lines.length) return onEnd();
  lines.forEach((line, at) => {
    const utterance = new SpeechSynthesisUtterance(line);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9, onerror: onEnd });
    if (at === lines.length - 1) utterance.onend = onEnd;
    speechSynthesis.speak(utterance);
  });
}
