"""Checks a book's PDF against a print shop's rules, with Poppler and qpdf.

Usage: shop.py BOOK.pdf WIDTHxHEIGHT LEAST_TEXT grey|color

The sizes are in points. `.ci/try-pdfs` runs it.
"""

import json
import re
import subprocess
import sys

# The inner margin in inches, for a book of up to so many pages.
SPINES = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (9999, 0.875)]
DPI = 40


def output(*command):
    """What `command` prints."""
    return subprocess.run(command, capture_output=True, check=True).stdout


def check_sizes(book, size):
    """Returns the number of pages, which is even. All have this `size`."""
    info = output("pdfinfo", "-l", "9999", book).decode()
    sizes = re.findall(r"size: +([\d.]+) x ([\d.]+)", info)
    assert {"x".join(each) for each in sizes} == {size}, set(sizes)
    assert len(sizes) % 2 == 0, f"{len(sizes)} pages"
    return len(sizes)


def check_margins(book, pages):
    """No ink is in the margins. A thick book has a wider one at its spine."""
    spine = next(inches for most, inches in SPINES if pages <= most)
    images = output("pdftoppm", "-gray", "-r", str(DPI), book)
    heads = list(re.finditer(rb"P5\n(\d+) (\d+)\n255\n", images))
    assert len(heads) == pages
    for number, head in enumerate(heads, 1):
        width, height = map(int, head.groups())
        pixels = images[head.end():head.end() + width * height]
        rows = [pixels[y * width:][:width] for y in range(height)]
        left = min(width - len(row.lstrip(b"\xff")) for row in rows) / DPI
        right = min(width - len(row.rstrip(b"\xff")) for row in rows) / DPI
        top = (len(pixels) - len(pixels.lstrip(b"\xff"))) // width / DPI
        bottom = (len(pixels) - len(pixels.rstrip(b"\xff"))) // width / DPI
        inner, outer = (left, right) if number % 2 else (right, left)
        assert inner >= max(spine, 0.5), (number, inner, outer)
        assert min(outer, top, bottom) >= 0.5, (number, outer, top, bottom)


def check_ink(book, least_text, is_grey):
    """Text and lines are large enough, and colours are as asked."""
    plain = output("qpdf", "--qdf", book, "-").decode("latin-1")
    scale, texts, lines = 1, [], []
    for found in re.finditer(r"^(?:/F\d+ )?([\d.]+) .*?(cm|Tf|w)$|^Q$",
                             plain, re.M):
        if found[2] in (None, "cm"):
            scale = float(found[1] or 1)
        else:
            (texts if found[2] == "Tf" else lines).append(
                float(found[1]) * scale)
    assert min(texts) >= least_text, f"text of {min(texts)} pt"
    assert min(lines) >= 0.75, f"a line of {min(lines)} pt"
    assert is_grey != bool(re.search(r"^[\d. ]+ (rg|RG)$", plain, re.M))


def check_bookmarks(book):
    """Each bookmark leads to a page that has its title."""
    texts = output("pdftotext", "-layout", book, "-").decode().split("\f")
    marks = json.loads(output("qpdf", "--json", "--json-key=outlines", book))
    marks = marks["outlines"]
    assert marks[0]["title"] == "Contents" and marks[1]["kids"]
    for mark in marks + [kid for mark in marks for kid in mark["kids"]]:
        text = texts[mark["destpageposfrom1"] - 1]
        words = re.findall(r"\w+", mark["title"])
        assert all(word in text for word in words), mark["title"]


if __name__ == "__main__":
    _, path, paper, least, ink = sys.argv
    count = check_sizes(path, paper)
    check_margins(path, count)
    check_ink(path, float(least), ink == "grey")
    check_bookmarks(path)
    print(f"{count} pages of {paper} pt follow the rules.")
