// A browser translates a page by swapping its text nodes for others, and Preact would go on writing
// to the ones that have gone. So for the length of each redraw the widget gets its own nodes back.
// A sentence that has not changed then returns to its translation. The browser does the rest afresh.
import { options } from "preact";

/** @typedef {{child: ChildNode, text: string | null}[]} Content An element's children. */

const WITHIN_A_SENTENCE = "font, span, strong, b, i, em, u, small, sub, sup, a, bdi, code";
const WATCHED = { subtree: true, childList: true, characterDataOldValue: true };

/** What was drawn in each element that the browser has since rewritten.
 * @type {Map<Node, Content>}
 */
const drawn = new Map();
const observer = new MutationObserver(remember);

/** @param {HTMLElement} host */
export const watchForTranslation = (host) => observer.observe(host, WATCHED);

/** Every redraw goes through this.
 * @param {() => void} draw
 */
export function redraw(draw) {
  remember(observer.takeRecords());
  /** @type {Map<Node, Content>} */
  const translated = new Map();
  for (const [parent, content] of drawn) {
    if (!parent.isConnected) drawn.delete(parent);
    // Another language may have moved a bold word into some other element.
    for (const node of [parent, ...content.map(({ child }) => child.parentNode)]) {
      if (node?.isConnected) translated.set(node, contentOf(node));
    }
  }
  const sentences = new Map([...translated.keys()].map((node) => [node, sentenceOf(node)]));
  drawn.forEach(fill);
  observer.takeRecords();
  try {
    draw();
  } finally {
    const records = observer.takeRecords();
    const changed = new Set(drawn.size ? records.map(({ target }) => sentenceOf(target)) : []);
    for (const [node, content] of translated) {
      if (changed.has(sentences.get(node))) drawn.delete(node);
      else fill(content, node);
    }
    observer.takeRecords();
  }
}

/** Work back through the browser's changes to what was there before them.
 * @param {MutationRecord[]} records
 */
function remember(records) {
  const rewritten = new Set(records.filter(changesText).map(({ target }) => sentenceOf(target)));
  /** @type {Map<Node, Node[]>} */
  const children = new Map();
  /** @type {Map<Node, string | null>} */
  const texts = new Map();
  for (const { target, addedNodes, removedNodes, previousSibling, oldValue } of records.reverse()) {
    if (target instanceof Text) texts.set(target, oldValue);
    const parent = target instanceof Text ? target.parentNode : target;
    if (!parent || drawn.has(parent) || !rewritten.has(sentenceOf(parent))) continue;
    const added = new Set(addedNodes);
    const list = (children.get(parent) ?? [...parent.childNodes]).filter((it) => !added.has(it));
    list.splice(previousSibling ? list.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
    children.set(parent, list);
  }
  for (const [parent, list] of children) {
    const nodes = /** @type {ChildNode[]} */ (list);
    drawn.set(
      parent,
      nodes.map((child) => ({ child, text: texts.get(child) ?? child.nodeValue })),
    );
  }
}

/** @param {MutationRecord} record */
const changesText = ({ target, addedNodes, removedNodes }) =>
  [target, ...addedNodes, ...removedNodes].some((node) => /^(#text|FONT)$/.test(node.nodeName));

/** @param {Node} node */
const sentenceOf = (node) =>
  (node instanceof Element ? node : node.parentElement)?.closest(`:not(${WITHIN_A_SENTENCE})`);

/** @type {(parent: Node) => Content} */
const contentOf = (parent) =>
  [...parent.childNodes].map((child) => ({ child, text: child.nodeValue }));

/** A child that is in its place is left there, so that it keeps the focus.
 * @param {Content} content
 * @param {Node} parent
 */
function fill(content, parent) {
  const wanted = new Set(content.map(({ child }) => child));
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  content.forEach(({ child, text }, at) => {
    if (child.nodeValue !== text) child.nodeValue = text;
    const there = parent.childNodes[at] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
}

options.debounceRendering = (draw) => queueMicrotask(() => redraw(draw));

/** Anything but plain or bold text counts as a word.
 * @param {any} part
 * @returns {string}
 */
function textOf(part) {
  if (Array.isArray(part)) return part.map(textOf).join("");
  if (part?.props)
    return ["strong", "b", "sub", "sup"].includes(part.type) ? textOf(part.props.children) : "word";
  return part || part === 0 ? `${part}` : "";
}

// Artwork, code and people's names stay as they are. So does any element that holds figures,
// capitals or suits and no word: a bit, a sum, a card or a result code.
options.vnode = ({ type, props }) => {
  if (typeof type !== "string") return;
  const attributes = /** @type {Record<string, unknown>} */ (props);
  const text = textOf(props.children);
  const isWordless = /[\dA-Z♦♠♥♣]/.test(text) && !/\p{Ll}{2}|\p{Lo}/u.test(text);
  if (type === "svg") attributes.translate = "no";
  else if (isWordless || /^(bdi|code|pre)$/.test(type) || attributes.dangerouslySetInnerHTML) {
    attributes.translate ??= false;
  }
};
