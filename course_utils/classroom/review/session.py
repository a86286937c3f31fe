"""One sitting at the review page. A decision is saved at once, and the outputs follow."""

import asyncio
from pathlib import Path

from course_utils.classroom import store
from course_utils.classroom.folder import MarksFolder
from course_utils.classroom.outputs import write_outputs
from course_utils.classroom.results import Result

PAUSE = 2  # Seconds without a decision, after which the outputs are written.


class Session:
    """A marks folder that is open for review. `course mark` and other markers may change it too.

    `notes` is what the last writing of the outputs had to say, and `problem` why it failed.
    """

    def __init__(self, path: Path, marker: str) -> None:
        batch = store.load_batch(path)
        self.folder = MarksFolder(path, marker)
        self.folder.open(batch)
        self.notes: list[str] = []
        self.problem = ""
        self._loaded_at = self._stored_at()
        self._writing = asyncio.Lock()
        self._written: object = None
        self._waiting: asyncio.Task[None] | None = None
        try:
            self.folder.read_sheets()
        except (ValueError, OSError) as error:
            self.problem = str(error)

    def _stored_at(self) -> int:
        return (self.folder.path / store.FILE).stat().st_mtime_ns

    def catch_up(self) -> None:
        """Take in a newer batch, and other markers' decisions."""
        if (stored_at := self._stored_at()) != self._loaded_at:
            self.folder.open(store.load_batch(self.folder.path))
            self._loaded_at = stored_at
        self.folder.read_decisions()

    def result(self, paper: str) -> Result:
        """Return the paper that has a key."""
        for result in self.folder.current.results:
            if result.paper.key == paper:
                return result
        raise ValueError("That file is not in the batch that was last marked. Reload this page.")

    @property
    def is_written(self) -> bool:
        """Whether the outputs show every decision."""
        return self._written is self.folder.current

    async def write_now(self) -> None:
        """Bring marks.csv and the other outputs up to date."""
        async with self._writing:
            folder, self.problem = self.folder, ""
            try:
                self.catch_up()
                folder.write_table()
                current = folder.current
                if not self.is_written:
                    arguments = folder.path, current, folder.gradebook, folder.batch.site
                    self.notes = await asyncio.to_thread(write_outputs, *arguments)
                    self._written = current
            except (ValueError, OSError) as error:
                self.problem = str(error)

    def write_soon(self) -> None:
        """Write the outputs when the teacher pauses, since that takes seconds in a large class."""

        async def after_a_pause() -> None:
            await asyncio.sleep(PAUSE)
            await asyncio.shield(self.write_now())

        if self._waiting:
            self._waiting.cancel()
        self._waiting = asyncio.create_task(after_a_pause())
