// Where ships lie, and where to aim to hit or to spare them.

/** Classic has no depth. */
export type Position = [row: number, column: number, depth?: number];

export interface Ship {
  name: string;
  cells: Position[];
}

const PLUS: Record<string, number> = { Carrier: 4, Submarine: 3 };
const CLASSIC: Record<string, number> = { Carrier: 5, Battleship: 4, Cruiser: 3, Submarine: 3, Destroyer: 2 };

const LINES = Array.from({ length: 10 }, (_, line) => line + 1);

/** This lists every cell of Battleship+. */
export const SEA = [0, 1].flatMap((depth) =>
  LINES.flatMap((row) => LINES.map((column): Position => [row, column, depth])),
);

/** Reads a fleet as its seal spells it: `Carrier 2,2,1 horizontal; Submarine 7,5,0 vertical`. */
export function readFleet(text: string): Ship[] {
  return text.split("; ").map((ship) => {
    const [name, start, direction] = ship.split(" ");
    const [row, column, ...depth] = start.split(",").map(Number);
    const at = (step: number) => (direction === "vertical" ? [row + step, column] : [row, column + step]);
    const length = (depth.length ? PLUS : CLASSIC)[name];
    return { name, cells: Array.from({ length }, (_, step) => [...at(step), ...depth] as Position) };
  });
}

export function strikes(aim: Position, [row, column, depth]: Position): boolean {
  const reach = depth === undefined ? 0 : 1;
  const [aimRow, aimColumn, aimDepth] = aim;
  return aimDepth === depth && Math.abs(aimRow - row) <= reach && Math.abs(aimColumn - column) <= reach;
}

/** Gives at most three shots in Battleship+, and 17 in Classic. The last one ends the game. */
export function shotsToSink(fleet: Ship[]): string[] {
  const aims: Position[] = [];
  for (const { cells } of fleet) {
    for (const [place, cell] of cells.entries()) {
      if (aims.some((aim) => strikes(aim, cell))) continue;
      // A blast at the next cell strikes this one too, and reaches further along the ship.
      const next = cells[place + 1];
      aims.push(next && strikes(next, cell) ? next : cell);
    }
  }
  return aims.map(String);
}

/** Gives over 120 legal shots in Battleship+ that spare one cell of the Carrier. Each strikes as little as it can. */
export function shotsToSpare([carrier]: Ship[]): string[] {
  const aims: Position[] = [];
  let unstruck = SEA;
  for (const aim of SEA.filter((aim) => !strikes(aim, carrier.cells[0]))) {
    const left = unstruck.filter((cell) => !strikes(aim, cell));
    if (left.length < unstruck.length) aims.push(aim);
    unstruck = left;
  }
  return aims.map(String);
}
