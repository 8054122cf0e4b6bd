import { useState } from "preact/hooks";
import { pageAddress, useLinks } from "../core/address.js";
import { Button, Choice } from "../core/button.jsx";
import { useFit } from "../core/fit.js";
import { mount } from "../core/mount.jsx";
import { ShareDialog } from "../core/share.jsx";
import { Step } from "./ladder.jsx";
import { Panels } from "./panels.jsx";
import { PlayOrReview } from "./play-or-review.jsx";

/** In a table that fits the window, all but the game waits behind a menu.
 * @param {{scene: SphinxTableScene, act: Act}} props
 */
function SphinxTable({ scene, act }) {
  const { fits, panel, review } = scene;
  const { marker } = useFit(fits);
  const [shared, setShared] = useState("deal");
  useLinks("deal");
  /** @param {string} what */
  const share = (what) => {
    setShared(what);
    act("share", what, pageAddress());
  };
  const coaching = <Coaching coaching={scene.coaching} act={act} />;
  const firstPanel = scene.length && scene.dealIsOver ? "sheet" : "new";
  return (
    <>
      <div ref={marker} class="sl-row sl-match-head">
        <strong>{review ? `Review of deal\u00a0${review.deal}` : scene.stage}</strong>
        <Standings standings={scene.standings} />
        {fits ? (
          <Button autofocus={!!panel} onClick={() => act("show_panel", panel ? null : firstPanel)}>
            {panel ? "Back" : "Menu"}
          </Button>
        ) : (
          coaching
        )}
      </div>
      {!(fits && panel) && (
        <PlayOrReview scene={scene} act={act}>
          {scene.step && <Step step={scene.step} deals={scene.length} act={act} />}
        </PlayOrReview>
      )}
      {(!fits || panel) && (
        <Panels scene={scene} act={act}>
          <Button onClick={() => share(review ? "position" : "deal")}>Share</Button>
          {fits && coaching}
        </Panels>
      )}
      <ShareDialog share={scene.share}>
        <Choice
          label="What to share"
          value={shared}
          options={[
            ["deal", "From the start"],
            ["position", "As it stands"],
          ]}
          onPick={share}
        />
      </ShareDialog>
    </>
  );
}

/** @param {{coaching: string, act: Act}} props */
function Coaching({ coaching, act }) {
  return (
    <div class="sl-row sl-match-setting">
      <span aria-hidden="true">Coach</span>
      <Choice
        label="Coaching"
        value={coaching}
        options={[
          ["off", "Off"],
          ["on request", "On request"],
          ["always", "Always"],
        ]}
        onPick={(picked) => act("set_coaching", picked)}
      />
    </div>
  );
}

/** @param {{standings: [string, number][]}} props */
function Standings({ standings }) {
  const top = Math.max(...standings.map(([, total]) => total));
  return (
    <ul class="sl-standings" aria-label="Points so far">
      {standings.map(([name, total]) => (
        <li key={name} data-leads={total > 0 && total === top ? "" : undefined}>
          {name} <strong>{total}</strong>
        </li>
      ))}
    </ul>
  );
}

export default mount(SphinxTable, { name: "sphinx-table", label: "Sphinx table" });
