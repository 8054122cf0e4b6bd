import { useState } from "preact/hooks";
import { Button } from "../core/button.jsx";
import { Table } from "./report.jsx";

/**
 * The report's table, where the teacher ticks rows to say whose they are.
 * @param {{scene: ClassReportScene, act: Act}} props
 */
export function PupilRows({ scene, act }) {
  const [names, setNames] = useState(/** @type {string[]} */ ([]));
  const ticked = scene.rows.map((row) => row.name).filter((name) => names.includes(name));
  const canPart = scene.rows.some(
    (row, at) => ticked.includes(row.name) && (scene.picks[at].canPart || scene.picks[at].inDoubt),
  );
  const send = (/** @type {string} */ action) => {
    act(action, ticked);
    setNames([]);
  };
  /** @type {(name: string, at: number) => import("preact").ComponentChildren} */
  const pick = (name, at) => (
    <label class="sl-row-pick">
      <input
        type="checkbox"
        checked={ticked.includes(name)}
        onChange={() =>
          setNames(ticked.includes(name) ? ticked.filter((n) => n !== name) : [...ticked, name])
        }
      />
      <bdi>{name}</bdi>
      {scene.picks[at].inDoubt && <mark>whose?</mark>}
    </label>
  );
  return (
    <>
      <Table scene={scene} pick={pick} />
      <div class="sl-row">
        <Button disabled={ticked.length < 2} onClick={() => send("join")}>
          Join: one pupil
        </Button>
        <Button disabled={!canPart} onClick={() => send("part")}>
          Part: different pupils
        </Button>
        <small class="sl-muted">Tick the rows first.</small>
      </div>
    </>
  );
}
