import { Button } from "../core/button.jsx";
import { useKernel } from "../core/mount.jsx";
import { Prose } from "../core/prose.jsx";
import "./note.css";
import { TwoLines } from "./two-lines.jsx";

/** @type {Record<string, string>} */
const ROLE_WORDS = { winner: "winner", doubtful: "may win", danger: "danger", exit: "exit" };

/**
 * What the plan adds to a card in the hand.
 * @param {{marks: CoachNoteScene["marks"]} | null | undefined} note
 * @param {string} code
 * @returns {Partial<import("../core/card.jsx").CardProps>}
 */
export function planned(note, code) {
  const role = note?.marks[code];
  return role ? { part: { role, words: ROLE_WORDS[role] ?? `counts ${role}` } } : {};
}

/**
 * The move and its cause. The plan, the odds and any `children` open on request.
 * @param {{note: CoachNoteScene, title?: string, tone?: "hint" | "right" | "solution" | "wrong",
 *   children?: import("preact").ComponentChildren}} props
 */
export function CoachNote({ note, title = "Coach.", tone = "hint", children }) {
  const { act } = useKernel();
  const { technique, text, plan, marks } = note;
  return (
    <div class={`sl-note sl-${tone} sl-coach-note`}>
      <p class="sl-coach-idea">
        <Prose text={`**${title}** `} />
        <Prose text={text} /> {technique && <TechniqueLink technique={technique} />}
      </p>
      <div class="sl-coach-more">
        {note.canShow && <Button onClick={() => act("show_me", true)}>Show me</Button>}
        <Button key="plan" pressed={!!plan} onClick={() => act("show_plan", !plan)}>
          Plan and odds
        </Button>
        <MarksKey marks={marks} />
      </div>
      {plan && <Plan plan={plan} />}
      {plan && children}
      <ShowMe lines={note.lines} />
    </div>
  );
}

/** @param {{lines: TwoLinesScene | null}} props */
export function ShowMe({ lines }) {
  const { act } = useKernel();
  return lines && <TwoLines scene={lines} onClose={() => act("show_me", false)} />;
}

/** @param {{technique: TechniqueScene}} props */
function TechniqueLink({ technique: { title, lesson, link } }) {
  return (
    <a class="sl-technique" href={link} title={`Lesson: ${lesson}`}>
      {title}
    </a>
  );
}

/** @param {{marks: CoachNoteScene["marks"]}} props */
export function MarksKey({ marks }) {
  const roles = Object.keys(ROLE_WORDS).filter((role) => Object.values(marks).includes(role));
  return (
    <p class="sl-plan-key sl-muted" aria-hidden="true">
      {roles.map((role) => (
        <span key={role}>
          <i class="sl-part" data-role={role} /> {ROLE_WORDS[role]}
        </span>
      ))}
      {Object.values(marks).some(Number) && (
        <span>
          <i class="sl-part" data-role="3" /> what a card counts
        </span>
      )}
    </p>
  );
}

/** @param {{plan: PlanScene}} props */
function Plan({ plan: { title, words, change, odds } }) {
  const parts = [
    ["What has changed.", change],
    [title, words],
    ["The odds.", odds],
  ];
  return (
    <div class="sl-plan">
      {parts.map(
        ([heading, text]) =>
          text && (
            <p key={heading}>
              <Prose text={`**${heading}** ${text}`} />
            </p>
          ),
      )}
    </div>
  );
}
