import "./match-chances.css";

/** @param {{chances: MatchChanceScene[]}} props */
export function MatchChances({ chances }) {
  if (!chances.length) return null;
  return (
    <div class="sl-match-chances">
      <span aria-hidden="true">Match</span>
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
