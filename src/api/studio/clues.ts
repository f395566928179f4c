// What the screens for locks and logic grids need on the page's own thread.
export { type LockPuzzle, nounOf, spelled } from "../../kits/lock/puzzle.ts";
export { idOf, itemsOf, type LogicPuzzle, POSITION } from "../../kits/logic/puzzle.ts";
export { factValue } from "../../model/facts.ts";
