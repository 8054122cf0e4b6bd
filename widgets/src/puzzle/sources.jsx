import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Field, HandPicker } from "../coach/hand-picker.jsx";
import { Button, Choice } from "../core/button.jsx";
import { contentOf, FileButton } from "../core/file-button.jsx";
import { useKernel } from "../core/mount.jsx";

const PAUSE_MS = 500;

/** @param {{scene: PuzzleFeedScene}} props */
export function Trainer({ scene }) {
  const { act } = useKernel();
  const [climbed, steps] = scene.steps;
  return (
    <div class="sl-trainer">
      <div class="sl-row">
        <select
          class="sl-input"
          aria-label="Theme"
          value={scene.theme}
          onChange={({ currentTarget }) => act("choose_theme", currentTarget.value)}
        >
          <option value="">Every theme</option>
          {scene.themes.map(([value, title]) => (
            <option key={value} value={value}>
              {title}
            </option>
          ))}
        </select>
        <select
          class="sl-input"
          aria-label="Level"
          value={scene.level}
          onChange={({ currentTarget }) =>
            act("choose", scene.theme, Number(currentTarget.value) || null)
          }
        >
          <option value={0}>My level</option>
          {scene.levels.map((level) => (
            <option key={level} value={level}>
              Level {level}
            </option>
          ))}
        </select>
      </div>
      <p class="sl-row sl-form">
        {scene.secondGo && <span class="sl-tag">Back for another go</span>}
        <strong>Your level: {scene.yourLevel}</strong>
        <span role="img" aria-label={`${climbed} of ${steps} steps up`}>
          {Array.from({ length: steps }, (_, at) => (
            <i key={at} data-climbed={at < climbed} />
          ))}
        </span>
        <span class="sl-muted">
          {scene.solved} solved{scene.streak > 1 && `, ${scene.streak} in a row`}
        </span>
      </p>
    </div>
  );
}

/** @param {{scene: OwnHandScene}} props */
export function OwnHand({ scene }) {
  const { act } = useKernel();
  const label = scene.entry.ending ? "More tricks" : "Your bid";
  const counts = Array.from(
    { length: 10 },
    (_, n) => /** @type {[number, string]} */ ([n, `${n}`]),
  );
  return (
    <>
      <HandPicker
        entry={scene.entry}
        onChange={(what, value) => act("enter", what, value)}
        onSubmit={() => act("ask")}
        endings
      />
      <Field label={label}>
        <Choice
          label={label}
          options={/** @type {[number | string, string][]} */ ([...counts, ["any", "Any"]])}
          value={scene.goal}
          onPick={(goal) => act("enter", "goal", goal)}
        />
      </Field>
      <div class="sl-row">
        <Button primary autofocus onClick={() => act("ask")}>
          Can it be guaranteed?
        </Button>
      </div>
    </>
  );
}

/** @param {{scene: OwnSetScene, draft: string | null, onDraft: (text: string | null) => void}} props */
export function OwnSet({ scene, draft, onDraft }) {
  const { act } = useKernel();
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const text = draft ?? scene.text;
  useLayoutEffect(() => {
    if (box.current && scene.badLine) selectLine(box.current, scene.badLine);
  }, [scene.badLine, scene.text]);
  // Python keeps the text for a reload, and is sent it at each pause in the typing.
  const pause = useRef(0);
  const send = () => {
    if (pause.current && box.current) act("type_set", box.current.value);
    clearTimeout(pause.current);
    pause.current = 0;
  };
  /** @param {string} typed */
  const retype = (typed) => {
    onDraft(typed);
    clearTimeout(pause.current);
    pause.current = window.setTimeout(send, PAUSE_MS);
  };
  useEffect(() => () => clearTimeout(pause.current), []);
  /** @param {File[]} files */
  const open = async ([file]) => {
    onDraft(null);
    act("open_file", file.size, await contentOf(file, scene.maxBytes));
  };
  return (
    <>
      <p>
        Write puzzles as below, or open a file of them. The solver works out each answer. To keep a
        set or hand it out, save it as a file.
      </p>
      <textarea
        ref={box}
        class="sl-input"
        aria-label="Puzzles, in the notation"
        rows={17}
        wrap="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => retype(currentTarget.value)}
        onBlur={send}
      />
      <div class="sl-row">
        <Button primary autofocus onClick={() => act("open_set", text)}>
          Prove and play
        </Button>
        <FileButton onFiles={open}>Open a file</FileButton>
        <Button onClick={() => act("download_set", text)}>Save as a file</Button>
      </div>
    </>
  );
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {number} line counting from 1
 */
function selectLine(box, line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 2;
}
