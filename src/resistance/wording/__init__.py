"""Events and errors, which are codes with parameters, put into Czech or English."""

from resistance.wording.language import LANGUAGES, N_, Words, best_language, words_for

__all__ = ["LANGUAGES", "N_", "Words", "best_language", "words_for"]
