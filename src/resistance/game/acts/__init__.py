"""What players are asked, what they do, and what they say."""
