import { mount } from "../core/mount.jsx";
import { withDownloads } from "../progress/downloads.js";
import { PuzzleTable } from "../puzzle/puzzle-table.jsx";

export default withDownloads(mount(PuzzleTable, { name: "puzzle-table", label: "Puzzle table" }));
