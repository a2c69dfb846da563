"""What bots say. Who speaks and when is in `cues`, and what they say is in `lines` and
`planning`, with its `grounds`.

Both go by the public board, reasoning as if the speaker were loyal, so a spy's talk is exactly a
loyal player's. Only `secrets` looks at a role.
"""
