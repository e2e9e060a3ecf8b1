"""A bot with a typing mistake, to show what a student is told."""

import jsno
