/**
 * Make a widget's links to notebooks open in JupyterLab's own tabs, as links in Markdown do.
 * In the app and on the site they are ordinary links.
 * @param {import("./mount.jsx").Host} host
 * @returns {() => void} stops it
 */
export function openNotebookLinks({ model, el }) {
  /** @param {MouseEvent} event */
  const open = async (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[href$='.ipynb']");
    if (!link || !el.closest(".jp-LabShell")) return;
    const { resolver, linkHandler } = /** @type {any} */ (model.widget_manager)?.rendermime ?? {};
    if (!resolver || !linkHandler) return;
    event.preventDefault();
    // JupyterLab offers only to wire up an element, so wire up a spare one and click that.
    const spare = document.createElement("a");
    linkHandler.handleLink(spare, decodeURI(await resolver.resolveUrl(link.getAttribute("href"))));
    el.append(spare);
    spare.click();
    spare.remove();
  };
  el.addEventListener("click", open);
  return () => el.removeEventListener("click", open);
}
