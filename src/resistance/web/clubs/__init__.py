"""The ways in to a club, which its pages and its API share."""
