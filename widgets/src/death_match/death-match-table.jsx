import { useLinks } from "../core/address.js";
import { Button } from "../core/button.jsx";
import { useFit } from "../core/fit.js";
import { mount } from "../core/mount.jsx";
import { Prose } from "../core/prose.jsx";
import { ShareButton, ShareDialog } from "../core/share.jsx";
import { useReturn } from "../progress/return.js";
import { NextGame } from "./settings.jsx";
import { GameTable } from "./table.jsx";

/** @param {{scene: DeathMatchTableScene, act: Act}} props */
function DeathMatchTable({ scene, act }) {
  const { marker } = useFit(scene.fits);
  useLinks("death-match");
  const returning = useReturn(() => act("refresh"));
  return (
    <>
      {scene.notice && (
        <p class="sl-note sl-hint" role="status">
          <Prose text={scene.notice} />
        </p>
      )}
      <GameTable
        scene={scene}
        help={scene.settings}
        best={scene.best}
        nextGame={(close) => (
          <>
            <NextGame choices={scene.settings} act={act} onDeal={close} />
            {scene.canShare && (
              <div class="sl-row">
                <b>This game</b>
                <ShareButton />
              </div>
            )}
            {scene.setAside.length > 0 && (
              <div class="sl-row">
                <b>Go back to</b>
                {scene.setAside.map(({ words }, number) => (
                  <Button
                    key={number}
                    onClick={() => {
                      act("go_back", number);
                      close();
                    }}
                  >
                    {words}
                  </Button>
                ))}
              </div>
            )}
          </>
        )}
        act={act}
      />
      <div ref={marker} hidden />
      <div ref={returning} hidden />
      <ShareDialog share={scene.share} />
    </>
  );
}

export default mount(DeathMatchTable, { name: "death-match", label: "Death Match table" });
