"""One seat's game, judged by the chance of winning, from what that seat knew at each decision."""

from resistance.review.judging import review
from resistance.review.moments import Moment, Review, Slip, Tell

__all__ = ["Moment", "Review", "Slip", "Tell", "review"]
