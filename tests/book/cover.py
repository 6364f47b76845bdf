"""Checks a cover's PDF against KDP's measures, with Poppler.

Usage: cover.py COVER.pdf WIDTHxHEIGHT PAGES

The size is that of the book's pages, in points. The stock is white paper.
`.ci/try-pdfs` runs it.
"""

import re
import sys

from shop import output

INCH = 72
BLEED = 0.125 * INCH


def words(cover):
    """The size of the sheet, and the box and the text of each word on it."""
    page = output("pdftotext", "-bbox", cover, "-").decode()
    sheets = re.findall(r'<page width="(.*?)" height="(.*?)"', page)
    assert len(sheets) == 1, f"{len(sheets)} pages"
    found = re.findall(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" '
                       r'yMax="(.*?)">(.*?)<', page)
    boxes = [([float(side) for side in box], text) for *box, text in found]
    return [float(side) for side in sheets[0]], boxes


def is_within(box, left, top, right, bottom):
    """Whether `box` lies wholly inside these four sides."""
    return (left <= box[0] and top <= box[1]
            and box[2] <= right and box[3] <= bottom)


def check(cover, width, height, pages):
    """Each word is in the safe part of the back, the spine or the front."""
    spine = 0.002252 * INCH * pages
    sheet, boxes = words(cover)
    assert abs(sheet[0] - 2 * (width + BLEED) - spine) < 0.01, sheet
    assert abs(sheet[1] - height - 2 * BLEED) < 0.01, sheet
    fold, safe, clear = BLEED + width, 0.25 * INCH, 0.0625 * INCH
    top, bottom = BLEED + safe, BLEED + height - safe
    on_spine = 0
    for box, text in boxes:
        if is_within(box, fold + clear, top, fold + spine - clear, bottom):
            on_spine += 1
        elif is_within(box, BLEED + safe, top, fold - safe, bottom):
            assert (box[2] <= fold - safe - 2 * INCH
                    or box[3] <= bottom - 1.2 * INCH), f"{text}: barcode"
        else:
            left, right = fold + spine + safe, fold + spine + width - safe
            assert is_within(box, left, top, right, bottom), (text, box)
    assert bool(on_spine) == (pages >= 80), f"{on_spine} words on the spine"


if __name__ == "__main__":
    _, path, paper, count = sys.argv
    check(path, *map(float, paper.split("x")), int(count))
    print(f"The cover suits {count} pages of {paper} pt.")
