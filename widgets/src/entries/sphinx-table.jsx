import { mount } from "../core/mount.jsx";
import { SphinxTable } from "../match/sphinx-table.jsx";
import { withDownloads } from "../progress/downloads.js";
import { withNotebookLinks } from "../progress/links.js";

export default withNotebookLinks(
  withDownloads(mount(SphinxTable, { name: "sphinx-table", label: "Sphinx table" })),
);
