import { mount } from "../core/mount.jsx";
import "./course-map.css";
import { LearnerPanel, Unsaved } from "./learner.jsx";
import { countDone, ExtraLessons, TrackCard } from "./track.jsx";

/** @param {{scene: CourseMapScene, act: Act}} props */
function CourseMap({ scene, act }) {
  const { learner, tracks, extras, places, morePlaces, habits } = scene;
  return (
    <>
      <Welcome scene={scene} />
      <Unsaved learner={learner} />
      <div class="sl-tracks">
        {tracks.map((track) => (
          <TrackCard key={track.id} track={track} folds={tracks.length > 1} />
        ))}
      </div>
      {extras.length > 0 && <ExtraLessons lessons={extras} />}
      {places.length > 0 && (
        <nav aria-label="Other pages">
          <Places places={places} />
          <details class="sl-more-places">
            <summary>More pages</summary>
            <Places places={morePlaces} />
          </details>
        </nav>
      )}
      {habits.length > 0 && <Habits habits={habits} />}
      <LearnerPanel learner={learner} act={act} />
      {places.length === 0 && (
        <p class="sl-classroom sl-muted">
          In a classroom? <a href="classroom.ipynb">Binary in one lesson</a> ·{" "}
          <a href="for-teachers.ipynb">For teachers</a>
        </p>
      )}
    </>
  );
}

/** @param {{scene: CourseMapScene}} props */
function Welcome({ scene: { learner, carryOn, tracks, extras } }) {
  const lessons = [...tracks.flatMap((track) => track.lessons), ...extras].filter(
    (lesson) => !lesson.isOptional || lesson.state === "done",
  );
  const done = countDone(lessons);
  const isFinished = done === lessons.length;
  if (!carryOn && !isFinished && !learner.name) return null;
  const greeting = isFinished ? "Well played" : carryOn ? "Welcome back" : "Welcome";
  let words = "Your progress will show here.";
  if (carryOn) words = `${done} of ${lessons.length} lessons done.`;
  if (isFinished) words = "Every lesson is done. The games stay open.";
  return (
    <div class="sl-welcome">
      <p>
        <strong class="sl-title">
          {greeting}
          {learner.name && ", "}
          <bdi>{learner.name}</bdi>
        </strong>
        <span class="sl-muted">{words}</span>
      </p>
      {carryOn && (
        <a class="sl-carry-on" href={carryOn.notebook}>
          <small>
            {carryOn.state === "new" ? "Next" : "Carry on"}: {carryOn.name}
          </small>{" "}
          {carryOn.title} <span aria-hidden="true">→</span>
        </a>
      )}
    </div>
  );
}

/** @param {{places: PlaceScene[]}} props */
function Places({ places }) {
  return (
    <div class="sl-places">
      {places.map(({ notebook, title, about, isDone, icon }) => (
        <a key={notebook} href={notebook}>
          <img src={icon.src} alt="" />
          <span>
            <strong>{title}</strong>{" "}
            <small class="sl-muted">
              {isDone && "✓ "}
              {about}
            </small>
          </span>
        </a>
      ))}
    </div>
  );
}

/** @param {{habits: HabitScene[]}} props */
function Habits({ habits }) {
  return (
    <details class="sl-habits" aria-label="Your costliest habits">
      <summary>
        What costs you most at Sphinx: <strong>{habits[0].label}</strong>
      </summary>
      <ol>
        {habits.map(({ label, cost, advice, practice, notebook }) => (
          <li key={label} class="sl-panel">
            <strong>{label}</strong>
            <span class="sl-muted">{cost}</span>
            <p>{advice}</p>
            <a href={notebook}>Practise: {practice}</a>
          </li>
        ))}
      </ol>
    </details>
  );
}

export default mount(CourseMap, { name: "course-map", label: "Course map" });
