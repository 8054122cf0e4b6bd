const MARKED = /\*\*.+?\*\*|`.+?`/u;
const CARD = /(?:10|[2-9JQKA])?[♦♠♥♣]/u;
// Bits, and runs of capitals such as 2A or a result code. hosting/pages.py finds the same in a lesson.
const CODE =
  /(?<![\w,.])(?:[01]{3,}(?: [01]{4,})*|0x\w+|(?=\d*[A-Z])[A-Z\d]{2,}(?:-[A-Z\d]+)*)[₀-₉]*(?![,.]?\d|\w)/u;
const PIECES = new RegExp(`(${MARKED.source}|${CARD.source}|${CODE.source})`, "u");

/**
 * Text with **bold**, `code` and red suits. It is never read as HTML. Cards and codes are set
 * apart, so that a translation leaves them as they are, and in their order.
 * @param {{text: string}} props
 * @returns {import("preact").VNode}
 */
export function Prose({ text }) {
  const pieces = text.split(PIECES).map((piece, at) => {
    if (at % 2 === 0) return piece;
    if (piece.startsWith("`")) return <code key={at}>{piece.slice(1, -1)}</code>;
    if (piece.startsWith("**")) {
      return (
        <strong key={at}>
          <Prose text={piece.slice(2, -2)} />
        </strong>
      );
    }
    const look = /[♦♥]/u.test(piece) ? "sl-suit sl-red" : CARD.test(piece) ? "sl-suit" : undefined;
    return (
      <span key={at} class={look} dir="ltr" translate={false}>
        {piece}
      </span>
    );
  });
  return <>{pieces}</>;
}
