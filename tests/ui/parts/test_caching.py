import htpy as h

from ui.widgets.caching import cached_html


def test_a_piece_is_drawn_once_and_its_text_is_escaped_once():
    drawn = []

    @cached_html
    def label(text):
        drawn.append(text)
        return [text, h.b[text]]

    assert str(h.p[label("<i>"), label("<i>")]) == "<p>" + "&lt;i&gt;<b>&lt;i&gt;</b>" * 2 + "</p>"
    assert drawn == ["<i>"]


def test_a_number_and_an_equal_flag_are_kept_apart():
    field = cached_html(lambda kind, value: h.input(type=kind, value=value))
    assert field("text", 1) == '<input type="text" value="1">'
    assert field("text", True) == '<input type="text" value>'
