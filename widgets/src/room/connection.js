import { changed } from "../core/changes.js";
import { plainModel } from "../core/plain-model.js";

const REFUSED = 4000;
const TOO_LONG = 1009;
const SILENCE_MS = 25_000; // the host speaks at least every ten seconds
const ANSWER_MS = 5000;

/**
 * Draw a widget from the host's scenes. Whenever the connection drops, it is made again.
 * @param {() => string} path the socket's, asked for anew each time
 * @param {{render: (host: import("../core/mount.jsx").Host) => unknown}} widget
 * @param {string} [advice] for when the host cannot be reached
 * @returns {() => void} connects afresh
 */
export function stayConnected(path, widget, advice = "") {
  const outOfReach = `The host is out of reach. Your place is kept. Trying again… ${advice}`;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const status = /** @type {HTMLElement} */ (document.querySelector("#loading-status"));
  /** @type {WebSocket | undefined} */
  let socket;
  let [clicks, failures, timer, isDrawn] = [0, 0, 0, false];
  const { model, update, tell } = plainModel({}, (click) => {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify({ .../** @type {object} */ (click), number: ++clicks }));
    connectIn(ANSWER_MS);
  });

  /** @param {number} wait Any word from the host puts it off. */
  function connectIn(wait) {
    clearTimeout(timer);
    timer = window.setTimeout(connect, wait);
  }

  function connect() {
    if (socket) {
      // An address that the host no longer has does not refuse: it just never answers.
      if (socket.readyState === WebSocket.CONNECTING) status.textContent = outOfReach;
      socket.onmessage = socket.onclose = null;
      socket.close();
      status.textContent ||= "Connecting…";
    }
    /** @type {any} */
    let state;
    socket = new WebSocket(new URL(path(), location.href.replace(/^http/, "ws")));
    connectIn(SILENCE_MS);
    socket.onmessage = ({ data }) => {
      const { changes, download, file } = JSON.parse(data);
      [failures, status.textContent, main.inert] = [0, "", false];
      connectIn(SILENCE_MS);
      if (download) tell({ download }, [Uint8Array.from(atob(file), (c) => c.charCodeAt(0))]);
      if (!changes) return;
      state = changed(state, changes);
      update({ _keyframe: state });
      if (!isDrawn) widget.render({ model, el: main });
      isDrawn = true;
    };
    socket.onclose = ({ code, reason }) => {
      const why = { [REFUSED]: reason, [TOO_LONG]: "That was too much to send." }[code];
      status.textContent = why ?? outOfReach;
      main.inert = true;
      connectIn(why ? 5000 : Math.min(4000, 300 * 2 ** failures++) * (0.5 + Math.random()));
    };
  }

  // A phone that wakes up holds a socket that looks open, and is not.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  window.addEventListener("online", connect);
  connect();
  return connect;
}
