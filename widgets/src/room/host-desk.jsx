import { useState } from "preact/hooks";
import { Button, Choice } from "../core/button.jsx";
import { LEVELS } from "../death_match/settings.jsx";
import { Summary, Table } from "../teaching/report.jsx";
import { Doorstep } from "./doorstep.jsx";
import { Invitation } from "./invitation.jsx";
import { Roll } from "./roll.jsx";
import { Sending } from "./sending.jsx";
import { Setting, Starting } from "./starting.jsx";
import { SureButton } from "./sure.jsx";

/** @type {[number, string][]} */
const TIMERS = [
  [0, "Off"],
  [20, "20 s"],
  [40, "40 s"],
  [60, "60 s"],
];

/** @param {{scene: {room: HostRoomScene, stage: HostStageScene}, act: Act}} props */
export function HostDesk({ scene: { room, stage }, act }) {
  const [id, choose] = useState(/** @type {string | null} */ (null));
  const { guests, tables } = room;
  /** @param {number | null} table */
  const roll = (table) => (
    <Roll
      guests={guests.filter((guest) => guest.table === table)}
      chosen={{ id, choose }}
      longest={room.longestName}
      act={act}
    />
  );
  const lobby = guests.filter((guest) => guest.table === null);
  const waiting = lobby.filter((guest) => guest.here).length;
  const sending = <Sending room={room} stage={stage} act={act} />;
  const newRoom = (
    <SureButton question="Send everyone out, and change the code?" onSure={() => act("new_room")}>
      New room
    </SureButton>
  );
  return (
    <>
      <Welcome room={room} stage={stage} act={act} />
      {room.trouble && <p class="sl-note sl-error">{room.trouble}</p>}
      {room.openedOn && (
        <div class="sl-note sl-row">
          This is the room from {room.openedOn}, with its players. {newRoom}
        </div>
      )}
      {(tables.length > 0 || room.mistake || room.work) && <Watch room={room} />}
      {room.work
        ? sending
        : (tables.length > 0 || room.paused) && <Controls room={room} act={act} />}
      <div class="sl-hosted">
        {tables.map((table) => (
          <section key={table.number} class="sl-panel" aria-label={`Table ${table.number}`}>
            <h2>
              Table {table.number} <small class="sl-muted">{table.stage}</small>
            </h2>
            {roll(table.number)}
            <TableButtons
              table={table}
              isShown={room.shown === table.number}
              waiting={room.work ? 0 : waiting}
              act={act}
            />
          </section>
        ))}
      </div>
      {(lobby.length > 0 || !tables.length) && (
        <section class="sl-lobby" aria-label="The lobby">
          <h2 aria-live="polite">
            {waiting
              ? `${waiting} ${room.work ? "in the room" : "waiting to play"}`
              : "Waiting for players"}
          </h2>
          {roll(null)}
        </section>
      )}
      {!room.work && (waiting > 0 || !tables.length) && (
        <Starting waiting={waiting} level={room.level} act={act} />
      )}
      {!room.work && sending}
      <Results stage={stage} act={act} />
      <div class="sl-row">{newRoom}</div>
      <Doorstep room={room} act={act} />
    </>
  );
}

/** @param {{room: HostRoomScene, stage: HostStageScene, act: Act}} props */
function Welcome({ room, stage: { invitation, otherAddresses, reach }, act }) {
  return (
    <header class="sl-welcome" data-small={room.tables.length > 0 || undefined}>
      <h1 class="sl-spoken">Your room</h1>
      <Invitation invitation={invitation} locked={room.locked} />
      <div class="sl-row">
        <a class="sl-button sl-primary" href="/projector" target="projector">
          Open the projector
        </a>
        <Button pressed={room.locked} onClick={() => act("lock", !room.locked)}>
          {room.locked ? "Unlock the room" : "Lock the room"}
        </Button>
        <Button pressed={room.hidesNames} onClick={() => act("hide_names", !room.hidesNames)}>
          {room.hidesNames ? "Show names" : "Show animals for names"}
        </Button>
        <a class="sl-button" href={`/${new URL(invitation.link).search}`} target="player">
          Play too
        </a>
      </div>
      {reach === "offline" && (
        <div class="sl-note sl-error">
          This computer has lost its network, so nobody can reach it.
        </div>
      )}
      {reach === "this computer" && (
        <p class="sl-note">
          Only this computer can join. For phones and tablets, start the host with{" "}
          <code>--network</code>.
        </p>
      )}
      {otherAddresses.length > 0 && (
        <details>
          <summary>Nobody can connect? Try another of this computer's addresses</summary>
          <div class="sl-row">
            {otherAddresses.map(([address, adapter]) => (
              <Button key={address} onClick={() => act("use_address", address)}>
                {`${address} (${adapter})`}
              </Button>
            ))}
          </div>
        </details>
      )}
    </header>
  );
}

