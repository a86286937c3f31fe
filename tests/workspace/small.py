"""Notebooks of a few cells, for tests that need no real chapter."""

from nbformat import v4

from course_utils.notebook.files import notebook_bytes, read_notebook, write_whole


def code(source, id=None, **metadata):
    cell = v4.new_code_cell(source, metadata=metadata)
    cell.id = id or cell.id
    return cell


def text(source, id=None, **metadata):
    cell = v4.new_markdown_cell(source, metadata=metadata)
    cell.id = id or cell.id
    return cell


def notebook(*cells):
    return v4.new_notebook(cells=list(cells))


def save(path, *cells):
    write_whole(path, notebook_bytes(notebook(*cells)))


def add_cells(path, *cells):
    content = read_notebook(path)
    content.cells += cells
    write_whole(path, notebook_bytes(content))


def sources(path):
    return [cell.source for cell in read_notebook(path).cells]


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
