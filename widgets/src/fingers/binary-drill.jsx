import { mount } from "../core/mount.jsx";
import { AnyTask } from "../tasks/any-task.jsx";
import "./binary-drill.css";

/** @param {{scene: BinaryDrillScene}} props */
function BinaryDrill({ scene }) {
  const { quiz, task, slips } = scene;
  return (
    <>
      <AnyTask quiz={quiz} task={task} />
      <div class="sl-panel" role="group" aria-label="What you are working on">
        {slips.length === 0 && (
          <p class="sl-muted">If you get a question wrong, you will get a similar one later.</p>
        )}
        {slips.length > 0 && <p class="sl-muted">Your mistakes to practise:</p>}
        {slips.map(({ label, owed }) => (
          <p key={label} class="sl-slip" data-beaten={owed === 0 || undefined}>
            <span>{label}</span>
            <strong>{owed ? `${owed} more` : "✓ Done"}</strong>
          </p>
        ))}
      </div>
    </>
  );
}

export default mount(BinaryDrill, { name: "binary-drill", label: "Binary drill" });
