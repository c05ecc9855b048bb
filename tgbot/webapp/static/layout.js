// Where the seats stand, in pixels: clockwise from the top, and never overlapping.

const FACES = [76, 68, 60, 52, 46, 40];
const NAME_HEIGHT = 22;
const WIDEST_NAME = 130;
const SAMPLES = 360;

/**
 * An oval with each name under its face: the largest faces that keep it within `tallest`, or else
 * the smallest, however tall. A table too large for either sits in two bowed rows.
 */
export function layOut(count, width, tallest, caption = NAME_HEIGHT) {
  const faces = FACES.filter((size) => size <= width / 5);
  const tries = [...faces.map((face) => [face, tallest]), [faces[faces.length - 1], 1.5 * width]];
  for (const [face, limit] of tries) {
    const cell = { width: Math.max(face + 18, 62), height: face + caption + 4 };
    const across = (width - cell.width) / 2 - 4;
    const most = (limit - cell.height - 10) / 2;
    for (let down = Math.min(across, most); down <= Math.min(most, 1.6 * across); down += 8) {
      const spots = oval(count, across, down, cell);
      if (spots.every((spot, i) => count < 2 || steps(spot, spots[(i + 1) % count], cell) >= 1)) {
        const centre = { x: width / 2, y: down + face / 2 + 10 };
        return {
          rows: false,
          face,
          centre,
          height: 2 * down + cell.height + 10,
          clearing: Math.min(across, down) - face / 2 - caption - 4,
          spots: spots.map((spot) => ({
            x: centre.x + spot.x,
            y: centre.y + spot.y,
            room: roomFor(spot, spots, cell, width),
          })),
        };
      }
    }
  }
  return rows(count, width);
}

/** A name may spread until it meets the edge, or a seat at its own height. */
function roomFor(spot, spots, cell, width) {
  const level = spots.filter((other) => other !== spot && Math.abs(other.y - spot.y) < cell.height);
  const gaps = level.map((other) => Math.abs(other.x - spot.x) - 4);
  return Math.min(WIDEST_NAME, width - 2 * Math.abs(spot.x) - 8, ...gaps);
}

/** How far apart two cells are, where 1 means that they touch. */
function steps(one, other, cell) {
  return Math.max(Math.abs(one.x - other.x) / cell.width, Math.abs(one.y - other.y) / cell.height);
}

function oval(count, across, down, cell) {
  const outline = [];
  let length = 0;
  for (let i = 0; i <= SAMPLES; i++) {
    const angle = (2 * Math.PI * i) / SAMPLES;
    const point = { x: across * Math.sin(angle), y: -down * Math.cos(angle) };
    length += i ? steps(point, outline[i - 1], cell) : 0;
    outline.push({ ...point, length });
  }
  return Array.from({ length: count }, (_, seat) =>
    outline.find((point) => point.length >= (seat * length) / count - 1e-6),
  );
}

function rows(count, width) {
  const face = width < 480 ? 30 : 34;
  const pitch = face + 5;
  const onRight = Math.ceil(count / 2);
  const height = onRight * pitch + 8;
  const spots = Array.from({ length: count }, (_, seat) => {
    const right = seat < onRight;
    const row = right ? seat : count - 1 - seat + (count % 2) / 2;
    const bow = 0.2 * (width - 220) * ((2 * row) / (onRight - 1) - 1) ** 2;
    const inset = face / 2 + 8 + bow;
    return {
      x: right ? width - inset : inset,
      y: 4 + (row + 0.5) * pitch,
      room: Math.min(width / 2 - inset + face / 2 - 3, 170),
      side: right ? "right" : "left",
    };
  });
  const centre = { x: width / 2, y: height / 2 };
  return { rows: true, face, centre, height, clearing: width / 2 - 190, spots };
}
