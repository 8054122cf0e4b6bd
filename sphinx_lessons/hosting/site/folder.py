"""Put a built site in its folder. A rebuild replaces the earlier site and nothing else."""

import json
import shutil
from pathlib import Path

from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.site.offline import NOT_FOUND

RECORD = "site-contents.json"
RECORD_VERSION = 1


def built_names(target: Path) -> set[str]:
    """The files and folders at the top of `target` that belong to a built site."""
    if target.exists() and not target.is_dir():
        raise InputError(f"{target} is a file. The site needs a folder.")
    try:
        record = json.loads((target / RECORD).read_bytes())
        return set(record["names"]) if record["version"] == RECORD_VERSION else set()
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        return set()


def check_free(target: Path) -> set[str]:
    """Refuse a folder that is in other use. Return the names that an earlier site has there."""
    if earlier := built_names(target):
        return earlier
    if any(not path.name.startswith(".") for path in target.glob("*")):
        raise InputError(
            f"{target} has other files in it. Choose a new or empty folder for the site, "
            "or one that holds an earlier build."
        )
    return set()


def install(site: Path, target: Path) -> None:
    earlier = check_free(target)
    target.mkdir(parents=True, exist_ok=True)
    in_use = {path.name for path in target.iterdir()} - earlier
    # The teacher's own settings for git, or own page for a wrong address, stay in place of ours.
    theirs = {name for name in in_use if name.startswith(".") or name == NOT_FOUND}
    names = sorted({path.name for path in site.iterdir()} - theirs)
    for name in names:
        if name in in_use:
            raise InputError(f"The site needs the name {name}, so move {target / name} elsewhere.")
    for path in target.iterdir():
        if path.name in earlier:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    (target / RECORD).write_text(json.dumps({"version": RECORD_VERSION, "names": names}))
    for name in names:
        copy = shutil.copytree if (site / name).is_dir() else shutil.copy2
        copy(site / name, target / name)
