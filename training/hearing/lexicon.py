"""The words that a reader knows: those of its examples, and the language's commonest."""

import math
import re
from collections import Counter

import numpy as np
import wordfreq

from resistance.hearing.words import folded, key
from training.hearing import teacher
from training.hearing.examples import SLOT

COMMONEST = 11_000
_EVERYDAY = 5  # uses in the examples, from which a word is not taken for a name


class Lexicon:
    """The examples' own words come first, `own` of them. Row 0 stands for any unknown word."""

    def __init__(self, code, texts, commonest=COMMONEST):
        typed = (re.findall(r"[\w']+|\S", SLOT.sub(" ", text).lower()) for text in texts)
        used = Counter(word for words in typed for word in words)
        self._spellings, self._uses, self._shares = {"": ""}, Counter(), Counter()
        for spelling, count in used.most_common():
            self._uses[self._add(spelling)] += count
        self.own = len(self._spellings)
        for spelling in wordfreq.top_n_list(code, commonest)[:commonest]:
            self._shares[self._add(spelling)] += wordfreq.word_frequency(spelling, code)
        self.words = list(self._spellings)
        self.rows = {word: row for row, word in enumerate(self.words)}
        self.meanings = teacher.meanings(list(self._spellings.values()))

    def _add(self, spelling):
        if len(words := folded(spelling)) != 1:
            return ""
        self._spellings.setdefault(words[0], spelling)
        return words[0]

    def stored(self, vectors):
        """With a vector for each word, in the order of their keys. The words are not kept."""
        keys, order = np.unique([key(word) for word in self.words[1:]], return_index=True)
        words, total = [self.words[row + 1] for row in order], self._uses.total()
        shares = [(self._uses[word] / total + self._shares[word]) / 2 for word in words]
        return vectors[order + 1], {
            "keys": keys.astype(np.uint32),
            "rarity": np.array([round(-math.log(each + 1e-6)) for each in shares], np.uint8),
            "everyday": np.array([self._uses[word] >= _EVERYDAY for word in words]),
        }
