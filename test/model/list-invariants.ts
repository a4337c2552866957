const TOLERANCE = 0.01;
const near = (a, b) => Math.abs(a - b) < TOLERANCE;

function check(holds, what, detail = {}) {
  if (!holds) throw new Error(`${what} ${JSON.stringify(detail)}`);
}

/** What the host draws, measured from the viewport's start edge, in list order. */
export function snapshot({ list, views, rectOf }, model) {
  const { direction, reversed } = list.settings;
  const [at, size, across, breadth] = direction === 'vertical' ? 'yhxw' : 'xwyh';
  const length = model.viewport[size];
  const rows = [...views].flatMap((view) => {
    const rect = rectOf(view);
    if (!rect) return [];
    const { index, position } = list.rowOf(view) ?? {};
    const start = reversed ? length - rect[at] - rect[size] : rect[at];
    const cross = { from: rect[across], to: rect[across] + rect[breadth] };
    return [{ index, position, item: model.shows.get(view), start, end: start + rect[size], cross }];
  });
  rows.sort((a, b) => a.position - b.position);
  const { offset, min, max, travel, phase, velocity } = list.motion;
  // What is drawn trails the motion by up to a step.
  const slack = 1 + Math.abs(velocity) / 120;
  return { rows, length, travel, phase, atStart: offset <= min + slack, atEnd: offset >= max - slack };
}

export function checkFrame(rig, model, now, before, allows) {
  const { list } = rig;
  const { items, scenario } = model;
  const errors = rig.takeErrors();
  check(errors.length === 0, 'An error was reported', errors);
  check(list.count === items.length, 'The count is wrong');
  check(new Set(list.rows.map((row) => row.view)).size === list.rows.length, 'A view serves two rows');
  check(new Set(now.rows.map((row) => row.position)).size === now.rows.length, 'A row is drawn twice');
  // The longest viewport with the most overscan, full of the smallest rows, for each of two kinds.
  check(rig.views.size <= 2 * list.geometry.lanes * ((3 * 700) / 30 + 4), 'There are too many views');

  const sizeOf = (item) => (scenario.sizes ? item.size : list.settings.itemSize);
  for (const row of now.rows) {
    check(row.item === items[row.index], 'A row shows other data', row);
    check(near(row.end - row.start, sizeOf(row.item)), 'A row has the wrong size', row);
  }
  if (items.length === 0) return;
  if (list.settings.masonry) checkMasonry(list, model, now);
  else checkLines(list, items, now);
  if (allows.aim) checkAim(now, allows.aim);
  if (before && !allows.jump) checkSteady(list, model, now, before);
}

/** The lane of each item, as a grid that counts from the first would have it. */
function lanesOf(items, lanes) {
  let next = 0;
  return items.map((item) => {
    const lane = item.wide ? 0 : next;
    next = item.wide ? 0 : (lane + 1) % lanes;
    return lane;
  });
}

function checkLines(list, items, { rows, length }) {
  const { gap, lanes, loop, paddingStart, paddingEnd } = list.settings;
  if (rows.length === 0) return check(!loop && list.motion.overscroll !== 0, 'Nothing is drawn');
  const laneOf = lanesOf(items, lanes);
  let line = null;
  rows.forEach((row, i) => {
    check(i === 0 || row.position === rows[i - 1].position + 1, 'A row is missing', row);
    if (laneOf[row.index] === 0) {
      check(!line || near(row.start, line.end + gap), 'Lines do not meet', { row, line });
      line = { start: row.start, end: row.end };
    } else {
      check(line && near(row.start, line.start), 'A cell is out of its line', { row, line });
      check(row.cross.from >= rows[i - 1].cross.to - TOLERANCE, 'Cells overlap', row);
      line.end = Math.max(line.end, row.end);
    }
  });

  const [first, last] = [rows[0], rows.at(-1)];
  const opens = !loop && first.index === 0;
  const closes = !loop && last.index === items.length - 1;
  check(opens || first.start <= gap + TOLERANCE, 'The start is uncovered', first);
  check(closes || line.end >= length - gap - TOLERANCE, 'The end is uncovered', last);
  check(closes || laneOf[(last.index + 1) % items.length] === 0, 'The last line is short', last);
  const { offset, max } = list.motion;
  if (opens && max > 0) check(near(first.start, paddingStart - offset), 'The first row is misplaced', first);
  if (closes && max > 0)
    check(near(line.end + paddingEnd, length + max - offset), 'The last row is misplaced', last);
}

/** Lanes depend on the order in which sizes were learnt, so each is checked on its own. */
function checkMasonry(list, { items, scenario }, { rows, length }) {
  const { gap, lanes } = list.settings;
  const laneEnds = new Map();
  let wideEnd = null;
  for (const row of rows) {
    if (row.item.wide) {
      check(
        laneEnds.size === 0 || near(row.start, Math.max(...laneEnds.values()) + gap),
        'A full-width row is misplaced',
        row,
      );
      laneEnds.clear();
      wideEnd = row.end;
      continue;
    }
    const end = laneEnds.get(row.cross.from) ?? wideEnd;
    if (end !== null) check(near(row.start, end + gap), 'A lane has a gap or an overlap', row);
    else check(row.start <= gap + TOLERANCE || row.index < 4 * lanes, 'A lane starts late', row);
    laneEnds.set(row.cross.from, row.end);
  }
  if (scenario.wide || rows.length === 0 || rows.at(-1).index > items.length - 40) return;
  const filled = [...laneEnds.values()].every((end) => end >= length - gap - TOLERANCE);
  check(filled, 'A lane ends early', [...laneEnds]);
}

function checkAim({ rows, length, atStart, atEnd }, { index, align }) {
  const share = { start: 0, center: 0.5, end: 1 }[align];
  const fits = (row) =>
    align === 'nearest'
      ? (row.start > -TOLERANCE && row.end < length + TOLERANCE) || row.end - row.start > length
      : atStart || atEnd || near(row.start + (row.end - row.start) * share, length * share);
  check(
    rows.some((row) => row.index === index && fits(row)),
    'scrollToIndex missed',
    { index, align, rows },
  );
}

/** The first row that stays on screen moves by no more than the list was scrolled. */
function checkSteady(list, model, now, before) {
  const pinnedByAnEnd = now.atStart || now.atEnd || (before.atEnd && list.settings.stickToEnd);
  const scrolled = now.travel - before.travel;
  if (pinnedByAnEnd || before.phase === 'gliding' || scrolled > now.length / 2) return;
  const survivor = before.rows.find((row) => model.items.some((item) => item.id === row.item.id));
  const sameItem = now.rows.filter((row) => row.item.id === survivor?.item.id);
  // Once it scrolls out, the next row is the anchor.
  if (sameItem.length === 0 || survivor.end <= scrolled || (list.settings.loop && model.items.length < 30))
    return;
  const moved = Math.abs(sameItem[0].start - survivor.start);
  check(moved <= scrolled + TOLERANCE, 'The anchored row jumped', { survivor, now: sameItem[0], scrolled });
}