/** @param {{room: HostRoomScene}} props */
function Watch({ room: { guests, mistake } }) {
  const stuck = guests.filter((guest) => guest.stuck);
  return (
    <div class="sl-watching">
      <section class="sl-note" data-stuck={stuck.length > 0 || undefined} aria-label="Who is stuck">
        <h2>Who is stuck</h2>
        <ul>
          {stuck.map(({ id, name, table, stuck: why }) => (
            <li key={id}>
              <bdi>{name}</bdi>
              {table && ` (table ${table})`}: {why}
            </li>
          ))}
          {!stuck.length && <li class="sl-muted">Nobody.</li>}
        </ul>
      </section>
      <section class="sl-note" aria-label="Today's commonest mistake">
        <h2>Today's commonest mistake</h2>
        <p>
          {mistake?.label}{" "}
          <span class="sl-muted">{mistake ? `(${mistake.count})` : "None yet."}</span>
        </p>
      </section>
    </div>
  );
}

/** @param {{room: HostRoomScene, act: Act}} props */
function Controls({ room, act }) {
  const hasDeathMatch = room.tables.some((table) => table.game === "Death Match");
  const levels = new Set(room.guests.map((guest) => guest.level));
  return (
    <div class="sl-row sl-controls">
      <Button primary={room.paused} onClick={() => act("pause", !room.paused)}>
        {room.paused ? "Carry on" : "Pause"}
      </Button>
      {hasDeathMatch && (
        <>
          <Setting label="Timer">
            <Choice
              label="Timer"
              options={TIMERS}
              value={room.timer}
              onPick={(seconds) => act("set_timer", seconds)}
            />
          </Setting>
          <Setting label="Help for all">
            <Choice
              label="Help for all"
              options={LEVELS}
              value={levels.size === 1 ? [...levels][0] : 0}
              onPick={(level) => act("set_level", level)}
            />
          </Setting>
        </>
      )}
      {room.tables.length > 0 && (
        <SureButton question="Send everyone back to the lobby?" onSure={() => act("end_games")}>
          End the games
        </SureButton>
      )}
    </div>
  );
}

/** @param {{table: HostedTableScene, isShown: boolean, waiting: number, act: Act}} props */
function TableButtons({ table, isShown, waiting, act }) {
  const { number, game, step, over, keepsOut } = table;
  return (
    <div class="sl-row">
      {!over && (
        <Button disabled={!table.waiting} onClick={() => act("move_on", number, step)}>
          Move on
        </Button>
      )}
      {(over || (keepsOut && waiting > 0)) && (
        <SureButton question="Wipe this match's scores?" onSure={() => act("start_again", number)}>
          {over ? "New match" : "Start again with the latecomer"}
        </SureButton>
      )}
      {game === "Death Match" && (
        <Button pressed={isShown} onClick={() => act("project", isShown ? null : number)}>
          {isShown ? "On the projector" : "Show on the projector"}
        </Button>
      )}
    </div>
  );
}

/** @param {{stage: HostStageScene, act: Act}} props */
function Results({ stage: { report, folder }, act }) {
  const hasRows = !!report?.rows.length;
  return (
    <section class="sl sl-class-report" aria-label="Class report">
      <div class="sl-row">
        <Button pressed={!!report} onClick={() => act("show_report", !report)}>
          Class report
        </Button>
        {hasRows && <Button onClick={() => act("download", "html")}>Download page</Button>}
        {hasRows && <Button onClick={() => act("download", "csv")}>Download CSV</Button>}
      </div>
      {report && (
        <div class="sl-report">
          {report.problems.length > 0 && (
            <p class="sl-note sl-wrong">{report.problems.join("\n")}</p>
          )}
          {hasRows ? <Summary scene={report} /> : <p>Nobody has answered anything yet.</p>}
          {hasRows && <Table scene={report} />}
          <small class="sl-muted">
            Every answer is kept in <code>{folder}</code>
          </small>
        </div>
      )}
    </section>
  );
}
