"""CodeMirror, kept in step with the drawing's `Code`. ui/workshop/editor.css has its colours."""

import re
from collections.abc import Callable
from typing import Any

from js import Function, document
from pyodide.ffi import create_proxy

from ui.app.routes import WORKSHOP
from ui.app.screen import Code
from ui.browser.bridge import options, plain
from ui.browser.bundles import read_table

_MS_TO_LEAVE = 60_000
_AFTER_VIEW = re.compile(r"\bview\.(\w*)$", re.ASCII)


class CodeEditor:
    """`edit` is handed the whole text after each change that the person makes."""

    def __init__(self, edit: Callable[[str], None]) -> None:
        # From the zip, so that it is checked, retried and kept offline as all code is.
        self._parts = Function.new(read_table(WORKSHOP, "editor.js").decode() + ";return codeMirror")()
        self._edit, self._extensions = edit, plain(self._put_together())
        self._view: Any = None
        self._shown = Code("", "", {})

    def follow(self, code: Code | None) -> None:
        """Show the text, and mark its wrong line."""
        if self._view and not (code and code.key == self._shown.key and self._view.dom.isConnected):
            self._view.destroy()
            self._view = None
        if not code:
            return
        before, self._shown = self._shown, code
        if not self._view:
            parent = document.getElementById("code")
            self._view = self._parts.EditorView.new(options(doc=code.text, extensions=self._extensions, parent=parent))
            before = Code(code.key, code.text, {})
        if code.text != before.text:
            self._view.dispatch(options(changes={"from": 0, "to": self._view.state.doc.length, "insert": code.text}))
        if (code.wrong_line, code.complaint) != (before.wrong_line, before.complaint):
            self._mark(code.wrong_line, code.complaint)

    def _mark(self, number: int, complaint: str) -> None:
        view, marks = self._view, []
        if 1 <= number <= view.state.doc.lines:
            line = view.state.doc.line(number)
            start = line.to - len(line.text.lstrip().encode("utf-16-le", "replace")) // 2
            marks.append({"from": start, "to": line.to, "severity": "error", "message": complaint})
            view.dispatch(options(selection={"anchor": start}, scrollIntoView=True))
        view.dispatch(self._parts.setDiagnostics(view.state, plain(marks)))

    def _updated(self, update: Any) -> None:
        if update.docChanged and (text := update.state.doc.toString()) != self._shown.text:
            self._shown = self._shown._replace(text=text)
            self._edit(text)

    def _complete(self, context: Any) -> Any:
        line = context.state.doc.lineAt(context.pos)
        if not (typed := _AFTER_VIEW.search(context.state.sliceDoc(getattr(line, "from"), context.pos))):
            return None
        choices = [{"label": name, "info": about} for name, about in self._shown.completions.items()]
        return plain({"from": context.pos - len(typed[1]), "options": choices})

    def _put_together(self) -> list[Any]:
        parts = self._parts
        runs = {"key": "Mod-Enter", "run": create_proxy(lambda *_: True)}  # That is the screen's shortcut.
        keys = [runs, {"key": "Tab", "run": parts.acceptCompletion}, parts.indentWithTab]
        # Tab passes through until the person types or clicks, and again after Esc, even one that closes a list.
        lets_tab_leave = create_proxy(lambda *_: self._view.setTabFocusMode(_MS_TO_LEAVE))
        lets_tab_indent = create_proxy(lambda *_: self._view.setTabFocusMode(False))
        return [
            parts.Prec.highest(parts.keymap.of(plain([{"key": "Escape", "run": lets_tab_leave}]))),
            parts.EditorView.domEventObservers(options(focus=lets_tab_leave, click=lets_tab_indent)),
            parts.keymap.of(plain([*keys, *parts.closeBracketsKeymap, *parts.defaultKeymap, *parts.historyKeymap])),
            parts.python(),
            parts.pythonLanguage.data.of(options(autocomplete=create_proxy(self._complete))),
            parts.autocompletion(options(icons=False)),
            parts.indentUnit.of("    "),
            parts.syntaxHighlighting(parts.classHighlighter),
            *(make() for make in (parts.lineNumbers, parts.highlightActiveLineGutter, parts.highlightSpecialChars)),
            *(make() for make in (parts.history, parts.indentOnInput, parts.bracketMatching, parts.closeBrackets)),
            parts.EditorView.lineWrapping,
            parts.EditorView.contentAttributes.of(plain({"aria-label": "Your bot's code", "tabindex": "0"})),
            parts.EditorView.updateListener.of(create_proxy(self._updated)),
        ]
