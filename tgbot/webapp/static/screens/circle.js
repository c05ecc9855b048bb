// The seats round the village green, with arrows between them.

import { openSheet } from "../actions.js";
import { h } from "../dom.js";
import { layOut } from "../layout.js";
import { emblem, markOf, name, portrait, spoken } from "../parts.js";
import { isWide, state } from "../state.js";
import { t } from "../text.js";

const SMALLEST_SCENE = 36;
export const STANCES = { suspects: "👎", trusts: "👍" };
const POINT = "M7 0L-4 5V-5z";
const HEADS = { suspects: "M-4-4L4 4M-4 4L4-4", trusts: "M0 0a4 4 0 108 0 4 4 0 10-8 0" };

/** The stylesheet makes the circle's column this wide. */
export function circleWidth() {
  return isWide() ? Math.min(660, Math.round(state.width * 0.52)) : Math.min(640, state.width - 16);
}

/** What there is to say of a seat, in words. */
export function statusOf(seat) {
  const flags = ["you", "won", "dead", "away", "muted", "vacant", "speaking", "answered"];
  const flagged = { ...seat, you: seat.number === state.game.viewer.seat };
  return [
    ...flags.filter((flag) => flagged[flag]).map((flag) => t(`status.${flag}`)),
    ...seat.offices.map((office) => office.name),
    seat.roles.map((role) => role.name).join(" → "),
  ].filter(Boolean);
}

function badgeOf(seat) {
  const signs = { won: "🏆", dead: "💀", speaking: "🎤", vacant: "🪑", away: "🚶", muted: "🔇" };
  return Object.entries(signs).find(([flag]) => seat[flag])?.[1];
}

const placeAt = ({ x, y, room, side }) => ({
  "--x": `${x}px`,
  "--y": `${y}px`,
  "--room": `${room}px`,
  "data-side": side,
});

function faceOf(seat, count) {
  const role = seat.roles[seat.roles.length - 1];
  const [office] = seat.offices;
  const badge = badgeOf(seat);
  return h(
    "span.face",
    role ? emblem(role.emblem) : portrait(seat),
    h("span.number", seat.number),
    office && h("span.badge.office", office.emblem ? emblem(office.emblem) : "🪓"),
    count,
    badge ? h("span.badge.sign", badge) : seat.answered && h("span.badge.sign.tick", "✓"),
  );
}

function seatButton(seat, spot, kind, count, targets) {
  const sign = STANCES[kind];
  const mark = markOf(state.notes?.[seat.number]?.mark);
  const label = [
    spoken(seat),
    ...statusOf(seat),
    count && t(sign ? `stance.${kind}.count` : "open_votes", { n: count }),
    ...targets.map((n) => t(sign ? `stance.${kind}.seat` : "votes_for", { n })),
    mark?.name,
  ];
  return h(
    "li",
    placeAt(spot),
    h(
      "button.seat",
      {
        class: { dead: seat.dead, away: seat.away, you: seat.number === state.game.viewer.seat },
        "aria-label": label.filter(Boolean).join(t("comma")),
        "aria-haspopup": "dialog",
        onclick: () => openSheet({ seat: seat.number }),
      },
      faceOf(
        seat,
        count > 0 && h(`span.badge.${sign ? `stance.${kind}` : "votes"}`, !spot.side && sign, count),
      ),
      h("span.caption", mark && h("span.mark", mark.sign), name(seat)),
      spot.side &&
        targets.length > 0 &&
        h("span.target", { "data-kind": kind }, `${sign ? `${sign}#` : "→"}${targets}`),
    ),
  );
}

function arrow([from, to, kind], { spots, centre, face }) {
  const [start, end] = [spots[from - 1], spots[to - 1]];
  const bend = {
    x: (start.x + end.x) / 4 + centre.x / 2,
    y: (start.y + end.y) * 0.35 + centre.y * 0.3,
  };
  const edge = (spot, gap) => {
    const distance = Math.hypot(bend.x - spot.x, bend.y - spot.y) || 1;
    // An arrow that comes from below stops short of the name.
    const below = !spot.side && bend.y - spot.y > 0.7 * distance;
    const share = (face / 2 + gap + (below ? 20 : 0)) / distance;
    return { x: spot.x + (bend.x - spot.x) * share, y: spot.y + (bend.y - spot.y) * share };
  };
  const [tail, head] = [edge(start, 2), edge(end, 10)];
  const turn = (Math.atan2(head.y - bend.y, head.x - bend.x) * 180) / Math.PI;
  return h(
    "g",
    { "data-kind": kind },
    h("path.shaft", { d: `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${head.x} ${head.y}` }),
    h("path.head", {
      d: HEADS[kind] ?? POINT,
      transform: `translate(${head.x} ${head.y})rotate(${turn})`,
    }),
  );
}

const sizeOf = ({ rows, height, face }) => ({
  class: { rows },
  "--height": `${height}px`,
  "--face": `${face}px`,
});

const green = ({ centre, clearing }, dark, faint) =>
  clearing >= SMALLEST_SCENE &&
  h("img.green", {
    class: { faint },
    src: `static/${dark ? "night" : "day"}.svg`,
    alt: "",
    "--y": `${centre.y}px`,
    "--radius": `${Math.min(clearing, 120)}px`,
  });

/** For all to look at: with the costumes, and with nothing of the viewer's own. */
export function ring(seats, dark, costumes, width, tallest) {
  const layout = layOut(seats.length, width, tallest, costumes[1] ? 36 : 22);
  const place = (seat, index) =>
    h(
      "li",
      placeAt(layout.spots[index]),
      h(
        "div.seat",
        { class: { dead: seat.dead, away: seat.away } },
        faceOf(seat),
        h("span.caption", name(seat)),
        h("span.worn", costumes[seat.number]),
      ),
    );
  return h("div.circle", sizeOf(layout), green(layout, dark), h("ol", seats.map(place)));
}

/** `arrows` are `[from, to, kind, weight]`. Those of the kind `counted` add up on their target. */
export function circle(seats, arrows, dark, counted = "vote") {
  const width = circleWidth();
  const tallest = Math.min(
    Math.max(innerHeight - (isWide() ? 230 : 290), Math.min(width, 420)),
    680,
  );
  const layout = layOut(seats.length, width, tallest);
  const { height, spots } = layout;
  const tallied = arrows.filter(([, , kind]) => kind === counted);
  const countOn = (seat) =>
    tallied.reduce((sum, [, to, , weight]) => sum + (to === seat) * weight, 0);
  // More than one stance from each seat is a tangle on a phone.
  const latestOf = ({ number }) => tallied.filter(([from]) => from === number).slice(-1);
  const shown = counted in STANCES ? seats.flatMap(latestOf) : arrows;
  const targets = (seat) =>
    shown.filter(([from, , kind]) => from === seat && kind === counted).map(([, to]) => to);
  // Between two rows, a line for every player would cross out the names.
  const crowding = layout.rows ? [counted, "suspect"] : [];
  const drawn = shown.filter(([from, to, kind]) => from !== to && !crowding.includes(kind));
  return h(
    "div.circle",
    sizeOf(layout),
    green(layout, dark, drawn.length),
    h(
      "svg.arrows",
      { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
      drawn.map((each) => arrow(each, layout)),
    ),
    h(
      "ol",
      { "aria-label": t("seats") },
      seats.map((seat, index) =>
        seatButton(seat, spots[index], counted, countOn(seat.number), targets(seat.number)),
      ),
    ),
  );
}
