"""Cut the font that Chinese figures use from Noto Sans CJK, as in Debian's fonts-noto-cjk."""

import argparse
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

from .lessons import ROOT

FAMILY = "Tutorial Metrics Sans SC"  # a changed font gets a name of its own
FOLDER = ROOT / "tutorial_metrics" / "course" / "fonts"


def characters() -> str:
    """Hanzi and full-width punctuation of GB2312, and ASCII. Both levels are needed: 阈 and 熵 are in the second."""
    pairs = (bytes([row, cell]) for row in (0xA1, 0xA3, *range(0xB0, 0xF8)) for cell in range(0xA1, 0xFF))
    return "".join(pair.decode("gb2312", "ignore") for pair in pairs) + bytes(range(32, 127)).decode() + "−·—"


def cut(source: Path, weight: str) -> None:
    collection = TTCollection(source / f"NotoSansCJK-{weight}.ttc", recalcTimestamp=False)
    font = next(font for font in collection if font["name"].getDebugName(1) == "Noto Sans CJK SC")
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=[0, 1, 2, 3, 4, 6, 13, 14]))
    cutter.populate(text=characters())
    cutter.subset(font)
    postscript = f"{FAMILY.replace(' ', '')}-{weight}"
    for record in font["name"].names:
        record.string = {1: FAMILY, 3: postscript, 4: f"{FAMILY} {weight}", 6: postscript}.get(
            record.nameID, record.string
        )
    font["OS/2"].sTypoLineGap = 250  # matplotlib spaces lines by this, and at 0 the characters touch
    outlines = font["CFF "].cff
    outlines.fontNames = [postscript]
    outlines[0].FamilyName, outlines[0].FullName = FAMILY, f"{FAMILY} {weight}"
    font.save(FOLDER / f"{postscript}.otf")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where NotoSansCJK-Regular.ttc and NotoSansCJK-Bold.ttc are")
    folder = parser.parse_args().folder
    for weight in ("Regular", "Bold"):
        cut(folder, weight)


if __name__ == "__main__":
    main()
