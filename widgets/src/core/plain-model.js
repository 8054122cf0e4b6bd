/**
 * All that `mount` needs of a model, for a page that has no Jupyter behind it.
 * @param {Record<string, unknown>} state
 * @param {(message: unknown, buffers: ArrayBuffer[]) => void} send
 */
export function plainModel(state, send) {
  /** @type {Record<string, Set<Function>>} */
  const listeners = {
    "change:_keyframe": new Set(),
    "change:_since_keyframe": new Set(),
    "msg:custom": new Set(),
  };
  const model = {
    get: (/** @type {string} */ name) => state[name],
    /** @type {(event: string, listener: Function) => unknown} */
    on: (event, listener) => listeners[event].add(listener),
    /** @type {(event: string, listener: Function) => unknown} */
    off: (event, listener) => listeners[event].delete(listener),
    /** @type {(message: unknown, callbacks: unknown, buffers?: ArrayBuffer[]) => void} */
    send: (message, _, buffers = []) => send(message, buffers),
  };
  return {
    model: /** @type {import("./mount.jsx").Model} */ (/** @type {unknown} */ (model)),
    /** @param {Record<string, unknown>} change */
    update(change) {
      Object.assign(state, change);
      for (const name in change) for (const listener of listeners[`change:${name}`]) listener();
    },
    /** @type {(message: unknown, buffers: ArrayBufferView[]) => void} */
    tell(message, buffers) {
      for (const listener of listeners["msg:custom"]) listener(message, buffers);
    },
  };
}
