"""Make the Markdown from which the website builds one chapter's page."""

from course_utils.notebook.editions import handed_out
from course_utils.site.sources import sources


def page_source(name, worked):
    made = sources({name: worked}, {name: handed_out(worked, "learner")}, libraries=set())
    return made[f"notebooks/{name}.md"].decode()
