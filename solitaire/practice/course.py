"""Where a learner stands on each of the two paths through the lessons."""

from .contents import Lesson, lessons
from .learners import store
from .tasks import solved_tasks


def _worked_on() -> list[Lesson]:
    """The lessons in which a task was tried, the latest first."""
    lesson_of = {task: lesson for lesson in lessons() for task in lesson.tasks}
    tried = (lesson_of.get(each.what) for each in reversed(store().attempts()))
    return list({lesson.file: lesson for lesson in tried if lesson}.values())


def next_lesson(but: Lesson | None = None) -> Lesson | None:
    """On the path that was worked on last, so a card player is never sent to Python."""
    worked_on, solved = _worked_on(), solved_tasks()
    for path in (worked_on[0].path if worked_on else "cards", "cards"):
        own = [lesson for lesson in lessons() if lesson.path == path]
        # From the lesson that was worked on last, and round again.
        start = next((own.index(lesson) for lesson in worked_on if lesson.path == path), 0)
        for lesson in own[start:] + own[:start]:
            if lesson != but and lesson.tasks.keys() - solved:
                return lesson
    return None


def places() -> dict[str, str]:
    """For each lesson that was opened on the site, the step at which it was left."""
    kept = {lesson.file: store().setting(f"place {lesson.file}") for lesson in lessons()}
    return {file: value["step"] for file, value in kept.items() if "step" in value}


def keep_place(file: str, step: str) -> None:
    if store().setting(f"place {file}").get("step") != step:
        store().set(f"place {file}", {"step": step})
