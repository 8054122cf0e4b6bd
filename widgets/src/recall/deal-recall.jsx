import { useState } from "preact/hooks";
import { BidSum } from "../coach/advice.jsx";
import { CoachAnswer } from "../coach/answer.jsx";
import { HandPicker } from "../coach/hand-picker.jsx";
import { useLinks } from "../core/address.js";
import { Button } from "../core/button.jsx";
import { DeleteButton } from "../core/delete-button.jsx";
import { Note } from "../core/exercise.jsx";
import { mount } from "../core/mount.jsx";
import { Prose } from "../core/prose.jsx";
import { ShareButton, ShareDialog } from "../core/share.jsx";
import { ReviewPage } from "../match/review-page.jsx";
import { useReturn } from "../progress/return.js";
import { Table } from "../table/table.jsx";
import { TrickSheet } from "./trick-sheet.jsx";
import "./deal-recall.css";

/** @typedef {{scene: DealRecallScene, act: Act}} Props */

/** @param {Props} props */
function DealRecall({ scene, act }) {
  useLinks("remembered");
  const marker = useReturn(() => act("refresh"));
  return (
    <>
      <div ref={marker} hidden />
      <Mode scene={scene} act={act} />
    </>
  );
}

/** @param {Props} props */
function Mode({ scene, act }) {
  if (scene.answer) return <CoachAnswer answer={scene.answer} act={act} back="Back to the deal" />;
  if (scene.review) {
    return (
      <>
        {scene.leftOut && <Note tone="hint" title="Not the whole deal." text={scene.leftOut} />}
        <ReviewPage review={scene.review} title="Your review" back="Back to the tricks" act={act} />
      </>
    );
  }
  return (
    <>
      <div class="sl-live" role="status">
        {scene.news && (
          <p class="sl-note sl-hint">
            <Prose text={scene.news} />
          </p>
        )}
        {scene.hasOtherVersion && (
          <div class="sl-row">
            <Button onClick={() => act("open_other_version")}>Open the link's version too</Button>
          </div>
        )}
      </div>
      <Steps scene={scene} act={act} />
      {scene.step === "cards" && <YourCards scene={scene} act={act} />}
      {scene.discards && <Discards discards={scene.discards} act={act} />}
      {scene.sheet && <TrickSheet sheet={scene.sheet} suits={scene.entry.suits} act={act} />}
      <OtherDeals scene={scene} act={act} />
      <ShareDialog share={scene.share} />
    </>
  );
}

/** @param {Props} props */
function Steps({ scene, act }) {
  /** @type {[string, string, boolean][]} */
  const steps = [
    ["cards", "Your cards", true],
    ["discards", "Discards", scene.hasHand],
    ["tricks", "Tricks", scene.hasBid],
  ];
  return (
    <div class="sl-choice sl-recall-steps" role="group" aria-label="Steps">
      {steps.map(([step, words, isOpen], at) => (
        <Button
          key={step}
          pressed={step === scene.step}
          disabled={!isOpen}
          onClick={() => act("go_to", step)}
        >
          {at + 1}. {words}
        </Button>
      ))}
    </div>
  );
}

/** @param {Props} props */
function YourCards({ scene, act }) {
  const next = () => act("go_to", "discards");
  return (
    <>
      <HandPicker
        entry={scene.entry}
        onChange={(what, value) => act("enter", what, value)}
        onSubmit={next}
      >
        <p class="sl-recall-prompt">
          Tap your <strong>twelve cards</strong>.
        </p>
      </HandPicker>
      <div class="sl-row sl-recall-bar">
        <Button primary={scene.hasHand} autofocus onClick={next}>
          Next
        </Button>
      </div>
    </>
  );
}

