import { useRef, useState } from "preact/hooks";
import { Button, Choice } from "../core/button.jsx";
import { mount } from "../core/mount.jsx";
import "./projector.css";
import { Race } from "./race.jsx";
import { Screen } from "./screen.jsx";
import { Slide } from "./slide.jsx";

/** @typedef {{scene: ProjectorScene, act: Act}} Props */

/** @type {[string, string][]} */
const WAYS = [
  ["ask", "Ask"],
  ["steps", "Work it out"],
  ["vote", "Vote"],
];
/** @type {[number, string][]} */
const LEVELS = [
  [1, "All help"],
  [2, "Some"],
  [3, "None"],
];
/** @type {[number, string][]} */
const PLAYERS = [6, 7, 8, 9, 10].map((count) => [count, count > 6 ? `${count}` : "6 players"]);
/** @type {[number, string][]} */
const TEAMS = [2, 3, 4, 5, 6].map((count) => [count, count > 2 ? `${count}` : "2 teams"]);

/** @param {Props} props */
function Projector({ scene, act }) {
  const [isTyping, setTyping] = useState(false);
  const [asked, setAsked] = useState(scene.ownQuestions);
  // The box shows the answers, so it closes as soon as Python has taken them.
  if (asked !== scene.ownQuestions) {
    setAsked(scene.ownQuestions);
    setTyping(false);
  }
  const controls = (
    <>
      <Settings scene={scene} act={act} />
      <Button pressed={isTyping} onClick={() => setTyping(!isTyping)}>
        Your own questions
      </Button>
    </>
  );
  return (
    <Screen
      act={act}
      advance={scene.revealed ? "Next" : scene.steps ? "Next step" : "Reveal"}
      canGoBack={scene.canGoBack}
      controls={controls}
      onKey={(key) => {
        const team = Number(key) - 1;
        if (scene.revealed && scene.race?.teams[team]) act("score", team);
      }}
    >
      <Slide
        slide={scene}
        act={act}
        onFinger={scene.activity === "signal" ? (place) => act("toggle", place) : undefined}
        onCard={scene.task?.kind === "clash" ? undefined : (place) => act("pick", place)}
      />
      {scene.race && <Race race={scene.race} revealed={scene.revealed} act={act} />}
      {isTyping && (
        <OwnQuestions
          kept={scene.ownQuestions}
          onAsk={(text) => {
            act("ask", text);
            if (text && text === scene.ownQuestions) setTyping(false);
          }}
        />
      )}
    </Screen>
  );
}

/** @param {Props} props */
function Settings({ scene, act }) {
  const { race, hands, players, ownExample } = scene;
  const isOwn = scene.activity === "own";
  return (
    <>
      <select
        class="sl-input"
        aria-label="Skill"
        value={scene.activity}
        onChange={(event) => act("choose", event.currentTarget.value)}
      >
        {isOwn && <option value="own">Your own questions</option>}
        {scene.menu.map(({ lesson, activities }) => (
          <optgroup key={lesson} label={lesson}>
            {activities.map(([activity, title]) => (
              <option key={activity} value={activity}>
                {title}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {!isOwn && (
        <>
          <Choice
            label="Way"
            options={WAYS}
            value={scene.way}
            onPick={(way) => act("set_way", way)}
          />
          <Choice
            label="Help"
            options={LEVELS}
            value={scene.level}
            onPick={(level) => act("set_level", level)}
          />
        </>
      )}
      {players && (
        <Choice
          label="Players"
          options={PLAYERS}
          value={players}
          onPick={(count) => act("seat_players", count)}
        />
      )}
      {hands && (
        <Button pressed={hands === 2} onClick={() => act("use_hands", 3 - hands)}>
          Second hand
        </Button>
      )}
      {/* A new button each time, so that Space goes back to Reveal. */}
      <Button key={race ? "end" : "start"} onClick={() => act("race", race ? 0 : 4)}>
        {race ? "End the race" : "Team race"}
      </Button>
      {race?.teams.every((team) => !team.steps) && (
        <Choice
          label="Teams"
          options={TEAMS}
          value={race.teams.length}
          onPick={(teams) => act("race", teams)}
        />
      )}
      {ownExample && <OwnNumbers key={scene.activity} example={ownExample} act={act} />}
    </>
  );
}

/**
 * The numbers may be the answers, so they are hidden once the box is left.
 * @param {{example: string, act: Act}} props
 */
function OwnNumbers({ example, act }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const set = () => {
    const input = /** @type {HTMLInputElement} */ (box.current);
    act("show", input.value);
    /** @type {HTMLElement} */ (input.closest(".sl-screen")).focus({ preventScroll: true });
  };
  return (
    <div class="sl-row sl-own-numbers">
      <label class="sl-row">
        Your numbers
        <input
          ref={box}
          class="sl-input"
          placeholder={example}
          title="In denary"
          autocomplete="off"
          onKeyDown={(event) => event.key === "Enter" && set()}
        />
      </label>
      <Button onClick={set}>Set</Button>
    </div>
  );
}

/** @param {{kept: string, onAsk: (text: string) => void}} props */
function OwnQuestions({ kept, onAsk }) {
  const [text, setText] = useState(kept);
  return (
    <div class="sl-own-questions">
      <label>
        One question to a line, then = and its answer. For a vote, add wrong answers after |
        <textarea
          class="sl-input"
          rows={4}
          value={text}
          placeholder={
            "How many bits are in a nibble? = 4\nWhich is largest? = 1 GB | 900 MB | 9,000 kB"
          }
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Button primary onClick={() => onAsk(text)}>
        Ask them
      </Button>
    </div>
  );
}

export default mount(Projector, { name: "projector", label: "Projector" });
