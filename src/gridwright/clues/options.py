"""The options of requests whose words or clues may be ours."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeVar

from gridwright.core import limits
from gridwright.core.errors import InputError, named
from gridwright.core.grades import Difficulty
from gridwright.core.grid import parse_size
from gridwright.core.options import Option
from gridwright.core.random import Random
from gridwright.core.values import Value
from gridwright.words.alphabet import language_of, spelling
from gridwright.words.lists.model import Entries, Entry

KEY_WORDS = 5
R = TypeVar("R", bound="Topical")
Audience = Literal["adults", "children"]
ClueDifficulty = Annotated[Difficulty | None, Option("Difficulty", "of our words and clues.", usual="medium")]


class TopicName(Value):
    """Topics are imported only when one is named."""

    metavar = "NAME"

    def suggestions(self) -> Mapping[str, str]:
        from gridwright.clues.topics import find_topics

        return {"": "None"} | {topic.name: topic.title for topic in sorted(find_topics(), key=lambda one: one.title)}

    def check(self, value: str, option: str) -> str:
        from gridwright.clues.topics import name_of_topic

        return name_of_topic(value)


@dataclass(frozen=True, kw_only=True)
class Addressed:
    """Children get the words and clues that a nine-year-old knows."""

    audience: Annotated[Audience, Option("Audience", "picks our words and clues.")] = "adults"


@dataclass(frozen=True, kw_only=True)
class Topical(Addressed):
    """Beside a list of one's own, a topic only says in which sense to clue it."""

    topic: Annotated[str | None, Option("Topic", "one of our themed lists, such as volcanoes.", TopicName())] = None


@dataclass(frozen=True, kw_only=True)
class Defining(Addressed):
    """The options of a request whose puzzle has clues."""

    define: Annotated[bool, Option("Supply missing clues")] = True


@dataclass(frozen=True, kw_only=True)
class OwnClues(Defining):
    """And of one whose answers are not known in advance."""

    clues: Annotated[
        Sequence[Entry], Option("Your own clues", "a word may have several.", Entries(), on_page=False)
    ] = ()


def words_of_topic(request: Any) -> list[str]:
    from gridwright.clues.topics import topic_words

    if language_of(request.lang) != "en":
        raise InputError(f"The topics are in English. For {named('lang', request.lang)}, give a list.", option="topic")
    words = topic_words(request.topic, request.audience, request.difficulty, Random(request.seed or 0))
    longest = max(parse_size(getattr(request, "size", None) or limits.ANSWER_LENGTH))
    return [word for word in words if len(spelling().word(word)) <= longest] or words


def picked(request: Any) -> list[str]:
    """From a request `with_topic`. A topic starts with its key words, which a worksheet should not lack."""
    words = [entry.answer for entry in request.entries]
    return [*words[:KEY_WORDS], *Random(request.seed or 0).shuffled(words[KEY_WORDS:])][: request.pick]


def with_topic(request: R) -> R:
    """For a request that takes `entries` and a `pick`: a topic's words and title, where it has no list."""
    asked: Any = request
    if asked.entries:
        return request
    if not asked.topic:
        raise InputError(
            f"There are no words yet: give a list, or a topic. Try {named('topic', 'animals')}.", option="entries"
        )
    from gridwright.clues.topics import USUAL_PICK, topic_named

    words, title = words_of_topic(asked), topic_named(asked.topic).title
    pick = asked.pick or min(len(words), USUAL_PICK[asked.audience])
    settled: R = replace(asked, entries=words, pick=pick, title=title if asked.title is None else asked.title)
    return settled
