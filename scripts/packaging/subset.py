"""Cuts Noto Sans CJK down to what each language needs. scripts/fonts runs it: subset.py CACHE FOLDER"""

import hashlib
import re
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

COLLECTION = "/usr/share/fonts/opentype/noto/NotoSansCJK-{}.ttc"
COPYRIGHT = Path("/usr/share/doc/fonts-noto-cjk/copyright")
WEIGHTS = ["regular", "bold"]
# For players' names: the rows of each national character set that hold its punctuation, its
# kana or jamo, and its commonest 3,755 hanzi, 2,965 kanji or 2,350 syllables.
LANGUAGES = {
    "zh": ("SC", "gb2312", [1, 3, *range(16, 56)]),
    "ja": ("JP", "euc_jp", [1, 3, 4, 5, *range(16, 48)]),
    "ko": ("KR", "euc_kr", [1, 3, 4, *range(16, 41)]),
}
# Characters that are rare in other text, and so in none of those rows, but frequent in names.
IN_NAMES = {
    "zh": "梓婷怡萱睿昊晗琪璐鑫淼瑾瑜妍茜倩娅媛琦璇钰楠曦昕晔煜炜烨皓宸泓沐芮芷薇馨雯骞闫",
    "ja": "翔颯凛凜莉惺昊晟栞遙眞澤齋齊邊邉濱廣國櫻惠實壽﨑髙茉苺絆琥珀來榮皓煌暉",
    "ko": "",
}


def east_asian(text):
    """The characters that the game takes from these fonts, as in internal/platform/fonts."""
    return {c for c in text if c >= "\u2e80" or c in " “”"}


def characters(language):
    _, encoding, rows = LANGUAGES[language]
    common = (bytes([0xA0 + row, 0xA0 + cell]).decode(encoding, "ignore") for row in rows for cell in range(1, 95))
    messages = (topic.read_text("utf-8") for topic in Path("assets/messages", language).glob("*.toml"))
    return east_asian("".join([*common, *messages, IN_NAMES[language]]))


def face(region, weight):
    fonts = TTCollection(COLLECTION.format(weight.title()), lazy=True)
    return next(font for font in fonts if font["name"].getDebugName(1) == f"Noto Sans CJK {region}")


def cut(region, weight, text, cache):
    """Returns the file in the cache that holds a subset."""
    recipe = f"{region} {weight} {Path(COLLECTION.format(weight.title())).stat().st_size} {text}"
    file = cache / (hashlib.sha256(recipe.encode() + Path(__file__).read_bytes()).hexdigest()[:16] + ".otf")
    if not file.exists():
        font = face(region, weight)
        font.recalcBBoxes = font.recalcTimestamp = False
        options = subset.Options(hinting=False, ignore_missing_unicodes=False, name_IDs=["*"])
        options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "VORG", "vhea", "vmtx"]  # The game uses none of them.
        subsetter = subset.Subsetter(options)
        subsetter.populate(text=text)
        subsetter.subset(font)
        font.save(file.with_suffix(".part"))
        file.with_suffix(".part").rename(file)
    return file


def licence(font):
    """The font's copyright line and the Open Font License, which Debian's file holds indented."""
    text = re.search(r"^License: SIL-1\.1\n((?: .*\n)+)", COPYRIGHT.read_text("utf-8"), re.MULTILINE)[1]
    owner = TTFont(font)["name"].getDebugName(0)
    return f"These fonts are subsets of Noto Sans CJK.\n{owner}\n\n" + re.sub(r"^ (\.$)?", "", text, flags=re.MULTILINE)


def main(cache, folder):
    cache.mkdir(parents=True, exist_ok=True)
    names = east_asian(Path("internal/locale/languages.go").read_text("utf-8"))
    subsets = {language: (region, characters(language) | names) for language, (region, _, _) in LANGUAGES.items()}
    with ProcessPoolExecutor() as pool:
        jobs = {
            f"{name}-{weight}.otf": pool.submit(cut, region, weight, "".join(sorted(text)), cache)
            for name, (region, text) in subsets.items()
            for weight in WEIGHTS
        }
    files = {name: job.result() for name, job in jobs.items()}
    for name, file in files.items():
        shutil.copyfile(file, folder / name)
    (folder / "LICENSE.txt").write_text(licence(files["ja-regular.otf"]), "utf-8")
    for stale in set(cache.iterdir()) - set(files.values()):
        stale.unlink()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
