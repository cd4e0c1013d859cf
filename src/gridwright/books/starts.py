"""Ready plans, each of which builds as it stands."""

from pathlib import Path

FOLDER = Path(__file__).with_name("ready")


def ready_plans() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


def ready_plan(name: str) -> str:
    return (FOLDER / f"{name}.toml").read_text("utf-8")
