"""Web pages, without their navigation."""

import re
from itertools import accumulate, islice

from selectolax.lexbor import LexborHTMLParser, LexborNode

from sheets.constants import limits
from sheets.text.document import Document
from sheets.text.formats.plain import decode
from sheets.text.sources import Upload
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg

_NOT_STORY = (
    "script, style, noscript, template, svg, iframe, button, select, textarea, dialog, rt, rp, del,"
    "s, nav, aside, footer, figcaption, [hidden], [aria-hidden=true], [style*='display:none'],"
    "[style*='display: none'], [role=navigation], [role=banner], [role=contentinfo], [role=search],"
    "[role=complementary], [role^=doc-note], [role$=note], [role$=notes], [role=doc-toc], .pagenum,"
    ".pageno, .caption, .footnote, .footnotes, .fnanchor, .toc, #toc, .sr-only, .skip-link, .nav,"
    "#nav, .navbar, .menu, #menu, .breadcrumbs, .sidebar, #sidebar, #footer, .footer, #comments,"
    ".comments, .mw-editsection, sup.reference, sup > a[href*='#'], a[href*='#'] > sup"
)
_EPUB_NOT_STORY = re.compile(r"note|pagebreak|toc|titlepage|imprint|colophon|copyright|cover")
_BLOCK = re.compile(
    "p|div|[uod]l|li|d[td]|table|t[rdh]|blockquote|section|article|header|main|hr|center|address"
)
# Every tag but those that need no closing.
_NESTING_TAG = re.compile(
    r"<(/?)(?!(?:[bh]r|img|input|meta|link|wbr|p|li|d[td]|t[rdh]|option)\b)[a-z]", re.I
)
_EMPTY_PARAGRAPH = "\0"  # exported pages set off a title or a stanza with one
_ARTICLES = 50  # measured at most, since nested ones are each measured whole
_HEADINGS = frozenset(f"h{level}" for level in range(1, 7))


def read(upload: Upload) -> Document:
    markup = decode(upload)
    page = parse(markup)
    title = page.css_first("title")
    author = page.css_first("meta[name=author i], meta[name='dc.creator' i]")
    return Document(
        lines_of(page, whole="START OF TH" in markup),  # Project Gutenberg's marks lie outside main
        title.text() if title else "",
        (author.attributes.get("content") or "") if author else "",
    )


def parse(markup: str) -> LexborHTMLParser:
    depths = accumulate(-1 if closes else 1 for closes in _NESTING_TAG.findall(markup))
    if max(depths, default=0) > limits.NESTING:
        raise SheetsError(
            msg("The page nests its elements over the limit of %(most)s deep", most=limits.NESTING),
            msg("copy its words into a text file"),
        )
    return LexborHTMLParser(markup)


def lines_of(page: LexborHTMLParser, whole: bool = True) -> str:
    """The text of the whole body, or else of the part that the page marks as its content."""
    if page.body is None:
        return ""
    skipped = {node.mem_id for node in page.css(_NOT_STORY)}
    root = page.body
    if not whole:
        root = page.css_first("main, [role=main]") or root
        articles = [(len(node.text()), node) for node in root.css("article")[:_ARTICLES]]
        size, article = max(articles, key=lambda each: each[0], default=(0, root))
        root = article if 3 * size > 2 * sum(size for size, _ in articles) else root
        if root.tag == "body":
            skipped |= {header.mem_id for header in root.css("header") if header.css_first("a")}
    text = re.sub(r"\n\s*\n", "\n\n", _walk(root, skipped - {root.mem_id}))
    return text.replace(_EMPTY_PARAGRAPH, "")


def _walk(root: LexborNode, skipped: set[int], in_heading: bool = False) -> str:
    parts = []
    waiting: list[LexborNode | str] = [root]  # not recursion: pages can nest deeply
    while waiting:
        node = waiting.pop()
        if isinstance(node, str):
            parts.append(node)
        elif node.is_text_node:
            parts.append(re.sub(r"[ \t\r\n]+", " ", node.text_content or ""))
        elif not node.is_element_node or node.mem_id in skipped or _is_epub_extra(node):
            continue
        elif node.tag == "p" and _is_empty(node):
            parts.append(f"\n\n{_EMPTY_PARAGRAPH}\n\n")
        elif node.tag == "pre":
            parts.append(f"\n\n{node.text()}\n\n")
        elif node.tag in _HEADINGS and not in_heading:
            parts.append(f"\n\n# {' '.join(_walk(node, skipped, in_heading=True).split())}\n\n")
        elif node.tag == "br":
            parts.append("\n")
        else:
            edge = "\n\n" if _BLOCK.fullmatch(node.tag or "") else ""
            parts.append(edge)
            waiting += [edge, *reversed(list(node.iter(include_text=True)))]
    return "".join(parts)


def _is_empty(paragraph: LexborNode) -> bool:
    return all(
        not (node.text_content or "").strip() if node.is_text_node else node.tag in ("span", "br")
        for node in islice(paragraph.traverse(include_text=True), 1, None)
    )


def _is_epub_extra(node: LexborNode) -> bool:
    return bool(_EPUB_NOT_STORY.search(node.attributes.get("epub:type") or ""))