/** @param {{discards: DiscardsScene, act: Act}} props */
function Discards({ discards: { table, picked }, act }) {
  return (
    <>
      <p class="sl-recall-prompt">
        Tap the <strong>three cards</strong> that you laid down.
      </p>
      <Table
        scene={table}
        centre={<BidSum picked={picked} />}
        onPick={(code) => act("pick", code)}
        each={(code) => ({ picked: picked.cards.includes(code) })}
      />
      <div class="sl-row sl-recall-bar">
        <Button onClick={() => act("ask")}>What should I bid?</Button>
        <Button primary disabled={picked.bid === null} onClick={() => act("go_to", "tricks")}>
          Next
        </Button>
      </div>
    </>
  );
}

/** @param {Props} props */
function OtherDeals({ scene, act }) {
  const [open, setOpen] = useState("");
  /** @param {string} words */
  const toggle = (words) => (
    <Button pressed={open === words} onClick={() => setOpen(open === words ? "" : words)}>
      {words}
    </Button>
  );
  /** @type {Act} */
  const leave = (...action) => {
    setOpen("");
    act(...action);
  };
  return (
    <div class="sl-recall-foot">
      <div class="sl-row">
        {!scene.isBlank && <Button onClick={() => leave("new_deal")}>New deal</Button>}
        {scene.earlier.length > 0 && toggle("Earlier deals")}
        {toggle("Match score")}
        {toggle("As text")}
        {scene.hasHand && <ShareButton />}
      </div>
      {open === "Earlier deals" &&
        scene.earlier.map(({ key, words }) => (
          <div
            key={key}
            class="sl-panel sl-row"
            role="group"
            aria-label={words.replaceAll("*", "")}
          >
            <p>
              <Prose text={words} />
            </p>
            <Button onClick={() => leave("reopen", key)}>Open</Button>
            <DeleteButton onDelete={() => act("forget", key)} />
          </div>
        ))}
      {open === "Match score" && (
        <MatchScore key={`${scene.totals} ${scene.dealsLeft}`} scene={scene} act={act} />
      )}
      {scene.totals && <p class="sl-muted">The coach knows the score: {scene.totals.join("–")}.</p>}
      {open === "As text" && <AsText key={scene.text} text={scene.text} act={act} />}
      {scene.warning && <p class="sl-muted">{scene.warning}</p>}
    </div>
  );
}

/** @param {Props} props */
function MatchScore({ scene, act }) {
  const labels = ["You", "West", "East", "Deals after it"];
  const [typed, setTyped] = useState([...(scene.totals ?? ["", "", ""]), scene.dealsLeft]);
  const numbers = typed.map(Number);
  return (
    <div class="sl-panel" role="group" aria-label="Match score">
      <p>Give the totals before this deal, and the coach plays to win the match.</p>
      <div class="sl-recall-score">
        {labels.map((label, at) => (
          <label key={label}>
            {label}
            <input
              class="sl-input"
              type="number"
              min={0}
              value={typed[at]}
              onInput={({ currentTarget }) =>
                setTyped(typed.map((was, each) => (each === at ? currentTarget.value : was)))
              }
            />
          </label>
        ))}
      </div>
      <div class="sl-row">
        <Button
          disabled={typed.includes("")}
          onClick={() => act("set_score", numbers.slice(0, 3), numbers[3])}
        >
          Use this score
        </Button>
        {scene.totals && <Button onClick={() => act("set_score", null)}>Leave it out</Button>}
      </div>
    </div>
  );
}

/** @param {{text: string, act: Act}} props */
function AsText({ text, act }) {
  const [draft, setDraft] = useState(text);
  return (
    <>
      <label>
        Copy this deal, or paste another
        <textarea
          class="sl-input"
          rows={8}
          spellcheck={false}
          placeholder={"sphinx 1\ndeal\ntrumps: hearts\nsouth: …\nsouth discards: …\ntrick 1: …"}
          value={draft}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        />
      </label>
      <div class="sl-row">
        <Button disabled={draft === text} onClick={() => act("load_text", draft)}>
          Load
        </Button>
      </div>
    </>
  );
}

export default mount(DealRecall, { name: "deal-recall", label: "What should I have done?" });
