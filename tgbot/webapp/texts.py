"""The texts that the page fills in by itself: the catalog's `app.*` family."""

from tgbot.language.catalog import catalog
from tgbot.language.language import Language, plain

_FAMILY = "app."


def for_page(lang: Language) -> dict[str, object]:
    keys = sorted(key for key in catalog().keys if key.startswith(_FAMILY))
    texts = {key.removeprefix(_FAMILY): plain(lang.template(key)) for key in keys}
    return {"language": lang.code.replace("_", "-"), "texts": texts}
