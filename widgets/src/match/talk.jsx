import { useLayoutEffect, useRef } from "preact/hooks";
import { Readings } from "../coach/readings.jsx";
import { Choice } from "../core/button.jsx";
import { Prose } from "../core/prose.jsx";
import { MatchChances } from "./match-chances.jsx";

/**
 * The commentary, or the likely bids in its place. A screen reader hears the commentary either way.
 * @param {{play: PlayScene, canRead: boolean,
 *   act: Act}} props
 */
export function Talk({ play, canRead, act }) {
  const { talk, readsBids, readings } = play;
  const log = useRef(/** @type {HTMLDivElement | null} */ (null));
  const said = talk.flatMap(({ lines }) => lines).length;
  useLayoutEffect(() => {
    const showLatest = () => log.current?.scrollTo(0, log.current.scrollHeight);
    const observer = new ResizeObserver(showLatest); // a hint takes some of its room
    if (log.current) observer.observe(log.current);
    showLatest();
    return () => observer.disconnect();
  }, [said, readsBids]);
  return (
    <div class="sl-match-side sl-panel">
      <MatchChances chances={play.matchChances} followPlay={play.chancesFollowPlay} />
      {canRead && (
        <Choice
          label="Show"
          value={readsBids}
          options={[
            [false, "Commentary"],
            [true, "Likely bids"],
          ]}
          onPick={(on) => act("read_bids", on)}
        />
      )}
      <div
        ref={log}
        class={readsBids ? "sl-spoken" : "sl-match-scroll sl-match-talk"}
        role="log"
        aria-label="Commentary"
        tabIndex={readsBids ? -1 : 0}
      >
        {talk.map(({ title, lines }) => (
          <div key={title}>
            <p class="sl-match-title">{title}</p>
            {lines.map(({ kind, text }) => (
              <p key={text} data-kind={kind}>
                <Prose text={text} />
              </p>
            ))}
          </div>
        ))}
      </div>
      {readsBids && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="sl-match-scroll" role="group" aria-label="Likely bids" tabIndex={0}>
          {readings.length > 0 ? (
            <Readings readings={readings} />
          ) : (
            <p class="sl-muted">The coach reads the others' bids while the tricks are played.</p>
          )}
        </div>
      )}
    </div>
  );
}
