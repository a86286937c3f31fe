// Put a learner's answers into a blank notebook: those from the pages, or from an older notebook.
const Filling = (() => {
  const hasTag = (cell, tag) => cell.metadata?.tags?.includes(tag);
  const textOf = (cell) => [cell.source].flat().join("");
  const LABELS = Object.assign({}, ...COURSE.notebooks.map((notebook) => notebook.labels));

  // The name under which a cell's work is kept, if a learner works in it.
  function nameOf(cell) {
    if (hasTag(cell, "answer")) return cell.metadata.exercise;
    return hasTag(cell, "editable") || hasTag(cell, "parameters") ? `cell-${cell.id}` : undefined;
  }

  function inWords({ name, outcome, shown, message }) {
    const answer = shown ? `Your answer: ${shown}\n` : "";
    return `${COURSE.signs[outcome]} ${LABELS[name] ?? name}: ${outcome}.\n${answer}${message}`;
  }

  // Text that does not run, and that nobody marks.
  const aside = (id, note, source) => [
    { cell_type: "markdown", id: `${id}-note`, metadata: {}, source: `*${note}*` },
    { cell_type: "raw", id, metadata: {}, source },
  ];

  function withAttempt(cell, { source, result }) {
    if (cell.cell_type === "markdown") {
      const { opening } = COURSE.writing[cell.metadata.exercise];
      return source.trim() ? { ...cell, source: `${opening}\n\n${source}` } : cell;
    }
    if (!result) return { ...cell, source };
    const data = { "text/plain": inWords(result), [COURSE.mime]: result };
    const output = { output_type: "execute_result", execution_count: 1, metadata: {}, data };
    return { ...cell, source, execution_count: 1, outputs: [output] };
  }

  // Code that passed is the answer, with any later edit below it. For prose, the latest words are.
  function cellsFromPage(cell) {
    const answer = nameOf(cell) && Answers.get(nameOf(cell));
    if (!answer) return [cell];
    const counted = (cell.cell_type === "code" && answer.passed) || answer;
    const others = [answer.source, ...answer.others].filter((source) => source !== counted.source);
    const note = "You also have this other version of the answer above.";
    return [withAttempt(cell, counted), ...others.flatMap((source, k) => aside(`${cell.id}-${k}`, note, source))];
  }

  // Add the cells for work on an exercise that another has replaced.
  function withReplaced(cells) {
    const added = [...cells];
    for (const { name, by, cells: earlier } of COURSE.replaced) {
      const last = added.findLastIndex((cell) => cell.metadata.exercise === by);
      if (last >= 0 && Answers.get(name)) added.splice(last + 1, 0, ...earlier);
    }
    return added;
  }

  const fromPages = (blank) => ({ ...blank, cells: withReplaced(blank.cells).flatMap(cellsFromPage) });

  // Carry each answer, the settings and the learner's id. Their other cells stay in the old notebook.
  function fromNotebooks(blank, notebooks) {
    const isCarried = (cell) => nameOf(cell) || hasTag(cell, "identity");
    const old = notebooks.flatMap((notebook) => notebook.cells);
    const carried = (cell) => {
      const same = (each) => each.id === cell.id && each.cell_type === cell.cell_type;
      return ((isCarried(cell) || cell.id === "student-id") && old.find(same)) || cell;
    };
    return { ...blank, cells: blank.cells.map(carried) };
  }

  // The exercises that a notebook shows to be done.
  function doneIn(notebook) {
    const isDone = (cell) => {
      const writing = COURSE.writing[cell.metadata.exercise];
      if (writing) return textOf(cell).replace(writing.opening, "").split(/\s+/).length > writing.fewestWords;
      return cell.outputs?.some((output) => Answers.hasPassed({ result: output.data?.[COURSE.mime] }));
    };
    return notebook.cells.filter((cell) => hasTag(cell, "answer") && isDone(cell)).map(nameOf);
  }

  return { LABELS, doneIn, fromNotebooks, fromPages, hasTag, inWords, nameOf, textOf };
})();
