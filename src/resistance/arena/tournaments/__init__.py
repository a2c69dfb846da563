"""Bots against bots: playing, spreading and counting the games."""
