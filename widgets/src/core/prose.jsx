const PIECES = /(\*\*.+?\*\*|`.+?`|(?:10|[2-9JQKA])?[♦♠♥♣])/u;

/**
 * Text with **bold**, `code` and red suits. It is never read as HTML.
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
    return (
      <span key={at} class={/[♦♥]/u.test(piece) ? "sl-suit sl-red" : "sl-suit"}>
        {piece}
      </span>
    );
  });
  return <>{pieces}</>;
}
