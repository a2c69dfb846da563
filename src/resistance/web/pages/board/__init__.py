"""The round table and the history, which several pages share."""
