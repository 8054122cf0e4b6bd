import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Choice } from "../core/button.jsx";
import { Prose } from "../core/prose.jsx";
import { HELP_LEVELS } from "../tasks/levels.js";
import "./work-form.css";

/** @type {[number, string][]} */
const LENGTHS = [5, 10, 15, 20].map((length) => [length, `${length}`]);
const TYPING_MS = 350;
const EXAMPLE = `How many bits make a byte? = 8
Which is largest? = 1000 | 0111 | 0011
Four bits are called a … = nibble // Half a byte.`;

/**
 * Picks skills, a level and a length, or takes a teacher's own numbers and questions. It keeps what
 * is being typed, so give it a new `key` to show another draft. `children` are the buttons that
 * set the work.
 * @param {{desk: WorkDeskScene, onChange: (draft: WorkDraftScene) => void,
 *   children?: import("preact").ComponentChildren}} props
 */
export function WorkForm({ desk, onChange, children }) {
  const [draft, setDraft] = useState(desk.draft);
  const [opening] = useState(draft);
  const unsent = useRef({ timer: 0, send: () => {} });
  useEffect(() => () => clearTimeout(unsent.current.timer), []);
  const flush = () => {
    clearTimeout(unsent.current.timer);
    unsent.current.send();
    unsent.current = { timer: 0, send: () => {} };
  };
  /** @param {Partial<WorkDraftScene>} changes */
  const change = (changes, wait = 0) => {
    const changed = { ...draft, ...changes };
    setDraft(changed);
    clearTimeout(unsent.current.timer);
    unsent.current = { timer: window.setTimeout(flush, wait), send: () => onChange(changed) };
  };
  /** @param {"title" | "numbers" | "questions"} name */
  const typing = (name) => ({
    class: "sl-input",
    autocomplete: "off",
    value: draft[name],
    maxLength: name === "title" ? desk.longestTitle : undefined,
    onInput: (/** @type {Event} */ { currentTarget }) =>
      change({ [name]: /** @type {HTMLInputElement} */ (currentTarget).value }, TYPING_MS),
  });
  const toggle = (/** @type {string} */ skill) => {
    const all = desk.groups.flatMap((group) => group.skills.map(([id]) => id));
    change({ skills: all.filter((id) => draft.skills.includes(id) !== (id === skill)) });
  };
  const picked = (/** @type {SkillGroupScene} */ group, { skills } = draft) =>
    group.skills.filter(([id]) => skills.includes(id)).length;
  return (
    <div class="sl-work-form">
      <div>
        <label>
          <b>Title</b>
          <input {...typing("title")} placeholder="It heads the column in your report" />
        </label>
        <div class="sl-skill-groups" role="group" aria-label="Skills">
          <b>Skills</b>
          {desk.groups.map((group) => (
            <details key={group.title} open={picked(group, opening) > 0}>
              <summary>
                {group.title} {picked(group) > 0 && <b>· {picked(group)} picked</b>}
              </summary>
              {group.skills.map(([id, title]) => (
                <label key={id}>
                  <input
                    type="checkbox"
                    checked={draft.skills.includes(id)}
                    onChange={() => toggle(id)}
                  />
                  {title}
                </label>
              ))}
            </details>
          ))}
          {draft.skills.length > 2 && (
            <Button onClick={() => change({ skills: [] })}>Untick all</Button>
          )}
        </div>
      </div>
      <div>
        <div>
          <b>Level</b>
          <Choice
            label="Level"
            options={HELP_LEVELS}
            value={draft.level}
            onPick={(level) => change({ level })}
          />
        </div>
        {!draft.numbers.trim() && draft.skills.length > 0 && (
          <div>
            <b>Questions</b>
            <Choice
              label="Questions"
              options={LENGTHS}
              value={draft.length}
              onPick={(length) => change({ length })}
            />
          </div>
        )}
        <details open={Boolean(opening.numbers || opening.questions)}>
          <summary>
            <b>Your own numbers and questions</b>
          </summary>
          <label>
            Numbers, for the skills that you picked
            <input {...typing("numbers")} placeholder="5, 12, 19" />
          </label>
          <label>
            Questions, one to a line
            <textarea {...typing("questions")} rows={4} placeholder={EXAMPLE} />
          </label>
          <p class="sl-muted">
            <Prose text="Write `question = answer`. For a choice, put the right one first: `= 8 | 4 | 10`. Anything after `//` is shown as the reason." />
          </p>
        </details>
        <div class="sl-row" onClickCapture={flush}>
          {children}
        </div>
        <Preview desk={desk} />
      </div>
    </div>
  );
}

/** @param {{desk: WorkDeskScene}} props */
function Preview({ desk: { problem, preview } }) {
  return (
    <>
      <div class="sl-live" role="status">
        {problem && <p class="sl-note sl-wrong">{problem}</p>}
      </div>
      {preview.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="sl-panel sl-work-preview" role="group" aria-label="Preview" tabIndex={0}>
          <b>What one pupil might get</b>
          <ol>
            {preview.map(([prompt, solution, marking], at) => (
              <li key={at}>
                <Prose text={prompt} />
                <small class="sl-muted">
                  <Prose text={solution} />
                </small>
                {marking && <small class="sl-marking">{marking}</small>}
              </li>
            ))}
          </ol>
        </div>
      )}
    </>
  );
}
