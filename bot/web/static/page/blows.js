// The lines of the latest report that tell what others did to the viewer.

/**
 * A line that opens with a seat is that seat's doing, and so are the lines after it that open with none.
 * @param {import("./interface.js").State} state
 */
export function blowsIn({ report, round, you }) {
  if (!you) return [];
  let actor = you.seat;
  return report.filter((line) => {
    const [first] = line;
    if (first?.kind === "seat") actor = first.value ?? actor;
    const isHeading = first?.text.startsWith(`${round}:`);
    const namesYou = line.some(({ kind, value }) => kind === "seat" && value === you.seat);
    return namesYou && actor !== you.seat && !isHeading;
  });
}
