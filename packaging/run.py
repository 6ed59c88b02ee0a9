"""Set up and run the project with nothing but Python: `python packaging/run.py --help`."""

import sys

# Nothing in this file is newer than Python 2, so that an old Python gets as far as the message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.stderr.write(
        "Blackjack needs Python 3.11 or later, and this is Python " + sys.version.split()[0] + ". "
        "Try python3, or install a newer one from https://www.python.org/downloads/\n"
    )
    sys.exit(2)

from launcher.tasks import main

sys.exit(main(sys.argv[1:]))
