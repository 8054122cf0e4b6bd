import { useState } from "preact/hooks";

/** @param {LessonScene[]} lessons */
export const countDone = (lessons) => lessons.filter((lesson) => lesson.state === "done").length;

/**
 * A game and its lessons. Folded, it shows only the next lesson.
 * @param {{track: TrackScene, folds: boolean}} props
 */
export function TrackCard({ track, folds }) {
  const [isOpen, setOpen] = useState(!folds);
  const playing = track.match ? "Resume" : "Play now";
  const done = countDone(track.lessons);
  return (
    <div class="sl-track" data-track={track.id} role="group" aria-label={`${track.title} track`}>
      <div class="sl-banner">
        <div>
          <strong class="sl-title">{track.title}</strong>
          <p>{track.about}</p>
          <a
            class="sl-play"
            href={track.play}
            aria-label={`${playing}: ${track.match ?? track.game}`}
          >
            {playing}
            {track.match && `: ${track.match}`}
          </a>
        </div>
        <img src={track.emblem.src} alt="" />
      </div>
      <ol data-folded={isOpen ? undefined : ""}>
        {track.lessons
          .filter((lesson) => isOpen || lesson.isNext)
          .map((lesson) => (
            <LessonRow key={lesson.name} lesson={lesson} />
          ))}
      </ol>
      {folds && (
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Hide the list" : `List all ${track.lessons.length} lessons`}
          {done > 0 && ` (${done} done)`}
        </button>
      )}
    </div>
  );
}

/**
 * Lessons that a teacher, or the learner, has written.
 * @param {{lessons: LessonScene[]}} props
 */
export function ExtraLessons({ lessons }) {
  return (
    <div class="sl-track" data-track="extras" role="group" aria-label="Extra lessons">
      <div class="sl-banner">
        <strong>Extra lessons</strong>
      </div>
      <ol>
        {lessons.map((lesson) => (
          <LessonRow key={lesson.name} lesson={lesson} />
        ))}
      </ol>
    </div>
  );
}

/** @param {{lesson: LessonScene}} props */
function LessonRow({ lesson }) {
  const { state, done, total } = lesson;
  const status = {
    new: `${lesson.minutes} min${lesson.needsCode ? ", Python" : ""}`,
    begun: `${done} of ${total}`,
    done: "Done",
  }[state];
  return (
    <li data-state={state} data-optional={lesson.isOptional ? "" : undefined}>
      <a
        href={lesson.notebook}
        title={lesson.title}
        aria-current={lesson.isNext ? "step" : undefined}
      >
        <span class="sl-stop" style={{ "--sl-share": total ? done / total : 0 }} aria-hidden="true">
          {state === "done" ? "✓" : lesson.number}
        </span>
        <span class="sl-spoken">{lesson.name}: </span>
        <span class="sl-lesson-title">
          {lesson.title}
          {lesson.isOptional && <small class="sl-muted"> (optional)</small>}
        </span>{" "}
        <span class="sl-status">
          {lesson.isNext && <b>Next</b>} {status}
        </span>
      </a>
    </li>
  );
}
