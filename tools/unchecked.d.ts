// Scripts that are older than the type checks. What is imported from them has no type.
declare module "#player/board.js";
declare module "#player/dom.js";
