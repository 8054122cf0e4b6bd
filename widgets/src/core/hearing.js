/**
 * If a widget's module takes over two seconds to load, as on a slow tablet, anywidget still draws
 * it but drops every later message from the kernel. Listen past it, and ask for what was missed.
 * That takes JupyterLab's own widget manager, which Notebook 7, Voilà and JupyterLite share.
 * @param {import("./mount.jsx").Model} model
 */
export async function ensureHearing(model) {
  if (!document.getElementById("jupyter-config-data") || !model.widget_manager) return;
  /** @type {any} */
  const widget = await model.widget_manager.get_model(model.get("_id"));
  try {
    await widget._handle_comm_msg({ content: { data: {} } });
  } catch {
    const plainModel = Object.getPrototypeOf(widget.constructor.prototype);
    widget.comm.on_msg(plainModel._handle_comm_msg.bind(widget));
    widget.comm.send({ method: "request_state" });
  }
}

/** What to say when a press gets no answer. Only a notebook has cells to run. */
export function silenceNotice() {
  const remedy = document.body.classList.contains("lesson-page")
    ? "if nothing happens, reload the page"
    : "if it was restarted, run this cell again";
  return `Python has not answered yet. It may be busy; ${remedy}.`;
}
