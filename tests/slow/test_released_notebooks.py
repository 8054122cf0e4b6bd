import nbformat
import pytest
from nbclient import NotebookClient

from tests.released.notebooks import CELLS


@pytest.mark.parametrize("name", [name for name in CELLS if name.startswith("0.1.0/")])
def test_a_released_notebook_runs(name, tmp_path):
    cells = [nbformat.v4.new_code_cell(source) for source in CELLS[name]]
    notebook = nbformat.v4.new_notebook(cells=cells)
    NotebookClient(notebook, store_widget_state=False).execute(cwd=tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.outputs]
    assert any("application/vnd.jupyter.widget-view+json" in o.get("data", ()) for o in outputs)
