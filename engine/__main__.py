"""`python -m engine` is the `parlor` command."""

from engine.cli import main

raise SystemExit(main())
