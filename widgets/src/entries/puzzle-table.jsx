import { mount } from "../core/mount.jsx";
import { PuzzleTable } from "../puzzle/puzzle-table.jsx";

export default mount(PuzzleTable, { name: "puzzle-table", label: "Puzzle table" });
