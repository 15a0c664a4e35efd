"""What the core raises. Every message is fit to show to a card player."""


class ScoreError(ValueError):
    """Something that cannot be entered, set up or read."""


class HookError(ScoreError):
    """The dealer's bid would bring the bids to the number of tricks."""


class ReadError(ScoreError):
    """A stored game, backup, link or spreadsheet that cannot be read."""


class NewerFormatError(ReadError):
    """Data written by a later release, which this one must leave alone."""
