"""What the package raises: the command line's messages, with keywords for flags."""


class InputError(ValueError):
    """A file, a value or a keyword is wrong; the command line's exit status 2."""


class NoAnswerError(ValueError):
    """No answer meets the constraints; the command line's exit status 1."""
