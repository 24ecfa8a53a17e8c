"""How a script plays any game by the page's public hooks alone. Tests and benchmarks share it."""

NEXT_CONTROL = """step => {
    if (document.querySelector("[data-outcome], [data-crash]")) return document.body;
    const enabled = selector => [...document.querySelectorAll(`main ${selector}:enabled`)];
    const pick = controls => controls[step % controls.length];
    return enabled('[data-move="draw until bingo"]')[0]
        ?? enabled("[data-move]")[0]
        ?? enabled('[data-action="continue"]')[0]
        ?? pick(enabled('[data-action="select"]:not([aria-pressed="true"])'));
}"""
"""JavaScript that gives the control to press now: the body once the game is over, or nothing yet."""
