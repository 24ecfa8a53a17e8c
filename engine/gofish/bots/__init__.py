"""The Go Fish bots that think. Each sees a view and nothing else.

`levels` has the bots themselves. The expert builds on the rest: `memory` keeps what the asks have
shown, `odds` turns that into chances, `prospects` measures each ask, and `weights`, which are
learned, say what each measure is worth.
"""
