import "./class-report.css";

/** @param {{scene: ReportScene}} props */
export function Summary({ scene: { papers, mistakes, rows } }) {
  return (
    <div class="sl-summary">
      {papers.map((quiz) => (
        <div key={quiz.title}>
          <strong>{quiz.title}: right at the first try</strong>
          {quiz.skills.map((skill) => (
            <Bar key={skill.label} tally={skill} whole={skill.asked} />
          ))}
        </div>
      ))}
      <div class="sl-common">
        <strong>Common mistakes: how many made each</strong>
        {mistakes.length === 0 && <p class="sl-muted">None so far.</p>}
        {mistakes.map((mistake, at) => (
          <Bar key={at} tally={mistake} whole={rows.length}>
            <small class="sl-muted">
              {mistake.names.flatMap((name, n) => [n ? ", " : "", <bdi key={n}>{name}</bdi>])}
              {mistake.count > mistake.names.length &&
                ` and ${mistake.count - mistake.names.length} more`}
            </small>
          </Bar>
        ))}
      </div>
    </div>
  );
}

/** @param {{tally: {label: string, count: number}, whole: number, children?: import("preact").ComponentChildren}} props */
function Bar({ tally, whole, children }) {
  return (
    <p class="sl-tally">
      <span>{tally.label}</span>{" "}
      <b>
        {tally.count} of {whole}
      </b>
      <span class="sl-bar-of">
        <span style={{ width: `${(100 * tally.count) / whole}%` }} />
      </span>
      {children}
    </p>
  );
}

/**
 * `pick` draws a row's name, with whatever picks that row.
 * @param {{scene: ReportScene, pick?: (name: string, at: number) => import("preact").ComponentChildren}} props
 */
export function Table({ scene: { headings, rows, key }, pick }) {
  const isWords = (/** @type {number} */ column) => rows[0]?.cells[column - 1]?.[1] === "words";
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="sl-class-table" role="group" aria-label="Who did what" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {headings.map((heading, column) => (
                <th key={column} scope="col" data-look={isWords(column) ? "words" : undefined}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, cells }, at) => (
              <tr key={at}>
                <th scope="row">{pick ? pick(name, at) : <bdi>{name}</bdi>}</th>
                {cells.map(([words, look], column) => (
                  <td key={column} data-look={look}>
                    {words}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small class="sl-muted">{key}</small>
    </>
  );
}
