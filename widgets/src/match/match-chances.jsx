import "./match-chances.css";

/** @param {{chances: MatchChanceScene[], followPlay: boolean}} props */
export function MatchChances({ chances, followPlay }) {
  if (!chances.length) return null;
  return (
    <div class="sl-match-chances">
      <span aria-hidden="true">{followPlay ? "Match" : "Match, by the score alone"}</span>
      <ul aria-label="Chance of winning the match" title="Chance of winning the match">
        {chances.map(({ name, chance, words }, at) => (
          <li key={at} style={{ backgroundSize: `${100 * chance}% 3px` }}>
            <bdi>{name}</bdi> <strong>{words}</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}
