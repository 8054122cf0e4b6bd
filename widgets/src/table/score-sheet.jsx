import { Button } from "../core/button.jsx";
import { Prose } from "../core/prose.jsx";
import "./score-sheet.css";

/**
 * A match, deal by deal. Each deal's number is a button, named after `verb`.
 * @param {{sheet: SheetScene, verb: string, onDeal: (deal: number) => void,
 *   expert?: (number | null)[]}} props `expert` adds a column: its score with your cards.
 */
export function Sheet({ sheet: { names, rows, totals }, verb, onDeal, expert = [] }) {
  const expertTotal = expert.reduce((sum, n) => (sum === null || n === null ? null : sum + n), 0);
  return (
    <table class="sl-score-sheet" aria-label="Score sheet">
      {rows[0]?.cells[0].chance && <caption>% is the chance of the match after each deal.</caption>}
      <thead>
        <tr>
          <th scope="col">Deal</th>
          {names.map((name) => (
            <th key={name} scope="col">
              <bdi>{name}</bdi>
            </th>
          ))}
          {expert.length > 0 && (
            <th scope="col" class="sl-expert">
              Expert
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ trump, cells }, at) => (
          <tr key={at}>
            <th scope="row">
              <Button
                label={`${verb} deal ${at + 1}, ${trump?.name ?? "no trumps"}`}
                onClick={() => onDeal(at + 1)}
              >
                <Prose text={`${at + 1} ${trump?.symbol ?? ""}`} />
              </Button>
            </th>
            {cells.map(({ score, bid, won, made, chance }, seat) => (
              <td
                key={seat}
                data-made={made ? "" : undefined}
                style={{ "--sl-chance": chance ?? "0%" }}
              >
                <strong>{score}</strong>{" "}
                <small>{made ? `✓ made ${bid}` : `bid ${bid}, won ${won}`}</small>
                {chance && (
                  <small class="sl-sheet-chance">
                    {chance}
                    <span class="sl-spoken"> chance of the match</span>
                  </small>
                )}
              </td>
            ))}
            {expert.length > 0 && <td class="sl-expert">{expert[at] ?? "–"}</td>}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {totals.map((total, seat) => (
            <td key={seat}>
              <strong>{total}</strong>
            </td>
          ))}
          {expert.length > 0 && <td class="sl-expert">{expertTotal ?? "–"}</td>}
        </tr>
      </tfoot>
    </table>
  );
}
