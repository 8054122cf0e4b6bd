import { useState } from "preact/hooks";
import { Button, Choice } from "../core/button.jsx";
import { Board } from "./board.jsx";
import { OwnHand, OwnSet, Trainer } from "./sources.jsx";
import "./puzzle-table.css";

/**
 * @typedef {{tab: string, hasTabs: boolean, board: import("./board.jsx").BoardScene | null,
 *   trainer: import("./sources.jsx").TrainerScene | null,
 *   hand: import("./sources.jsx").HandScene | null,
 *   set: import("./sources.jsx").SetScene | null}} Scene
 * @param {{scene: Scene, act: import("../core/mount.jsx").Act}} props
 */
export function PuzzleTable({ scene, act }) {
  const { tab, board } = scene;
  // Held here, so that a half-written set survives a visit to another tab.
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const isOwn = tab === "hand" || tab === "set";
  return (
    <>
      {scene.hasTabs && (
        <Choice
          label="Where puzzles come from"
          options={[
            ["train", "Train"],
            ["hand", "Your own hand"],
            ["set", "Your own set"],
          ]}
          value={tab}
          onPick={(picked) => act("open_tab", picked)}
        />
      )}
      {scene.trainer && <Trainer scene={scene.trainer} />}
      {scene.hand && <OwnHand scene={scene.hand} />}
      {scene.set && <OwnSet scene={scene.set} draft={draft} onDraft={setDraft} />}
      {board && (
        <Board scene={board}>
          {isOwn && (
            <Button key="edit" onClick={() => act("edit")}>
              Change the {tab}
            </Button>
          )}
        </Board>
      )}
    </>
  );
}
