"""Games that are ready to play, by subject. In none of them does a clue have two right answers.

>>> LESSONS["capitals-europe"].variety().call(1)
'Albania'
"""

from engine.bingo.lessons import geography, languages, picture_sets, reading, sums
from engine.bingo.lessons.lesson import Lesson

SUBJECTS: dict[str, tuple[Lesson, ...]] = {
    "Pictures": picture_sets.LESSONS,
    "Reading": reading.LESSONS,
    "Maths": sums.LESSONS,
    "Languages": languages.LESSONS,
    "Geography": geography.LESSONS,
}
LESSONS = {lesson.key: lesson for lessons in SUBJECTS.values() for lesson in lessons}
