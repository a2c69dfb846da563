"""Events and errors, which are codes with parameters, put into a reader's language."""

from resistance.wording.facts import LANGUAGES
from resistance.wording.language import N_, Words, best_language, words_for

__all__ = ["LANGUAGES", "N_", "Words", "best_language", "words_for"]
