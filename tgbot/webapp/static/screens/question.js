// A form for any question or plan. It knows no verb and no role: the server says what is asked.

import { answer, draftKey, openSheet, setDraft } from "../actions.js";
import { h } from "../dom.js";
import { iconButton, name, portrait, spoken, who } from "../parts.js";
import { seatAt, state } from "../state.js";
import { rich, t } from "../text.js";

/** One tap answers it, because the answer can be changed or there is no other. */
export function isInstant({ most, ordered, final, warning, options, pass }) {
  return most === 1 && !ordered && !warning && (!final || (options.length === 1 && !pass));
}

/** A seat that has died, or been barred, since it was ticked drops out. */
const stillOpen = (question, picks) =>
  picks?.filter((pick) => question.options.some(({ value }) => value === pick));

const draftOf = (question) =>
  stillOpen(question, state.drafts[draftKey(question)] ?? question.ticks);

/** What is ticked on the screen. An empty list stands for a pass. */
function picksOf(question) {
  const kept = question.answer ?? question.usual;
  const open = stillOpen(question, kept);
  return draftOf(question) ?? (open?.length || !kept?.length ? open : undefined);
}

function isUnsaved(question) {
  const draft = draftOf(question);
  return question.plan && draft && String(draft) !== String(question.answer ?? []);
}

function send(question, picks) {
  if (question.warning && picks.length) openSheet({ confirm: { question, picks } });
  else answer(question, picks);
}

function tap(question, option) {
  const lone = question.warning && question.options.length === 1 && !option.seat;
  if (isInstant(question) || lone) return send(question, [option.value]);
  const picks = picksOf(question) ?? [];
  const others = picks.filter((pick) => pick !== option.value);
  // A tick too many replaces the oldest, as in the chat.
  setDraft(
    question,
    picks.includes(option.value) ? others : [...others, option.value].slice(-question.most),
  );
}

function optionButton(question, option, picks) {
  const rank = picks?.indexOf(option.value) + 1 || 0;
  const onclick = () => tap(question, option);
  const props = { key: option.value, "aria-pressed": rank > 0, onclick };
  if (!option.seat) {
    return h("button.word", { ...props, class: { danger: question.warning } }, option.label);
  }
  const seat = seatAt(option.seat);
  const ranked = question.ordered && rank > 0;
  const mates = question.team.filter(({ picks }) => picks.includes(option.value));
  const label = ranked ? t("ranked", { who: spoken(seat), n: rank }) : spoken(seat);
  return h(
    "button.pick",
    { ...props, "aria-label": label },
    h(
      "span.face",
      portrait(seat),
      h("span.number", seat.number),
      rank > 0 && h("span.badge.sign.tick", ranked ? rank : "✓"),
      mates.length > 0 && h("span.badge.votes", mates.length),
    ),
    name(seat),
  );
}

function ranking(question, picks) {
  const raise = (index) => {
    const moved = [...picks];
    moved.splice(index - 1, 2, picks[index], picks[index - 1]);
    setDraft(question, moved);
  };
  return h(
    "ol.ranking",
    picks.map((pick, index) => {
      const option = question.options.find(({ value }) => value === pick);
      const about = { who: option.seat ? spoken(seatAt(pick)) : option.label };
      return h(
        "li",
        option.seat ? who(pick) : h("span.who", option.label),
        iconButton("up", t("raise", about), () => index && raise(index), {
          "aria-disabled": !index,
        }),
        iconButton("close", t("remove", about), () => tap(question, option)),
      );
    }),
  );
}

function controls(question) {
  const draft = draftOf(question);
  const picks = picksOf(question);
  const { least, most, options, pass, plan, answer: kept } = question;
  const passes = picks?.length === 0 && (question.final || !draft);
  const complete = passes ? Boolean(pass) : picks?.length >= least && picks.length <= most;
  const buttons = (wanted) =>
    options.filter(wanted).map((each) => optionButton(question, each, picks));
  const onPass = () => (question.final ? setDraft(question, []) : send(question, []));
  const lone = question.warning && options.length === 1 && !options[0].seat;
  return [
    h(
      "div.picks",
      { class: { many: options.length > 16 } },
      buttons((option) => option.seat),
    ),
    question.ordered && h("p.muted", t("ordering")),
    question.ordered && picks?.length > 0 && ranking(question, picks),
    h(
      "div.actions",
      buttons((option) => !option.seat),
      pass && h("button.word", { "aria-pressed": passes, onclick: onPass }, pass),
      plan &&
        h(
          "button.word",
          { "aria-disabled": !kept, onclick: () => kept && answer(question, null) },
          t("take_back"),
        ),
      !isInstant(question) &&
        !lone &&
        h(
          "button.primary",
          { "aria-disabled": !complete, onclick: () => complete && send(question, picks) },
          t(plan ? "save" : "confirm"),
        ),
    ),
  ];
}

function body(question) {
  return [
    question.team.map(({ text }) => h("p.muted", rich(text))),
    question.closed ? h("p.muted", rich(question.closed)) : controls(question),
  ].map((part) => h("div", part));
}

export function questionForm(question) {
  const key = draftKey(question);
  // The same question in another phase is another question. An offer outlasts its phase.
  const identity = question.title ? key : `${key} ${question.phase}`;
  const props = { key: identity, "data-verb": question.verb };
  // Its line is kept free, so that an answer moves nothing below it.
  const unsaved = isUnsaved(question);
  const given = h(
    "span.given",
    { class: { due: question.due || unsaved } },
    unsaved ? t("unsaved") : question.given && rich(question.given),
  );
  if (question.title) {
    return h(
      question.plan ? "details.question" : "details.card.question",
      props,
      h("summary", h("span", h("b", rich(question.title)), given)),
      question.text && question.text !== question.title && h("p", rich(question.text)),
      body(question),
    );
  }
  return h(
    "section.card.question",
    { ...props, "aria-labelledby": key.replace(" ", "-") },
    h("h3", { id: key.replace(" ", "-") }, rich(question.text)),
    given,
    body(question),
  );
}

export function confirmSheet({ question, picks }) {
  const go = () => {
    openSheet(null);
    answer(question, picks, true);
  };
  const seats = question.options.filter(({ seat }) => picks.includes(seat));
  return {
    title: t("sure"),
    content: [
      h("p", rich(question.warning)),
      h(
        "p",
        seats.map(({ seat }) => who(seat)),
      ),
      h(
        "div.actions",
        h("button.word", { onclick: () => openSheet(null) }, t("cancel")),
        h("button.primary.danger", { onclick: go }, t("do_it")),
      ),
    ],
  };
}
