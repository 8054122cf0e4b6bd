import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../core/button.jsx";
import { dropKey, hold, lastHolder } from "./seat-key.js";

const SHUT_OUT = {
  unknown: "This page no longer has a place in the room. You can join again.",
  removed: "You are no longer in the room. Ask the host if you may join again.",
  elsewhere: "You are playing in another tab, or on another device.",
  refused: "That place was not given to you. You can join as a new player.",
};

/** @param {{room: GuestRoomScene, act: Act, reconnect: () => void}} props */
export function Door({ room, act, reconnect }) {
  const { shutOut, claim, longestName } = room;
  const link = new URLSearchParams(location.search);
  const [code, setCode] = useState(link.get("code") ?? "");
  const [name, setName] = useState("");
  const join = () => act("join", code, name, link.get("pass") ?? "");
  const isKeyDead = shutOut === "unknown" || shutOut === "removed";
  useLayoutEffect(() => {
    if (isKeyDead) dropKey();
  }, [room]);
  // A phone that sleeps while it waits for the host loses its turn, and so asks again.
  const hadClaim = useRef(false);
  useLayoutEffect(() => {
    if (hadClaim.current && !claim && !shutOut) join();
    hadClaim.current = !!claim;
  }, [claim]);
  if (claim) return <Claim name={claim} act={act} />;
  const last = lastHolder(isKeyDead);
  return (
    <form
      class="sl-door"
      onSubmit={(event) => {
        event.preventDefault();
        join();
      }}
    >
      <Suits />
      <h1>Join the room</h1>
      {shutOut && <p class="sl-note">{SHUT_OUT[shutOut]}</p>}
      {last && (
        <>
          <Button
            primary
            onClick={() => {
              hold(last);
              reconnect();
            }}
          >
            Carry on as <bdi>{last.name}</bdi>
          </Button>
          <p class="sl-muted">Or join as someone else:</p>
        </>
      )}
      <label>
        Room code
        <input
          class="sl-input"
          inputMode="numeric"
          autocomplete="off"
          required
          maxLength={12}
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
      </label>
      <label>
        Your name
        <input
          class="sl-input"
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          required
          maxLength={longestName}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class={`sl-button ${last ? "" : "sl-primary"}`}>
        Join
      </button>
    </form>
  );
}

/** @param {{name: string, act: Act}} props */
function Claim({ name, act }) {
  return (
    <div class="sl-door">
      <Suits />
      <h1>
        Are you back, <bdi>{name}</bdi>?
      </h1>
      <p role="status">
        Someone of that name has been in this room. If it was you, wait here: the host has been
        asked to give you your place back.
      </p>
      <Button onClick={() => act("join_as_new")}>I am a new player</Button>
    </div>
  );
}

/** @param {{name: string, gamesAreOn: boolean}} props */
export function Lobby({ name, gamesAreOn }) {
  return (
    <div class="sl-door" role="status">
      <Suits />
      <h1>
        You are in, <bdi>{name}</bdi>
      </h1>
      <p class="sl-muted">
        {gamesAreOn
          ? "The games have begun. You will be dealt in at the next one that has a seat, or when the host says."
          : "The host will start the game. If this page closes, open it again: your place is kept."}
      </p>
    </div>
  );
}

function Suits() {
  return (
    <p class="sl-suits" aria-hidden="true">
      <span class="sl-red">♦</span>♠<span class="sl-red">♥</span>♣
    </p>
  );
}
