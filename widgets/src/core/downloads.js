/**
 * Save the files that a widget's Python half hands over with `_send_file`.
 * @param {import("./mount.jsx").Host} host
 * @returns {() => void} stops it
 */
export function saveDownloads({ model, el }) {
  /** @type {(message: {download?: string}, buffers: DataView[]) => void} */
  const save = ({ download }, [content]) => {
    // Every view of the widget hears this. Only the one that was clicked should act.
    if (!download || !el.querySelector("[data-waiting]")) return;
    const part = /** @type {DataView<ArrayBuffer>} */ (content);
    const href = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
    // VS Code saves a file only from a link that is in the document.
    const link = Object.assign(document.createElement("a"), { href, download, hidden: true });
    document.body.appendChild(link).click();
    link.remove();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  model.on("msg:custom", save);
  return () => model.off("msg:custom", save);
}
