"""The pages of `/settings`."""

from collections.abc import Callable, Collection
from functools import partial

from markupsafe import Markup

from game.model.house_rules import CHOICES, PRESETS, HouseRules
from game.round.deck import Moon
from game.rules.rulebook import CARDS, ROLES
from tgbot.chat.core.pages.buttons import Action, Page, press, ticked
from tgbot.chat.core.pages.paging import folded, paginate
from tgbot.chat.settings.pages import lineup_editor, time_settings
from tgbot.chat.settings.pages.choices import Menu, fitted
from tgbot.language.catalog import catalog
from tgbot.language.language import Language, lines, paragraphs
from tgbot.session.core.preferences import changes_from, nearest_preset
from tgbot.wording import explain
from tgbot.wording.sections import SECTIONS

_MOST_UNFOLDED = 4


def rules_summary(lang: Language, rules: HouseRules, lineup: Collection[str]) -> Markup:
    """How the rules differ from the default. A long list is folded under its preset's name."""
    departures = explain.departures(lang, rules, lineup)
    if len(departures) <= _MOST_UNFOLDED:
        return lines(*departures)
    preset = nearest_preset(rules)
    changes = changes_from(preset, rules)
    key = "lobby.rules" if changes else "lobby.preset"
    return lines(*folded(lang(key, changes, preset=lang(f"preset.{preset}")), departures))


class SettingsMenu(Menu):
    @property
    def pages(self) -> dict[str, Callable[[], Page]]:
        return {
            "main": self._main,
            "left_out": self._left_out,
            "dark_moons": self._dark_moons,
            "talk": self._talk,
            "languages": self._languages,
            **{name: partial(self._section, name) for name in SECTIONS},
            **{rule: partial(self._rule, rule) for rule in CHOICES},
            **lineup_editor.pages(self),
            **time_settings.pages(self),
        }

    def _main(self) -> Page:
        rules = self.preferences.rules

        def summary(lang: Language) -> Markup:
            return rules_summary(lang, rules, ROLES) or lang("menu.all_default")

        presets = [
            self.choice(f"preset.{name}", preset == rules, "preset", name)
            for name, preset in PRESETS.items()
        ]
        pages = [self.go(page) for page in ("lineup", *SECTIONS, "time", "talk", "languages")]
        text = paginate(self.title("menu.main"), self.langs.each(summary))[0]
        return Page(text, [presets, *fitted(pages), *self.switches("main")])

    def _section(self, name: str) -> Page:
        def current(lang: Language) -> Markup:
            rules = self.preferences.rules
            return lines(*(explain.setting(lang, rules, rule) for rule in SECTIONS[name]))

        buttons = [self.go(rule, f"house.{rule}") for rule in SECTIONS[name]]
        if name == "moons":
            buttons += [self.go("left_out"), self.go("dark_moons")]
        text = paragraphs(self.title(f"menu.{name}"), self.langs.each(current))
        return Page(text, fitted(buttons) + self.back())

    def _rule(self, rule: str) -> Page:
        rules = self.preferences.rules

        def about(lang: Language) -> Markup:
            term = f"house.{rule}"
            return lines(explain.title(lang, term), explain.explanation(lang, term, rules))

        now = rules.value(rule)
        buttons = [
            [self.choice(explain.value_key(rule, value), value == now, "rule", rule, value)]
            for value in CHOICES[rule]
        ]
        section = next(name for name, members in SECTIONS.items() if rule in members)
        return Page(self.langs.each(about), buttons + self.back(section))

    def _left_out(self) -> Page:
        out = self.preferences.rules.left_out
        buttons = [self.toggle(f"card.{card}", card not in out, "card", card) for card in CARDS]
        text = paragraphs(self.title("menu.left_out"), self.langs("menu.left_out.about"))
        return Page(text, fitted(buttons) + self.back("moons"))

    def _dark_moons(self) -> Page:
        in_force = self.preferences.rules.dark_moons
        buttons = [
            [self.toggle(f"card.{card.id}", card.id in in_force, "dark", card.id)]
            for card in CARDS.values()
            if card.moon == Moon.DARK
        ]
        text = paragraphs(self.title("menu.dark_moons"), self.langs("menu.dark_moons.about"))
        return Page(text, buttons + self.back("moons"))

    def _talk(self) -> Page:
        text = paragraphs(self.title("menu.talk"), self.langs("menu.talk.about"))
        return Page(text, self.switches("talk") + self.back())

    def _languages(self) -> Page:
        chosen = self.preferences.languages
        buttons = [
            [
                press(
                    ticked(lang.label("language"), code in chosen),
                    *(Action.SET, "language", code, int(code not in chosen)),
                )
            ]
            for code, lang in catalog().by_code.items()
        ]
        buttons.append([self.choice("menu.languages.auto", not chosen, "language", "auto", 1)])
        text = paragraphs(self.title("menu.languages"), self.langs("menu.languages.about"))
        return Page(text, buttons + self.back())
