import { useState } from "preact/hooks";
import { Button } from "../core/button.jsx";
import { contentOf, FileButton } from "../core/file-button.jsx";
import { mount, useKernel } from "../core/mount.jsx";
import { PIECE_BYTES, sendAhead } from "../core/upload.js";
import { useReturn } from "../progress/return.js";
import { CodeBox } from "./code-box.jsx";
import { droppedFiles } from "./dropped.js";
import { PupilRows } from "./pupil-rows.jsx";
import { Summary } from "./report.jsx";

/** @typedef {import("./dropped.js").Placed} Placed */

// A message to the kernel has a limit on its size, and grows with each name.
const MOST_FILES_AT_ONCE = 500;

/**
 * @param {Placed[]} files
 * @param {number} maxBytes
 * @param {Act} act
 */
async function sendInBatches(files, maxBytes, act) {
  /** @type {Placed[][]} */
  const batches = [];
  let space = 0;
  for (const each of files) {
    const size = each.file.size > maxBytes ? 0 : each.file.size;
    if (size >= space || batches[0].length === MOST_FILES_AT_ONCE) {
      batches.unshift([]);
      space = PIECE_BYTES;
    }
    batches[0].push(each);
    space -= size;
  }
  for (const batch of batches.reverse()) {
    const contents = await Promise.all(batch.map(({ file }) => contentOf(file, maxBytes)));
    const paths = batch.map(({ path, file }) => [path, file.size]);
    act("add_files", paths, ...contents.map((content) => sendAhead(content, act)));
  }
}

/** @param {{scene: ClassReportScene, act: Act}} props */
function ClassReport({ scene, act }) {
  const { rows, problems, notes } = scene;
  const { busy } = useKernel();
  const [isOver, setOver] = useState(false);
  const [isClearing, setClearing] = useState(false);
  const clear = () => {
    setClearing(false);
    act("clear");
  };
  const marker = useReturn(() => busy || act("refresh"));
  const send = (/** @type {Placed[]} */ files) => sendInBatches(files, scene.maxBytes, act);
  /** @param {DragEvent} event */
  const onDrag = (event) => {
    // JupyterLab would otherwise take the files for itself.
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer) droppedFiles(event.dataTransfer).then(send);
  };
  return (
    <div
      ref={marker}
      class="sl-report"
      role="group"
      aria-label="Drop files here"
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <CodeBox news={scene.codes} act={act} />
      <div
        class="sl-drop"
        data-over={isOver ? "" : undefined}
        data-empty={rows.length ? undefined : ""}
      >
        <p>
          <strong>Or drop exported files here.</strong>{" "}
          <span class="sl-muted">A folder or a zip will do.</span>
        </p>
        <FileButton
          multiple
          onFiles={(files) => send(files.map((file) => ({ path: file.name, file })))}
        >
          Choose files
        </FileButton>
      </div>
      <div class="sl-row">
        <strong class="sl-head-count" role="status">
          {rows.length > 0 && `${rows.length} learner${rows.length > 1 ? "s" : ""}`}
        </strong>
        {rows.length > 0 && (
          <>
            <Button disabled={busy} onClick={() => act("download", "html")}>
              Download page
            </Button>
            <Button disabled={busy} onClick={() => act("download", "csv")}>
              Download CSV
            </Button>
          </>
        )}
        {rows.length + problems.length > 0 && (
          <Button onClick={() => (isClearing || !scene.codes.count ? clear() : setClearing(true))}>
            {isClearing ? "Really forget every code?" : "Clear"}
          </Button>
        )}
        {isClearing && <Button onClick={() => setClearing(false)}>Keep them</Button>}
      </div>
      <div class="sl-live" role="status">
        {notes.length > 0 && <p class="sl-note sl-hint">{notes.join("\n")}</p>}
        {problems.length > 0 && <p class="sl-note sl-wrong">{problems.join("\n")}</p>}
      </div>
      {rows.length > 0 && <Summary scene={scene} />}
      {rows.length > 0 && <PupilRows scene={scene} act={act} />}
    </div>
  );
}

export default mount(ClassReport, { name: "class-report", label: "Class report" });
