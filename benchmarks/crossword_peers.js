// Lays a list out with crossword-layout-generator, and prints each placed word as [word, row, column, down].
const generator = require("crossword-layout-generator");
const words = require("fs").readFileSync(process.argv[2], "utf8").split(/\s+/).filter(Boolean);
const print = console.log;
console.log = () => {}; // the generator logs as it goes
const { result } = generator.generateLayout(words.map((answer) => ({ answer, clue: "" })));
const placed = result.filter((word) => word.orientation !== "none");
print(JSON.stringify(placed.map((word) => [word.answer, word.starty, word.startx, word.orientation === "down"])));
